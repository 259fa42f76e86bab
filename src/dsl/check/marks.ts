import { declarationMessages as messages } from '../../messages/declarations'
import { mechanicMessages } from '../../messages/mechanics'
import { nameMessages } from '../../messages/names'
import { withSuggestion } from '../../messages/suggestion'
import { typeMessages } from '../../messages/types'
import type { Place } from '../problem'
import type { Routine } from '../program'
import type { Feature, ItemKind, Trigger } from '../ruleset'
import { keywordText, type Moment } from '../syntax/keywords'
import type { Clause, ClauseOf, Expression, Statement, WrittenMoment } from '../syntax/tree'
import { CHARACTER, FLAG, NUMBER, type Type } from '../types'
import type { Checker } from './checker'
import { clauseOf, clausesOf, formulaAbout } from './clauses'
import type { Declaration, DeclarationOf } from './declaration'
import { lengthOf, measureOf } from './durations'
import { expect } from './expressions'
import { checkHook } from './hooks'
import { Scope } from './scope'
import { reportRepeats } from './setups'
import { checkBlock } from './statements'
import { either } from './term'
import { ABILITIES } from './vocabulary'

const OWN_MOMENTS: Moment[] = ['gain', 'removal', 'expiry']
const TURN_MOMENTS: Moment[] = ['turnStart', 'turnEnd']

/** Its first two arguments are the bearer and the carrier. In an item's, `this` is the item, and its values need no more name. */
function scopeOfFeature(checker: Checker, feature: Feature, at: Place, pure: boolean): Scope {
  const scope = Scope.about(checker, feature.id, at, pure)
  const kind = kindOfFeature(checker, feature)
  if (kind) scope.item = { term: scope.parameter('this', { kind: 'item', itemKind: kind.id }).term, kind }
  else scope.parameter(feature.role === 'template' ? null : 'source', CHARACTER)
  return scope
}

export const kindOfFeature = ({ ruleset }: Checker, { id, role }: Feature): ItemKind | undefined =>
  role === 'item' || role === 'kind' ? ruleset.kinds.get(role === 'item' ? ruleset.items.get(id)!.kind : id) : undefined

/** Gives the triggers for the engine's moments. Those for the game's own become hooks. `open` makes a scope for each. */
function triggersOf(
  checker: Checker,
  feature: Feature | null,
  clause: ClauseOf<'on' | 'after'>,
  body: Statement[],
  open: () => Scope,
): Trigger[] {
  const { keyword, moments, of, when, at } = clause
  reportRepeats(
    checker,
    moments.map((one) => ({ text: checker.wording(one.at), at: one.at })),
  )
  for (const { moment } of moments) if (typeof moment !== 'string') checkHook(open(), feature, moment, clause, body)
  const engines = moments.flatMap(({ moment }) => (typeof moment === 'string' ? moment : []))
  if (engines.length === 0) return []
  if (keyword === 'after' || of) checker.report(of?.at ?? at, mechanicMessages.afterOwnMoments)
  const scope = open()
  const applies = when && scope.purely(() => expect(scope, when, FLAG))
  const routine = scope.finish(applies ? either(applies, checkBlock(scope, body)) : checkBlock(scope, body))
  return engines.map((moment) => ({ moment, routine }))
}

const isAmong = (moments: Moment[], { moment }: WrittenMoment): boolean => moments.includes(moment as Moment)

function checkModifier(
  checker: Checker,
  feature: Feature,
  { keyword, names, value, when }: ClauseOf<'adds' | 'sets'>,
): void {
  const formula = (expression: Expression, type: Type): Routine => {
    const scope = scopeOfFeature(checker, feature, expression.at, true)
    return scope.finish(expect(scope, expression, type))
  }
  const [amount, applies] = [formula(value, NUMBER), when && formula(when, FLAG)]
  const { stats, groups } = checker.ruleset
  for (const name of names) {
    const [stat, group] = [stats.get(name.text), groups.get(name.text)]
    if (!checker.refer(name, stat ?? group))
      checker.unknown(name, nameMessages.noSuch(nameMessages.statOrGroup, name.text), [
        ...stats.keys(),
        ...groups.keys(),
      ])
    if (group) checker.allowance.scan(stats.size)
    const named = stat ? [stat] : group ? [...stats.values()].filter((one) => one.group === group.id) : []
    checker.allowance.spend(named.length)
    const modified = [...named.filter(({ role }) => role !== 'pool'), ...(group?.ownSkills != null ? [group] : [])]
    if (modified.length === 0 && named[0]) checker.report(name.at, messages.modifiedPool(named[0].id))
    for (const { modifiers } of modified)
      modifiers.push({ feature, mode: keyword === 'adds' ? 'adds' : 'sets', amount, when: applies })
  }
}

