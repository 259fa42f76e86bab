import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { inEachLanguage } from '../../messages/text'
import type { Dice } from '../dice/dice'
import type { Operation, Routine } from '../program'
import type { Check } from '../ruleset'
import { keywordText } from '../syntax/keywords'
import { CHARACTER, DICE, fits, FLAG, NUMBER, TEXT, type Type } from '../types'
import { declareParameters, hookValues } from './callables'
import type { Checker, CheckValue, Signature } from './checker'
import { clauseOf, clausesOf, namedOf } from './clauses'
import type { DeclarationOf } from './declaration'
import { checkExpression, expect } from './expressions'
import { hooked, type Hooks } from './hooks'
import { degreesThatMayPass } from './passing'
import { checkPhrase } from './phrases'
import { newKeeping, partOfRoll } from './rolls'
import { checkRows, type Subject } from './rows'
import { Scope } from './scope'
import { reportBestFirst } from './shadows'
import { assign, called, either, narration, NOTHING, operate, sequence, type Term, type Typed } from './term'
import { resolveType } from './type-names'

type Parameters = Signature['parameters']

/** Gives `value` a name for the rest of the routine. */
function bind(scope: Scope, name: string, value: Term, type: Type, steps: Term[]): Typed {
  const local = scope.parameter(name, type)
  steps.push(assign(local.term, value))
  return local
}

/** What a row that is only a value or a range is compared with. */
export const subjectOfRoll = (scope: Scope, dice: Term): Subject => ({
  type: NUMBER,
  dice: dice.kind === 'constant' ? (dice.value as Dice | null) : null,
  typed: () => partOfRoll(scope, scope.rolled!, 'roll', scope.routine.at),
})

/** Gives the values of those that the log shows. */
function checkLets(
  scope: Scope,
  declaration: DeclarationOf<'check'>,
  check: Check,
  steps: Term[],
  lets: Map<string, CheckValue>,
): Term[] {
  const { checker } = scope
  return clausesOf(declaration, 'let').flatMap(({ name, label, value }) => {
    const { term, type } = checkExpression(scope, value)
    const [keep, slot] = scope.hold(term)
    const local = { term: slot, type, changeable: false }
    scope.declare(name, local)
    const sofar = steps.push(keep)
    let routine: Routine | undefined
    const make = (): Routine => (
      checker.allowance.spend(sofar),
      scope.finishAnother(sequence([...steps.slice(0, sofar), slot]))
    )
    lets.set(name.text, Object.assign(local, { routine: () => (routine ??= make()) }))
    if (!label) return []
    if (!fits(type, NUMBER)) checker.report(label.at, mechanicMessages.titledIsNumber)
    check.readings.push(checker.translations.label(label))
    return slot
  })
}

/** (roller, roll, arguments…) to the result. */
function checkJudge(
  checker: Checker,
  declaration: DeclarationOf<'check'>,
  parameters: Parameters,
  check: Check,
  dice: Term,
): NonNullable<Signature['check']> {
  const { at } = declaration
  const scope = new Scope(checker, check.id, at, true)
  const roller = scope.parameter('roller', CHARACTER).term
  const roll = scope.newSlot()
  scope.rolled = { term: roll, keeping: check.keeping }
  const args = declareParameters(scope, declaration, parameters)
  scope.explain({ text: 'roll', at: clauseOf(declaration, 'dice')!.at }, { term: roll, type: NUMBER })
  const steps: Term[] = []
  const bound = (keyword: 'against' | 'margin', name: string): Term => {
    const value = clauseOf(declaration, keyword)?.value
    const local = value && bind(scope, name, expect(scope, value, NUMBER), NUMBER, steps)
    if (local) scope.explain({ text: name, at: value.at }, local)
    return local?.term ?? NOTHING
  }
  const lets = new Map<string, CheckValue>()
  const target = bound('against', 'target')
  const shown = checkLets(scope, declaration, check, steps, lets)
  const margin = bound('margin', 'margin')
  const degrees: Type = { kind: 'choice', choice: check.degrees }
  const degree = bind(
    scope,
    'degree',
    checkRows(scope, declaration, subjectOfRoll(scope, dice), degrees).term,
    degrees,
    steps,
  )
  const passed = expect(scope, clauseOf(declaration, 'passesWhen')!.value, FLAG)
  check.mayPass = degreesThatMayPass(passed, degree, args)
  reportBestFirst(checker, declaration, check)
  const readings = shown.length > 0 ? narration(operate({ op: 'list' }, shown, at)) : NOTHING
  const parts = [roller, roll, target, margin, degree.term, passed, readings, ...args.map(({ term }) => term)]
  return {
    definition: check,
    judge: scope.finish(sequence([...steps, operate({ op: 'result', check }, parts, at)])),
    lets,
  }
}

