import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { LIMITS } from '../limits'
import type { Routine } from '../program'
import type { Action, Feature, Input, Stat } from '../ruleset'
import type { Expression, Written } from '../syntax/tree'
import { CHARACTER, fits, FLAG, NUMBER, SCENE, type Type } from '../types'
import { phraseOf } from '../value'
import type { Checker } from './checker'
import { clauseOf, namedOf, oneClauseOf } from './clauses'
import { checkFixedRange, fixedNumber } from './constants'
import { idOf, type DeclarationOf } from './declaration'
import { fixedSeconds } from './durations'
import { expect } from './expressions'
import { mapped } from './lists'
import { kindOfFeature } from './marks'
import { Scope, type Local } from './scope'
import { reportRepeats } from './setups'
import { fieldOf } from './sheet'
import { checkBlock, checkStatement } from './statements'
import { assign, constant, either, operate, sequence, type Term } from './term'
import { COST_UNITS } from './vocabulary'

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

/**
 * Takes the next argument, an item's key, and gives `this` in an item's or a thing's action: the one with that key.
 * With no key, the one that the actor `picks` among theirs and the scene's, or the first.
 */
export function thisOf(scope: Scope, feature: Feature | null, picks: boolean): Term[] {
  const meant = scope.newSlot()
  const kind = feature && kindOfFeature(scope.checker, feature)
  if (!kind) return []
  const { at } = scope.routine
  const actor: Term = { kind: 'slot', slot: 0 }
  const type: Type = { kind: 'item', itemKind: kind.id }
  const lists = [actor, constant(SCENE)].map((holder) =>
    mapped(scope, operate({ op: 'copies', feature }, [holder, meant], at), at, (key) =>
      operate({ op: 'carrier', feature }, [holder, key], at),
    ),
  )
  const all = operate({ op: 'join', unique: false }, lists, at)
  const { questions } = scope.checker.ruleset
  if (!questions.has('this'))
    questions.set('this', { id: 'this', prompt: mechanicMessages.which, form: 'pick', answers: null, forGm: false })
  const local = scope.parameter('this', type)
  scope.item = { term: local.term, kind }
  const picked = operate(
    { op: 'pick', id: 'this', type, optional: false },
    [actor, constant(phraseOf(mechanicMessages.which)), all],
    at,
  )
  const own = either(meant, operate({ op: 'bears', feature }, [actor, meant], at), constant(false))
  const other = picks ? picked : operate({ op: 'element', index: 0 }, [all], at)
  return [assign(local.term, either(own, operate({ op: 'carrier', feature }, [actor, meant], at), other))]
}

/** An action by its id; or all that something brings under this name. */
export function actionsCalled(checker: Checker, name: Written): Action[] {
  const { actions } = checker.ruleset
  checker.allowance.scan(actions.has(name.text) ? 0 : actions.size)
  const brought = actions.has(name.text) ? [] : [...actions.values()].filter(({ id }) => id.endsWith(`.${name.text}`))
  if (brought.length > 0) checker.refer(name, brought[0])
  return brought.length > 0 ? brought : [checker.find(actions, name, nameMessages.action) ?? []].flat()
}

export function checkAction(checker: Checker, declaration: DeclarationOf<'action'>): void {
  const { members, statements, at } = declaration
  const named = namedOf(checker, declaration)
  const byWord = oneClauseOf(checker, declaration, ['byGm', 'bySeveral'])
  const onWord = oneClauseOf(checker, declaration, ['onTarget', 'onAnyone', 'onTargets'])
  const by: Action['by'] = byWord ? BY[byWord] : 'actor'
  const on: Action['on'] = onWord ? ON[onWord] : 'nobody'
  if (by === 'several' && on !== 'nobody') checker.report(at, messages.severalHaveNoTarget)
  const bringer = checker.bringers.get(declaration)
  const feature = bringer ? (checker.features.get(bringer) ?? checker.ruleset.marks.get(idOf(bringer)) ?? null) : null
  const kind = feature ? kindOfFeature(checker, feature) : undefined
  if (feature && by === 'gm' && !kind?.thing) checker.report(at, mechanicMessages.gmActionOfThing)
  const [perItem, only] = [clauseOf(declaration, 'perItem'), clauseOf(declaration, 'onlyWhen')]
  if (perItem ? feature?.role !== 'kind' || by !== 'actor' : only)
    checker.report((perItem ?? only)!.at, mechanicMessages.perItem)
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
    return scope.finish(sequence([...thisOf(scope, feature, false), expect(scope, expression, type)]))
  }

  members.forEach((member, index) => (inputs[index]!.shown = formula(clauseOf(member, 'shownWhen')?.value, FLAG)))

  // Which item it is done with is not known until it is asked.
  const firstOther = kind && !perItem ? 0 : statements.findIndex((statement) => statement.kind !== 'needs')
  const readiness = open(true)
  const readyItem = thisOf(readiness.scope, perItem ? feature : null, false)
  const aboutActor = statements.slice(0, firstOther < 0 ? undefined : firstOther).flatMap((statement) => {
    readiness.scope.used.clear()
    const term = checkStatement(readiness.scope, statement)
    return readiness.others.some((local) => readiness.scope.used.has(local)) ? [] : [term]
  })

  const cost = clauseOf(declaration, 'costs')
  if (cost && by === 'gm') checker.report(cost.at, messages.gmPaysNothing)
  const isAction = (unit: Written | null): boolean =>
    !unit || (!checker.ruleset.stats.has(unit.text) && checker.builtIn(COST_UNITS, unit) !== undefined)
  const costs = cost?.costs ?? []
  reportRepeats(
    checker,
    costs.map(({ amount, unit }) => (isAction(unit) ? { text: 'action', at: amount.at } : unit!)),
  )
  const pools = (): Map<string, Stat> =>
    new Map([...checker.ruleset.stats].filter(([, { role }]) => role !== 'derived'))
  const spends = costs.flatMap(({ amount, unit }) => {
    const stat = !isAction(unit) && checker.find(pools(), unit!, mechanicMessages.budget)
    return stat ? { stat, amount: formula(amount, NUMBER, true)! } : []
  })
  const lasts = clauseOf(declaration, 'lasts')?.duration
  const { scope } = open(false)
  checker.ruleset.actions.set(named.id, {
    ...named,
    by,
    on,
    inputs,
    feature,
    perItem: perItem ? { offered: formula(only?.value, FLAG, true) } : null,
    spends,
    seconds: (lasts && fixedSeconds(checker, lasts, mechanicMessages.actionLength(LIMITS.days))) ?? 0,
    cost: formula(costs.find(({ unit }) => isAction(unit))?.amount, NUMBER, true),
    ready: readiness.scope.finish(sequence([...readyItem, ...aboutActor])),
    body: scope.finish(sequence([...thisOf(scope, feature, !perItem), checkBlock(scope, statements)])),
  })
}
