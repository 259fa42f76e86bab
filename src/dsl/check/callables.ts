import { declarationMessages as messages } from '../../messages/declarations'
import { typeMessages } from '../../messages/types'
import { verbatim } from '../../messages/text'
import type { Dice } from '../dice/dice'
import { LIMITS } from '../limits'
import type { Place } from '../problem'
import type { Routine } from '../program'
import type { Check } from '../ruleset'
import { keywordText } from '../syntax/keywords'
import type { Expression } from '../syntax/tree'
import { CHARACTER, DICE, FLAG, NUMBER, TEXT, VOID, type Type } from '../types'
import { phraseOf } from '../value'
import type { Callable, Checker, Signature } from './checker'
import { checkConstant } from './constants'
import type { DeclarationOf } from './declaration'
import { checkExpression, convert, expect } from './expressions'
import { clauseOf, clausesOf, namedOf } from './parts'
import { degreesThatMayPass } from './passing'
import { checkPhrase } from './phrases'
import { checkRows } from './rows'
import { Scope } from './scope'
import { alwaysLeaves, checkBlock } from './statements'
import { constant, either, narration, NOTHING, operate, sequence, type Term, type Typed } from './term'
import { resolveType } from './type-names'

type Parameters = Signature['parameters']

/** A parameter is a number unless its type or its default says otherwise. */
function parametersOf(checker: Checker, { parameters }: Callable['declaration']): Parameters {
  return (parameters ?? []).map(({ name, type, value }) => {
    const declared = type && resolveType(checker, type)
    const fallback = value && checkConstant(checker, value, declared)
    const parameter = { name: name.text, type: declared ?? fallback?.type ?? NUMBER, fallback: fallback?.term ?? null }
    checker.index?.bind(parameter, name)
    return parameter
  })
}

function declareParameters(scope: Scope, declaration: Callable['declaration'], parameters: Parameters): Typed[] {
  return parameters.map(({ type }, index) => {
    const local = scope.parameter(null, type, true)
    scope.declare(declaration.parameters![index]!.name, local)
    return local
  })
}

/** Gives `value` a name for the rest of the routine. */
function bind(scope: Scope, name: string, value: Term, type: Type, steps: Term[]): Typed {
  const local = scope.parameter(name, type)
  steps.push({ kind: 'assign', slot: local.term.slot, value })
  return local
}

const fixedDice = (dice: Term): Dice | null => (dice.kind === 'constant' ? (dice.value as Dice | null) : null)

/** A check with the two clauses that it cannot do without. */
type WholeCheck = DeclarationOf<'check'> & { dice: Expression; passesWhen: Expression }

/** (roller, arguments…) to the plain numbers that a check adds to its dice. */
function checkModifier(checker: Checker, declaration: WholeCheck, parameters: Parameters): Routine {
  const scope = new Scope(checker, declaration.name.text, declaration.at, true)
  scope.parameter('roller', CHARACTER)
  declareParameters(scope, declaration, parameters)
  const dice = expect(scope, declaration.dice, DICE)
  return scope.finish(operate({ op: 'flatPart' }, [dice], declaration.at))
}

/** (roller, roll, arguments…) to the result. */
function checkJudge(
  checker: Checker,
  declaration: WholeCheck,
  parameters: Parameters,
  check: Check,
  dice: Dice | null,
): Routine {
  const scope = new Scope(checker, check.id, declaration.at, true)
  const roller = scope.parameter('roller', CHARACTER)
  const roll = scope.parameter('roll', NUMBER)
  const args = declareParameters(scope, declaration, parameters)
  scope.natural = () => {
    const { at } = declaration
    const routine = checkModifier(checker, declaration, parameters)
    scope.use(routine)
    const modifier: Term = { kind: 'call', routine, args: [roller, ...args].map(({ term }) => term), at }
    return { term: operate({ op: 'calculate', operator: '-' }, [roll.term, modifier], at), type: NUMBER }
  }
  const steps: Term[] = []
  const [target, margin] = (['against', 'margin'] as const).map((keyword) => {
    const value = clauseOf(declaration, keyword)?.value
    return value
      ? bind(scope, keyword === 'against' ? 'target' : 'margin', expect(scope, value, NUMBER), NUMBER, steps).term
      : NOTHING
  })
  const degrees: Type = { kind: 'choice', choice: check.degrees }
  const degree = bind(scope, 'degree', checkRows(scope, declaration, { ...roll, dice }, degrees).term, degrees, steps)
  const passed = expect(scope, declaration.passesWhen, FLAG)
  check.mayPass = degreesThatMayPass(passed, degree, args)
  const parts = [roller.term, roll.term, target!, margin!, degree.term, passed, ...args.map(({ term }) => term)]
  return scope.finish(sequence([...steps, operate({ op: 'result', check }, parts, declaration.at)]))
}