/** Every note that fits, one after another. */
function checkNotes(scope: Scope, declaration: DeclarationOf<'check'>): Term {
  const [start, notes] = scope.hold(NOTHING)
  const both = { op: 'phrase', pattern: inEachLanguage(() => [0, '; ', 1]), types: [TEXT, TEXT] } satisfies Operation
  const steps = clausesOf(declaration, 'note').map(({ quoted, when, at }) => {
    const [keep, note] = scope.hold(checkPhrase(scope, quoted).term)
    const add = sequence([keep, assign(notes, either(notes, operate(both, [notes, note], at), note))])
    return when ? either(expect(scope, when, FLAG), add) : add
  })
  return steps.length > 0 ? narration(sequence([start, ...steps, notes])) : NOTHING
}

/** (roller, label, secret, arguments…) to the result, by way of a roll. */
export function checkCheck(
  checker: Checker,
  declaration: DeclarationOf<'check'>,
  parameters: Parameters,
): Signature | null {
  const { at } = declaration
  const degrees = resolveType(checker, declaration.type)
  const [rolled, passes] = [clauseOf(declaration, 'dice'), clauseOf(declaration, 'passesWhen')]
  if (!rolled || !passes) return checker.reject(at, messages.checkNeeds(keywordText(rolled ? 'passesWhen' : 'dice')))
  if (degrees.kind === 'unknown') return null
  if (degrees.kind !== 'choice' || declaration.type.optional)
    return checker.reject(declaration.type.at, messages.degreesAreAChoice)
  const against = clauseOf(declaration, 'against')?.value
  const keeping = newKeeping(false)
  const definition: Check = {
    ...namedOf(checker, declaration),
    degrees: degrees.choice,
    mayPass: [],
    keeping,
    readings: [],
  }
  const { id } = definition
  checker.ruleset.checks.set(id, definition)
  checker.ruleset.moments.set(id, definition.label)

  const scope = new Scope(checker, id, at, true)
  const roller = scope.parameter('roller', CHARACTER).term
  const label = scope.parameter(null, TEXT).term
  const secret = scope.parameter(null, FLAG).term
  const args = declareParameters(scope, declaration, parameters).map(({ term }) => term)
  const dice = expect(scope, rolled.value, DICE)
  const target = against ? narration(expect(scope, against, NUMBER)) : NOTHING
  const roll = operate(
    { op: 'roll', ofCheck: true, keeping },
    [roller, dice, label, target, checkNotes(scope, declaration), secret],
    at,
  )
  const check = checkJudge(checker, declaration, parameters, definition, dice)
  const [keep, result] = scope.hold(called(check.judge, [roller, roll, ...args], at))
  const gives: Type = { kind: 'result', check: id }
  const values = [{ name: 'roller', type: CHARACTER, changeable: false }, ...hookValues(parameters)]
  const hooks: Hooks = { values, result: gives, on: [], after: [] }
  const body = sequence([keep, narration(operate({ op: 'report' }, [result], at)), result])
  return {
    routine: scope.finish(hooked(scope, id, hooks, [roller, ...args], body)),
    parameters,
    gives,
    pure: false,
    check,
    hooks,
  }
}
