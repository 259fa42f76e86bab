import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { text, verbatim, type Localised } from '../../messages/text'
import { typeMessages as messages } from '../../messages/types'
import type { Place } from '../problem'
import type { Argument, Written } from '../syntax/tree'
import { CHARACTER, DICE, listOf, NUMBER } from '../types'
import type { Signature } from './checker'
import { groupOf } from './dice'
import { checkExpression, convert, expect } from './expressions'
import { checkList, numbersIn } from './lists'
import { isRolled } from './rolls'
import type { Scope } from './scope'
import { constant, MISTAKEN, NOTHING, operate, type Term, type Typed } from './term'
import { FUNCTIONS } from './vocabulary'

export function checkArguments(scope: Scope, name: Written, { parameters }: Signature, args: Argument[]): Term[] {
  const { checker } = scope
  const outline = `${name.text}(${parameters.map((parameter) => parameter.name).join(', ')})`
  checker.allowance.scan(parameters.length * (args.length + 1))
  const given = new Map<number, Term>()
  let sound = true
  args.forEach((argument, position) => {
    const index = argument.name ? parameters.findIndex((parameter) => parameter.name === argument.name!.text) : position
    const parameter = parameters[index]
    if (argument.name) checker.refer(argument.name, parameter)
    if (parameter && !given.has(index)) {
      given.set(index, expect(scope, argument.value, parameter.type))
      return
    }
    sound = false
    if (argument.name && !parameter)
      checker.unknown(
        argument.name,
        nameMessages.noParameter(name.text, argument.name.text),
        parameters.map((known) => known.name),
      )
    else if (parameter) checker.report(argument.value.at, nameMessages.listedTwice(parameter.name))
    else checker.report(argument.value.at, messages.tooManyValues(outline))
  })
  return parameters.map(({ name: wanted, fallback }, index) => {
    const value = given.get(index) ?? fallback
    if (!value && sound) checker.report(name.at, messages.missingValue(wanted, outline))
    return value ?? NOTHING
  })
}

function checkBuiltIn(scope: Scope, name: Written, args: Argument[], at: Place): Typed {
  const { checker } = scope
  const id = checker.builtIn(FUNCTIONS, name)
  if (!id)
    return checker.unknown(name, nameMessages.noSuch(nameMessages.callable, name.text), [
      ...checker.callables.keys(),
      ...FUNCTIONS.like(name.text),
    ])
  const named = args.find((argument) => argument.name)?.name
  if (named) return checker.report(named.at, nameMessages.noParameter(name.text, named.text))
  const values = args.map(({ value }) => value)
  const [first, second] = values
  const misused = ({ en, ru }: Localised): Typed =>
    checker.report(at, messages.builtInUse(text(`${name.text}(${en})`, `${name.text}(${ru})`)))
  if (id === 'min' || id === 'max') {
    if (!second) return misused(verbatim('a, b'))
    const typed = values.map((value) => checkExpression(scope, value, NUMBER))
    const type = typed.some((one) => one.type.kind === 'dice') ? DICE : NUMBER
    const terms = typed.map((one, index) => convert(scope, one, type, values[index]!.at))
    return type === DICE
      ? groupOf(scope, id === 'max' ? 'kh' : 'kl', constant(1), terms, at)
      : { term: operate({ op: id }, terms, at), type }
  }
  if (id === 'best' || id === 'worst') {
    if (!first || !second || values.length > 2) return misused(text('2, list', '2, список'))
    const operands = [expect(scope, first, NUMBER), numbersIn(scope, checkList(scope, second), name)]
    return { term: operate({ op: 'extremes', end: id }, operands, at), type: listOf(NUMBER) }
  }
  if (id === 'remainder') {
    if (values.length !== 2) return misused(verbatim('7, 2'))
    return {
      term: operate(
        { op: id },
        values.map((value) => expect(scope, value, NUMBER)),
        at,
      ),
      type: NUMBER,
    }
  }
  if (id === 'multiplied') {
    if (!first || !second || values.length > 2) return misused(verbatim('1d6 + 2, 2'))
    return { term: operate({ op: id }, [expect(scope, first, DICE), expect(scope, second, NUMBER)], at), type: DICE }
  }
  if (id === 'source' || id === 'stacks') {
    if (!first || second?.kind !== 'name' || values.length > (id === 'stacks' ? 3 : 2))
      return misused(text('who, condition', 'кто, состояние'))
    checker.find(checker.ruleset.marks, { text: second.name, at: second.at }, nameMessages.mark)
    return {
      term: operate(
        { op: id, id: second.name },
        [first, ...values.slice(2)].map((who) => expect(scope, who, CHARACTER)),
        at,
      ),
      type: id === 'source' ? CHARACTER : NUMBER,
    }
  }
  if (id === 'unmodified' && first && !second) {
    const term = expect(scope, first, NUMBER)
    if (term.kind === 'operate' && term.operation.op === 'stat')
      return { term: { ...term, operation: { op: 'base' } }, type: NUMBER }
    return term === NOTHING ? MISTAKEN : checker.report(first.at, mechanicMessages.hasNoModifiers)
  }
  if (!first || second)
    return misused(
      id === 'unmodified' ? text('actor.might', 'исполнитель.мощь') : verbatim(id === 'abs' ? '-3' : '2d6'),
    )
  if (id === 'abs') return { term: operate({ op: id }, [expect(scope, first, NUMBER)], at), type: NUMBER }
  return {
    term: operate({ op: 'part', part: id === 'most' ? 'max' : 'min' }, [expect(scope, first, DICE)], at),
    type: NUMBER,
  }
}

export function checkCall(scope: Scope, name: Written, args: Argument[], at: Place): Typed {
  const { checker } = scope
  const callable = checker.refer(name, checker.callables.get(name.text))
  if (!callable) return checkBuiltIn(scope, name, args, at)
  const signature = checker.signatureOf(checker, callable, name.at)
  if (!signature) return MISTAKEN
  if (signature.check) return checker.report(at, messages.whoRolls(name.text))
  if (!signature.pure) scope.effect(at)
  scope.use(signature.routine)
  const given = checkArguments(scope, name, signature, args)
  // A table that is only called is rolled openly, by nobody.
  if (isRolled(callable.declaration)) given.push(NOTHING, NOTHING, constant(false))
  return { term: { kind: 'call', routine: signature.routine, args: given, at }, type: signature.gives }
}
