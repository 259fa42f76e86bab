import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import { withSuggestion } from '../../messages/suggestion'
import { typeMessages } from '../../messages/types'
import type { Mark, Trigger } from '../ruleset'
import { keywordText, type Moment } from '../syntax/keywords'
import type { ClauseOf, Statement } from '../syntax/tree'
import { FLAG, NUMBER } from '../types'
import { amountOf, measureOf } from './changes'
import type { Checker } from './checker'
import type { Declaration, DeclarationOf } from './declaration'
import { clauseOf, clausesOf, formulaAbout } from './parts'
import { Scope } from './scope'
import { reportRepeats } from './setups'
import { checkBlock } from './statements'
import { ABILITIES } from './vocabulary'

const OWN_MOMENTS: Moment[] = ['gain', 'removal', 'expiry']
const TURN_MOMENTS: Moment[] = ['turnStart', 'turnEnd']

function triggersOf(scope: Scope, { moments }: ClauseOf<'on'>, body: Statement[]): Trigger[] {
  const routine = scope.finish(checkBlock(scope, body))
  reportRepeats(
    scope.checker,
    moments.map(({ at }) => ({ text: scope.checker.wording(at), at })),
  )
  return moments.map(({ moment }) => ({ moment, routine }))
}

function checkModifier(checker: Checker, mark: Mark, { keyword, names, value, when }: ClauseOf<'adds' | 'sets'>): void {
  const amount = formulaAbout(checker, mark.id, value, NUMBER, ['source'])!
  const applies = formulaAbout(checker, mark.id, when, FLAG, ['source'])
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
      modifiers.push({ mark, mode: keyword === 'adds' ? 'adds' : 'sets', amount, when: applies })
  }
}

/** What a trait or a condition does. */
export function checkMark(checker: Checker, declaration: DeclarationOf<'trait' | 'condition'>): void {
  const { marks } = checker.ruleset
  const mark = marks.get(declaration.name.text)!
  for (const clause of declaration.clauses) {
    const scope = (): Scope => Scope.about(checker, mark.id, clause.at, clause.keyword !== 'on', ['source'])
    if (clause.keyword === 'adds' || clause.keyword === 'sets') checkModifier(checker, mark, clause)
    else if (clause.keyword === 'on') {
      const expiry = clause.moments.find(({ moment }) => moment === 'expiry')
      if (expiry && mark.role === 'trait') checker.report(expiry.at, typeMessages.traitsLast(mark.id))
      if (clause.body.length === 0) checker.report(clause.at, messages.emptyTrigger)
      mark.triggers.push(...triggersOf(scope(), clause, clause.body))
    } else if (clause.keyword === 'ends') {
      mark.ends.push(...clause.names.flatMap((name) => checker.find(marks, name, nameMessages.mark) ?? []))
      const itself = clause.names.find(({ text }) => text === mark.id)
      if (itself) checker.report(itself.at, messages.endsItself)
    } else if (clause.keyword === 'lasts') {
      const { duration } = clause
      if (duration.kind === 'until' && duration.of && TURN_MOMENTS.includes(duration.moment))
        checker.report(duration.of.at, messages.whoseMoment)
      const [measure, amount] = [measureOf(checker, duration), scope()]
      mark.lasts = measure && { measure, amount: amount.finish(amountOf(amount, duration)) }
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
  const [clause, another] = clausesOf(declaration, 'on')
  if (!clause || another || clause.body.length > 0) {
    checker.report(at, messages.triggerNeedsMoment)
    return
  }
  const own = clause.moments.find(({ moment }) => OWN_MOMENTS.includes(moment))
  if (own) checker.report(own.at, messages.momentOfCondition(keywordText(own.moment)))
  const personal = clause.moments.every(({ moment }) => TURN_MOMENTS.includes(moment))
  const scope = personal ? Scope.about(checker, name.text, at, false) : new Scope(checker, name.text, at, false)
  if (!personal) scope.newSlot()
  checker.ruleset.triggers.push(...triggersOf(scope, clause, statements))
}

/** A `cannot` that no rule asks about forbids nothing, and is most often a misspelt `act`. */
export function reportIdleBans(checker: Checker, declarations: Declaration[]): void {
  const { abilitiesAsked } = checker
  for (const { text, at } of declarations.flatMap((one) => clausesOf(one, 'cannot')).flatMap(({ names }) => names))
    if (!abilitiesAsked.has(ABILITIES.find(text) ?? text) && checker.isInLastLayer(at))
      checker.report(at, withSuggestion(nameMessages.neverAsked(text), text, abilitiesAsked), 'warning')
}
