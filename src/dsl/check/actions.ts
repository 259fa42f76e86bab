import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import type { Routine } from '../program'
import type { Action, Input } from '../ruleset'
import type { Expression } from '../syntax/tree'
import { CHARACTER, fits, FLAG, NUMBER, type Type } from '../types'
import type { Checker } from './checker'
import { checkFixedRange, fixedNumber } from './constants'
import type { DeclarationOf } from './declaration'
import { expect } from './expressions'
import { clauseOf, namedOf, oneClauseOf } from './parts'
import { Scope, type Local } from './scope'
import { fieldOf } from './sheet'
import { checkBlock, checkStatement } from './statements'
import { sequence } from './term'

const BY = { byGm: 'gm', bySeveral: 'several' } as const
const ON = { onTarget: 'target', onAnyone: 'anyone', onTargets: 'targets' } as const

function inputOf(checker: Checker, declaration: DeclarationOf<'input'>): Input {
  const field = fieldOf(checker, declaration)
  const bound = declaration.min ?? declaration.max
  if (bound && !fits(field.type, NUMBER)) checker.report(bound.at, messages.rangeOfNumbers)
  else checkFixedRange(checker, declaration)
  return {
    ...field,
    min: fixedNumber(checker, declaration.min),
    max: fixedNumber(checker, declaration.max),
    shown: null,
  }
}

export function checkAction(checker: Checker, declaration: DeclarationOf<'action'>): void {
  const { members, statements, at } = declaration
  const named = namedOf(checker, declaration)
  const byWord = oneClauseOf(checker, declaration, ['byGm', 'bySeveral'])
  const onWord = oneClauseOf(checker, declaration, ['onTarget', 'onAnyone', 'onTargets'])
  const by: Action['by'] = byWord ? BY[byWord] : 'actor'
  const on: Action['on'] = onWord ? ON[onWord] : 'nobody'
  if (by === 'several' && on !== 'nobody') checker.report(at, messages.severalHaveNoTarget)
  const inputs = members.map((member) => inputOf(checker, member))

  const open = (pure: boolean, actorOnly = false): { scope: Scope; others: Local[] } => {
    const scope = new Scope(checker, named.id, at, pure)
    scope.parameter(by === 'gm' ? null : 'actor', CHARACTER)
    if (actorOnly) return { scope, others: [] }
    const target = scope.parameter(on === 'target' || on === 'anyone' ? 'target' : null, CHARACTER)
    const targets = scope.parameter(on === 'targets' ? 'targets' : null, { kind: 'list', of: CHARACTER })
    const values = inputs.map(({ type }, index) => {
      const local = scope.parameter(null, type, true)
      scope.declare(members[index]!.name, local)
      return local
    })
    return { scope, others: [target, targets, ...values] }
  }
  const formula = (expression: Expression | null | undefined, type: Type, actorOnly = false): Routine | null => {
    if (!expression) return null
    const { scope } = open(true, actorOnly)
    return scope.finish(expect(scope, expression, type))
  }

  members.forEach((member, index) => (inputs[index]!.shown = formula(clauseOf(member, 'shownWhen')?.value, FLAG)))

  const firstOther = statements.findIndex(({ kind }) => kind !== 'needs')
  const readiness = open(true)
  const aboutActor = statements.slice(0, firstOther < 0 ? undefined : firstOther).flatMap((statement) => {
    readiness.scope.used.clear()
    const term = checkStatement(readiness.scope, statement)
    return readiness.others.some((local) => readiness.scope.used.has(local)) ? [] : [term]
  })

  const cost = clauseOf(declaration, 'costs')
  if (cost && by === 'gm') checker.report(cost.at, messages.gmPaysNothing)
  const { scope } = open(false)
  checker.ruleset.actions.set(named.id, {
    ...named,
    by,
    on,
    inputs,
    cost: formula(cost?.value, NUMBER, true),
    ready: readiness.scope.finish(sequence(aboutActor)),
    body: scope.finish(checkBlock(scope, statements)),
  })
}

/** The card's shortcuts fill in one input and leave the rest at their defaults. */
export function checkCard(checker: Checker, { clauses }: DeclarationOf<'card'>): void {
  const { card, stats, actions } = checker.ruleset
  for (const clause of clauses) {
    if (!('names' in clause)) continue
    const { keyword, names } = clause
    if (keyword === 'bar' || keyword === 'show' || keyword === 'turnShows') {
      for (const name of names.filter((one) => !checker.isGone(stats, one))) {
        if (keyword === 'bar') checker.index?.offer(name, () => [...stats].filter(([, { max }]) => max))
        const stat = checker.find(stats, name, nameMessages.stat)
        if (stat && keyword === 'bar' && !stat.max) checker.report(name.at, messages.barNeedsCeiling(stat.id))
        card[keyword === 'bar' ? 'bars' : keyword === 'show' ? 'numbers' : 'turnNumbers'].push(name.text)
      }
    } else if (keyword === 'quickCheck' || keyword === 'quickDamage' || keyword === 'quickHealing') {
      const action = !checker.isGone(actions, names[0]) && checker.find(actions, names[0], nameMessages.action)
      if (!action) continue
      const [first, ...rest] = action.inputs
      const kind = first?.type.kind ?? 'void'
      const suits =
        keyword === 'quickCheck'
          ? kind === 'stat' && action.by !== 'gm' && action.on === 'nobody'
          : (kind === 'dice' || kind === 'number') && action.by === 'gm' && action.on !== 'nobody'
      if (first?.type.kind === 'unknown') continue
      if (!suits || names.length > 1 || rest.some(({ initial }) => initial === undefined))
        checker.report(names[0].at, keyword === 'quickCheck' ? messages.quickCheck : messages.quickAmount)
      card[keyword === 'quickCheck' ? 'check' : keyword === 'quickDamage' ? 'damage' : 'healing'] = action.id
    }
  }
}
