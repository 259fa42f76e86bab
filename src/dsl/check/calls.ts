import { nameMessages } from '../../messages/names'
import { text, verbatim, type Localised } from '../../messages/text'
import { typeMessages as messages } from '../../messages/types'
import type { Place } from '../problem'
import type { Argument, Expression, ExpressionOf, Written } from '../syntax/tree'
import { CHARACTER, DICE, NUMBER } from '../types'
import { phraseOf } from '../value'
import type { Callable, Signature } from './checker'
import { checkExpression, convert, expect } from './expressions'
import { checkPhrase } from './phrases'
import type { Scope } from './scope'
import { constant, MISTAKEN, narration, NOTHING, operate, sequence, type Term, type Typed } from './term'
import { FUNCTIONS } from './vocabulary'

function checkArguments(scope: Scope, name: Written, { parameters }: Signature, args: Argument[]): Term[] {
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
  if (id === 'min' || id === 'max')
    return second
      ? {
          term: operate(
            { op: id },
            values.map((value) => expect(scope, value, NUMBER)),
            at,
          ),
          type: NUMBER,
        }
      : misused(verbatim('a, b'))
  if (id === 'source' || id === 'stacks') {
    if (!first || second?.kind !== 'name' || values.length > 2) return misused(text('who, condition', 'кто, состояние'))
    checker.find(checker.ruleset.marks, { text: second.name, at: second.at }, nameMessages.mark)
    return {
      term: operate({ op: id, id: second.name }, [expect(scope, first, CHARACTER)], at),
      type: id === 'source' ? CHARACTER : NUMBER,
    }
  }
  if (!first || second) return misused(verbatim(id === 'abs' ? '-3' : '2d6'))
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

const isRolled = ({ keyword, clauses }: Callable['declaration']): boolean =>
  keyword === 'check' || (keyword === 'table' && clauses.some((clause) => clause.keyword === 'dice'))

/** `actor rolls 1d6` gives a number, `actor rolls test(12)` the check's result, and `actor rolls loot` the table's row. */
export function checkRolls(scope: Scope, { who, what, label, secret, at }: ExpressionOf<'rolls'>): Typed {
  const { checker } = scope
  scope.effect(at)
  const roller = expect(scope, who, CHARACTER)
  const purpose = label && narration(checkPhrase(scope, label).term)
  const name =
    what.kind === 'call'
      ? what.name
      : what.kind === 'name' && !scope.find(what.name)
        ? { text: what.name, at: what.at }
        : null
  const callable = name && checker.refer(name, checker.callables.get(name.text))
  if (!name || !callable || !isRolled(callable.declaration)) {
    const dice = checkExpression(scope, what, DICE)
    if (dice.type.kind === 'unknown') return MISTAKEN
    const args = [roller, convert(scope, dice, DICE, what.at), purpose ?? NOTHING, NOTHING, NOTHING, constant(secret)]
    return { term: operate({ op: 'roll' }, args, at), type: NUMBER }
  }
  const signature = checker.signatureOf(checker, callable, name.at)
  if (!signature) return MISTAKEN
  const { routine, check, gives } = signature
  const given = checkArguments(scope, name, signature, what.kind === 'call' ? what.args : [])
  const args = check
    ? [roller, purpose ?? constant(phraseOf(check.definition.label)), constant(secret), ...given]
    : [...given, roller, purpose ?? NOTHING, constant(secret)]
  return { term: { kind: 'call', routine, args, at }, type: gives }
}

/** The same check, read again as if the dice had shown another total. */
export function checkCounted(scope: Scope, { term, type }: Typed, roll: Expression, at: Place): Typed {
  const { checker } = scope
  if (type.kind === 'unknown') return MISTAKEN
  if (type.kind !== 'result') return checker.report(at, messages.notAResult(type))
  const signature = checker.signatureOf(checker, checker.callables.get(type.check)!, at)
  if (!signature?.check) return MISTAKEN
  const [keep, result] = scope.hold(term)
  const args = signature.parameters.map((_, index) => operate({ op: 'argument', index }, [result], at))
  const roller = operate({ op: 'part', part: 'roller' }, [result], at)
  const call: Term = {
    kind: 'call',
    routine: signature.check.judge,
    args: [roller, expect(scope, roll, NUMBER), ...args],
    at,
  }
  return { term: sequence([keep, call]), type }
}