/** The modifiers and triggers of a trait, a condition, an item, a kind or a template. */
export function checkFeature(checker: Checker, feature: Feature, clauses: Clause[]): void {
  for (const clause of clauses) {
    if (clause.keyword === 'adds' || clause.keyword === 'sets') checkModifier(checker, feature, clause)
    if (clause.keyword !== 'on' && clause.keyword !== 'after') continue
    const own = clause.moments.find((one) => isAmong(feature.role === 'trait' ? ['expiry'] : OWN_MOMENTS, one))
    if (own && feature.role !== 'condition')
      checker.report(
        own.at,
        feature.role === 'trait' ? typeMessages.traitsLast(feature.id) : mechanicMessages.onlyMarksAreGained,
      )
    if (clause.body.length === 0) checker.report(clause.at, messages.emptyTrigger)
    feature.triggers.push(
      ...triggersOf(checker, feature, clause, clause.body, () => scopeOfFeature(checker, feature, clause.at, false)),
    )
  }
}

/** What a trait or a condition does. */
export function checkMark(checker: Checker, declaration: DeclarationOf<'trait' | 'condition'>): void {
  const { marks } = checker.ruleset
  const mark = marks.get(declaration.name.text)!
  checkFeature(checker, mark, declaration.clauses)
  for (const clause of declaration.clauses) {
    if (clause.keyword === 'ends') {
      mark.ends.push(...clause.names.flatMap((name) => checker.find(marks, name, nameMessages.mark) ?? []))
      const itself = clause.names.find(({ text }) => text === mark.id)
      if (itself) checker.report(itself.at, messages.endsItself)
    } else if (clause.keyword === 'lasts') {
      const { duration } = clause
      if (duration.kind === 'until' && duration.of && isAmong(TURN_MOMENTS, duration))
        checker.report(duration.of.at, messages.whoseMoment)
      const [measure, amount] = [measureOf(checker, duration), scopeOfFeature(checker, mark, clause.at, true)]
      mark.lasts = measure && { measure, amount: amount.finish(lengthOf(amount, duration)) }
    }
  }
  mark.staysUnless = formulaAbout(checker, mark.id, clauseOf(declaration, 'staysUnless')?.value, FLAG, [
    'source',
    'newcomer',
  ])
  mark.shown = formulaAbout(checker, mark.id, clauseOf(declaration, 'shownWhen')?.value, FLAG)
}

/** A trigger that belongs to the whole game. It has a `self` only where the moment is somebody's. */
export function checkTrigger(checker: Checker, declaration: DeclarationOf<'trigger'>): void {
  const { name, at, statements } = declaration
  const [clause, another] = [...clausesOf(declaration, 'on'), ...clausesOf(declaration, 'after')]
  if (!clause || another || clause.body.length > 0) {
    checker.report(at, messages.triggerNeedsMoment)
    return
  }
  const own = clause.moments.find((one) => isAmong(OWN_MOMENTS, one))
  if (own) checker.report(own.at, messages.momentOfCondition(keywordText(own.moment as Moment)))
  const personal = clause.moments.every((one) => isAmong(TURN_MOMENTS, one))
  const open = (): Scope => {
    const scope = personal ? Scope.about(checker, name.text, at, false) : new Scope(checker, name.text, at, false)
    // The places of a bearer and a carrier.
    if (!personal) scope.newSlot()
    scope.newSlot()
    return scope
  }
  checker.ruleset.triggers.push(...triggersOf(checker, null, clause, statements, open))
}

/** A `cannot` that no rule asks about forbids nothing, and is most often a misspelt `act`. */
export function reportIdleBans(checker: Checker, declarations: Declaration[]): void {
  const { abilitiesAsked } = checker
  for (const { text, at } of declarations.flatMap((one) => clausesOf(one, 'cannot')).flatMap(({ names }) => names))
    if (!abilitiesAsked.has(ABILITIES.find(text) ?? text) && checker.isInLastLayer(at))
      checker.report(at, withSuggestion(nameMessages.neverAsked(text), text, abilitiesAsked), 'warning')
}

export const forbiddenBy = (checker: Checker, declaration: Declaration): string[] =>
  clausesOf(declaration, 'cannot').flatMap(({ names }) =>
    names.map((name) => {
      const builtIn = checker.builtIn(ABILITIES, name)
      if (!builtIn) checker.index?.define(name, 'ability', `ability ${name.text}`)
      checker.abilities.add(builtIn ?? name.text)
      return builtIn ?? name.text
    }),
  )

export type Bringer = DeclarationOf<'item' | 'kind' | 'thing' | 'template'>

/** An item, a kind or a template is a feature only if it brings something. */
export function declareFeature(checker: Checker, declaration: Bringer): void {
  const { ruleset } = checker
  const { keyword, name, clauses, members } = declaration
  const role = keyword === 'thing' ? 'kind' : keyword
  const named = { item: ruleset.items, kind: ruleset.kinds, template: ruleset.templates }[role].get(name.text)
  const does = clauses.some((clause) => ['adds', 'sets', 'cannot', 'on', 'after'].includes(clause.keyword))
  if (!named || !(does || members.some((member) => member.keyword === 'action'))) return
  const { id, label, about } = named
  const feature: Feature = {
    id,
    label,
    about,
    role,
    forbids: forbiddenBy(checker, declaration),
    skipsTurns: false,
    triggers: [],
  }
  checker.features.set(declaration, feature)
  if (does) ruleset.features.push(feature)
}