/** (roller, label, secret, arguments…) to the result, by way of a roll. */
function checkCheck(checker: Checker, declaration: DeclarationOf<'check'>, parameters: Parameters): Signature | null {
  const { at } = declaration
  const degrees = resolveType(checker, declaration.type)
  const [rolled, passes] = [clauseOf(declaration, 'dice'), clauseOf(declaration, 'passesWhen')]
  if (!rolled || !passes) return checker.reject(at, messages.checkNeeds(keywordText(rolled ? 'passesWhen' : 'dice')))
  const whole = { ...declaration, dice: rolled.value, passesWhen: passes.value }
  if (degrees.kind === 'unknown') return null
  if (degrees.kind !== 'choice' || declaration.type.optional)
    return checker.reject(declaration.type.at, messages.degreesAreAChoice)
  const definition: Check = { ...namedOf(checker, declaration), degrees: degrees.choice, mayPass: [] }
  checker.ruleset.checks.set(definition.id, definition)
  const scope = new Scope(checker, definition.id, at, true)
  const roller = scope.parameter('roller', CHARACTER).term
  const label = scope.parameter(null, TEXT).term
  const secret = scope.parameter(null, FLAG).term
  const args = declareParameters(scope, declaration, parameters).map(({ term }) => term)
  const dice = expect(scope, whole.dice, DICE)
  const against = clauseOf(declaration, 'against')?.value
  const target = against ? narration(expect(scope, against, NUMBER)) : NOTHING
  const notes = clausesOf(declaration, 'note').map(({ quoted, when }) => ({
    test: when ? expect(scope, when, FLAG) : constant(true),
    result: checkPhrase(scope, quoted).term,
  }))
  const total = operate(
    { op: 'roll', ofCheck: true },
    [roller, dice, label, target, narration({ kind: 'branch', branches: notes, otherwise: NOTHING }), secret],
    at,
  )
  const judge = checkJudge(checker, whole, parameters, definition, fixedDice(dice))
  const [keep, result] = scope.hold({ kind: 'call', routine: judge, args: [roller, total, ...args], at })
  const routine = scope.finish(sequence([keep, narration(operate({ op: 'report' }, [result], at)), result]))
  return {
    routine,
    parameters,
    gives: { kind: 'result', check: definition.id },
    pure: false,
    check: { definition, judge },
  }
}

/** A table with dice takes, after its own arguments, who rolls, what for, and whether in secret. */
function checkTable(
  scope: Scope,
  declaration: DeclarationOf<'table'>,
  first: Typed | undefined,
  wanted: Type | null,
): Typed {
  const clause = clauseOf(declaration, 'dice')
  if (!clause && declaration.label) scope.checker.report(declaration.label.at, messages.titleOfTable)
  if (!clause) return checkRows(scope, declaration, first ? { ...first, dice: null } : null, wanted)
  const label = declaration.label
    ? scope.checker.translations.label(declaration.label)
    : verbatim(declaration.name.text)
  const steps: Term[] = []
  const roller = scope.parameter('roller', CHARACTER).term
  const title = scope.parameter(null, TEXT).term
  const secret = scope.parameter(null, FLAG).term
  const dice = scope.purely(() => expect(scope, clause.value, DICE))
  const roll = bind(
    scope,
    'roll',
    operate(
      { op: 'roll' },
      [roller, dice, either(title, title, constant(phraseOf(label))), NOTHING, NOTHING, secret],
      clause.at,
    ),
    NUMBER,
    steps,
  )
  const { term, type } = checkRows(scope, declaration, { ...roll, dice: fixedDice(dice) }, wanted)
  return { term: sequence([...steps, term]), type }
}

function checkRule(scope: Scope, { statements, name }: DeclarationOf<'rule'>, wanted: Type | null): Typed {
  scope.gives = wanted
  const body = checkBlock(scope, statements)
  const type = scope.gives ?? VOID
  if (type !== VOID && !alwaysLeaves(statements)) scope.checker.report(name.at, typeMessages.mayNotGive(type))
  return { term: sequence([body, NOTHING]), type }
}

function checkCallable(checker: Checker, declaration: Callable['declaration']): Signature | null {
  const { keyword, name, at } = declaration
  const parameters = parametersOf(checker, declaration)
  if (keyword === 'check') return checkCheck(checker, declaration, parameters)
  const wanted = declaration.type && resolveType(checker, declaration.type)
  const pure = keyword === 'formula' || (keyword === 'table' && !clauseOf(declaration, 'dice'))
  const scope = new Scope(checker, name.text, at, pure)
  const [first] = declareParameters(scope, declaration, parameters)
  const body =
    keyword === 'table'
      ? checkTable(scope, declaration, first, wanted)
      : keyword === 'rule'
        ? checkRule(scope, declaration, wanted)
        : checkExpression(scope, declaration.value, wanted)
  const routine = scope.finish(
    wanted ? convert(scope, body, wanted, keyword === 'formula' ? declaration.value.at : at) : body.term,
  )
  return { routine, parameters, gives: wanted ?? body.type, pure, check: null }
}

/** Null once a problem has been reported that leaves nothing to call. */
export function signatureOf(checker: Checker, callable: Callable, usedAt: Place): Signature | null {
  const { trail } = checker
  const id = callable.declaration.name.text
  if (callable.signature === 'checking')
    return checker.reject(usedAt, messages.cycle([...trail.slice(trail.indexOf(id)), id]))
  if (callable.signature !== 'unchecked') return callable.signature
  if (trail.length >= LIMITS.nesting) return checker.reject(usedAt, messages.callsTooDeep(LIMITS.nesting))
  callable.signature = 'checking'
  trail.push(id)
  callable.signature = checkCallable(checker, callable.declaration)
  trail.pop()
  return callable.signature
}
