import { mechanicMessages as messages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { typeMessages } from '../../messages/types'
import type { Keeping } from '../dice/throw'
import type { Place } from '../problem'
import type { Routine } from '../program'
import type { Expression, ExpressionOf, StatementOf, Written } from '../syntax/tree'
import { CHARACTER, DICE, NUMBER, THROWN, type Type } from '../types'
import { phraseOf } from '../value'
import { checkArguments } from './calls'
import type { Callable, Signature } from './checker'
import { checkExpression, convert, expect } from './expressions'
import { filtered, tableOf } from './lists'
import { checkPhrase } from './phrases'
import type { Local, Scope } from './scope'
import { wordIn } from './setups'
import {
  assign,
  calculated,
  called,
  constant,
  either,
  equal,
  isPositive,
  MISTAKEN,
  narration,
  NOTHING,
  operate,
  partOf,
  sequence,
  type KeptRoll,
  type Term,
  type Typed,
} from './term'
import { ROLES } from './vocabulary'

type CheckSignature = Signature & { check: NonNullable<Signature['check']> }

const LEVELS: Keeping['reads'][] = ['nothing', 'total', 'natural', 'faces']

export const newKeeping = (showsTotal: boolean): Keeping => ({ reads: 'nothing', showsTotal })

function read(keeping: Keeping, level: Keeping['reads']): void {
  if (LEVELS.indexOf(level) > LEVELS.indexOf(keeping.reads)) keeping.reads = level
}

const totalTerm = ({ checker }: Scope, { term, keeping }: KeptRoll, at: Place): Term =>
  checker.late(() => (keeping.reads === 'nothing' ? term : operate({ op: 'total' }, [term], at)))

/** `roll`, `natural` or `dice`, of a roll. */
export function partOfRoll(scope: Scope, roll: KeptRoll, part: 'roll' | 'natural' | 'dice', at: Place): Typed {
  const { term, keeping } = roll
  keeping.showsTotal ||= part !== 'dice'
  if (part === 'roll') return { term: totalTerm(scope, roll, at), type: NUMBER }
  read(keeping, part === 'dice' ? 'faces' : part)
  return part === 'dice' ? { term, type: THROWN } : { term: operate({ op: 'natural' }, [term], at), type: NUMBER }
}

function checkOfResult({ checker }: Scope, type: Type, at: Place): CheckSignature | null {
  const signature = type.kind === 'result' ? checker.signatureOf(checker, checker.callables.get(type.check)!, at) : null
  return signature?.check ? { ...signature, check: signature.check } : null
}

/** The roll that a check's result, or a total, came of. */
export function rollOf(scope: Scope, { term, type, rolled }: Typed, at: Place): KeptRoll | null {
  if (rolled) return { ...rolled, term: sequence([term, rolled.term]) }
  const signature = checkOfResult(scope, type, at)
  return signature && { term: partOf(term, 'roll', at), keeping: signature.check.definition.keeping }
}

/** A routine that takes what a check's judge does, for a result and some roll. */
export function judged(routine: Routine, { parameters }: Signature, result: Term, roll: Term, at: Place): Term {
  const args = parameters.map((_, index) => operate({ op: 'argument', index }, [result], at))
  return called(routine, [partOf(result, 'roller', at), roll, ...args], at)
}

export const isRolled = ({ keyword, clauses }: Callable['declaration']): boolean =>
  keyword === 'check' || (keyword === 'table' && clauses.some((clause) => clause.keyword === 'dice'))

/** `rolls 1d6!>=4`, where a yes or no is wanted, as the comparison that it must be. */
function asComparison(rolls: ExpressionOf<'rolls'>): Expression | null {
  const { what } = rolls
  const last = what.kind === 'dice' ? what.marks.at(-1) : undefined
  if (what.kind !== 'dice' || !last?.mark.startsWith('!') || !last.relation || !last.amount) return null
  const marks = what.marks.with(-1, { ...last, relation: null, amount: null })
  return {
    kind: 'relation',
    operator: last.relation,
    left: { ...rolls, what: { ...what, marks } },
    right: last.amount,
    at: last.at,
  }
}

/** `actor rolls 1d6` gives a number, `actor rolls test(12)` the check's result, and `actor rolls loot` the table's row. */
export function checkRolls(scope: Scope, rolls: ExpressionOf<'rolls'>, hint: Type | null): Typed {
  const { checker } = scope
  const { who, what, label, secret, at } = rolls
  const comparison = hint?.kind === 'flag' && asComparison(rolls)
  if (comparison) {
    checker.tighten(comparison.at, messages.explodesOrCompares)
    return checkExpression(scope, comparison)
  }
  scope.effect(at)
  const roller = expect(scope, who, CHARACTER)
  const purpose = label && narration(checkPhrase(scope, label).term)
  const name = what.kind === 'call' ? what.name : what.kind === 'name' && !scope.find(what.name) ? wordIn(what) : null
  const callable = name && checker.refer(name, checker.callables.get(name.text))
  if (!name || !callable || !isRolled(callable.declaration)) {
    const dice = checkExpression(scope, what, DICE)
    if (dice.type.kind === 'unknown') return MISTAKEN
    const args = [roller, convert(scope, dice, DICE, what.at), purpose ?? NOTHING, NOTHING, NOTHING, constant(secret)]
    const keeping = newKeeping(true)
    const [keep, term] = scope.hold(operate({ op: 'roll', keeping }, args, at))
    return { term: sequence([keep, totalTerm(scope, { term, keeping }, at)]), type: NUMBER, rolled: { term, keeping } }
  }
  const signature = checker.signatureOf(checker, callable, name.at)
  if (!signature) return MISTAKEN
  const { routine, check, gives } = signature
  const given = checkArguments(scope, name, signature, what.kind === 'call' ? what.args : [])
  const args = check
    ? [roller, purpose ?? constant(phraseOf(check.definition.label)), constant(secret), ...given]
    : [...given, roller, purpose ?? NOTHING, constant(secret)]
  return { term: called(routine, args, at), type: gives }
}

/** `swing.roll + 2` is a bonus. Anything else stands for the faces, and goes when they are thrown again. */
function addsToRoll(total: Expression): boolean {
  if (total.kind !== 'arithmetic') return total.kind === 'field' && ROLES.find(total.field.text) === 'roll'
  return total.operator === '-'
    ? addsToRoll(total.left)
    : total.operator === '+' && addsToRoll(total.left) !== addsToRoll(total.right)
}

/** The same check, read again as if the dice had come to another total. Their faces stay as they are. */
export function checkCounted(scope: Scope, { term, type }: Typed, total: Expression, at: Place): Typed {
  const { checker } = scope
  if (type.kind !== 'result')
    return type.kind === 'unknown' ? MISTAKEN : checker.report(at, typeMessages.notAResult(type))
  const signature = checkOfResult(scope, type, at)
  if (!signature) return MISTAKEN
  const { keeping } = signature.check.definition
  keeping.showsTotal = true
  const [keep, result] = scope.hold(term)
  const [wanted, before] = [expect(scope, total, NUMBER), partOf(result, 'roll', at)]
  const bonus = addsToRoll(total)
  const difference = calculated('-', wanted, operate({ op: 'total' }, [before], at), at)
  const roll = checker.late(() =>
    keeping.reads === 'nothing' ? wanted : operate({ op: 'shift', bonus }, [before, difference], at),
  )
  return { term: sequence([keep, judged(signature.check.judge, signature, result, roll, at)]), type }
}

/** A name that a rule has given to a value, and is about to change. */
function localToChange(scope: Scope, name: Written): (Local & { term: { kind: 'slot' } }) | null {
  const local = scope.checker.refer(name, scope.find(name.text))
  if (local?.term.kind !== 'slot') {
    scope.checker.unknown(name, nameMessages.unknown(name.text), scope.localNames())
    return null
  }
  scope.assigned.add(local)
  return local as Local & { term: { kind: 'slot' } }
}

export function checkCount(scope: Scope, { name, roll, at }: StatementOf<'count'>): Term {
  const local = localToChange(scope, name)
  if (!local) return NOTHING
  const [keep, counted] = scope.hold(checkCounted(scope, local, roll, at).term)
  return sequence([keep, narration(operate({ op: 'recount' }, [local.term, counted], at)), assign(local.term, counted)])
}

export function checkReroll(scope: Scope, { roll: name, each, most, at }: StatementOf<'reroll'>): Term {
  const local = localToChange(scope, name)
  const roll = local && rollOf(scope, local, name.at)
  if (!local || local.type.kind === 'unknown') return NOTHING
  if (!roll) return scope.checker.report(name.at, messages.noDiceHere).term
  read(roll.keeping, each ? 'faces' : 'total')
  const [keepBefore, before] = scope.hold(
    local.type.kind === 'result' ? operate({ op: 'unshift' }, [roll.term], at) : roll.term,
  )
  // After a number they are “dice”, and each is a `die`.
  const variable =
    each && most && ROLES.find(each.variable.text) === 'dice' ? { ...each.variable, text: 'die' } : each?.variable
  const picks = each
    ? tableOf(
        scope,
        before,
        'dice',
        at,
        filtered(scope, { ...each, variable: variable! }, () => constant(1)),
      )
    : NOTHING
  const limit = most ? expect(scope, most, NUMBER) : NOTHING
  const [keepPicks, picked] = scope.hold(picks)
  const [keepAfter, after] = scope.hold(sequence([keepPicks, operate({ op: 'reroll' }, [before, picked, limit], at)]))
  const signature = checkOfResult(scope, local.type, at)
  if (!signature) {
    const total = assign(local.term, operate({ op: 'total' }, [after], at))
    return sequence([keepBefore, keepAfter, assign(local.rolled!.term as Term & { kind: 'slot' }, after), total])
  }
  const [keepResult, result] = scope.hold(judged(signature.check.judge, signature, local.term, after, at))
  const anew = sequence([
    keepResult,
    narration(operate({ op: 'report' }, [result, local.term], at)),
    assign(local.term, result),
  ])
  // With no die thrown again the result stands as it was judged. Odds know that only once they have counted.
  const count = operate({ op: 'fold', of: 'dice', fold: 'sum', counts: true }, [before, picked], at)
  const ifThrown = each ? either(isPositive(count, at), anew) : anew
  return sequence([keepBefore, keepAfter, either(equal(after, before, at), NOTHING, ifThrown)])
}
