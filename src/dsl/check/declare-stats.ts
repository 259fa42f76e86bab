import { mechanicMessages } from '../../messages/mechanics'
import { LIMITS } from '../limits'
import type { Stat } from '../ruleset'
import type { ClauseKeyword, Moment } from '../syntax/keywords'
import type { Checker } from './checker'
import { clauseOf, namedOf, oneClauseOf } from './clauses'
import { literalNumber } from './constants'
import type { Declaration, DeclarationOf } from './declaration'
import { guardsOf } from './declare'
import { sidesWritten } from './setups'

function stepsOf(checker: Checker, declaration: Declaration): number[] | null {
  const clause = clauseOf(declaration, 'steps')
  const steps = clause?.values.map((die) => literalNumber(sidesWritten(die)) ?? 0)
  if (steps?.some((sides, place) => sides <= (steps[place - 1] ?? 0) || sides > LIMITS.sides))
    checker.report(clause!.at, mechanicMessages.steps)
  return steps ?? null
}

function refillsOf(checker: Checker, declaration: Declaration, budget: Stat['budget']): Moment[] {
  const stated = clauseOf(declaration, 'refillsOn')?.moments.flatMap(({ moment, at }) => {
    if (typeof moment === 'string' && !['gain', 'removal', 'expiry'].includes(moment)) return moment
    checker.report(at, mechanicMessages.refillsWhen)
    return []
  })
  return budget ? [...(stated ?? [`${budget}Start` as const]), 'encounterEnd'] : (stated ?? [])
}

export function declareStat(
  checker: Checker,
  declaration: DeclarationOf<'stat' | 'pool' | 'derived' | 'budget'>,
  group: string | null,
): void {
  const { keyword, name, at } = declaration
  const has = (clause: ClauseKeyword): boolean => clauseOf(declaration, clause) !== undefined
  const per = oneClauseOf(checker, declaration, ['perTurn', 'perRound'])
  if (keyword === 'budget' && !per) checker.report(at, mechanicMessages.budgetPer)
  const budget = keyword === 'budget' ? (per === 'perTurn' ? 'turn' : 'round') : null
  const hasTop = budget !== null || ('max' in declaration && declaration.max !== null)
  if (has('refillsOn') && (!hasTop || has('towardEach'))) checker.report(at, mechanicMessages.refillsNeedsCeiling)
  if (has('looksLikeClock') && !hasTop) checker.report(at, mechanicMessages.clockNeedsCeiling)
  checker.ruleset[has('towardEach') ? 'bonds' : 'stats'].set(name.text, {
    ...namedOf(checker, declaration),
    ...guardsOf(checker, declaration),
    role: keyword === 'budget' ? 'pool' : keyword,
    group,
    hidden: budget !== null || has('hidden'),
    grave: has('looksGrave'),
    clock: has('looksLikeClock'),
    steps: stepsOf(checker, declaration),
    refills: refillsOf(checker, declaration, budget),
    budget,
    ...{ formula: null, min: null, max: null, lost: null, shown: null, modifiers: [] },
  })
}
