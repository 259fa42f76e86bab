import { declarationMessages as messages } from '../../messages/declarations'
import { nameMessages } from '../../messages/names'
import type { Mark, Trigger } from '../ruleset'
import { keywordText, type Moment } from '../syntax/keywords'
import type { Clause, Declaration, Statement } from '../syntax/tree'
import { FLAG, NUMBER } from '../types'
import { amountOf, measureOf } from './changes'
import type { Checker } from './checker'
import { clauseOf, clausesOf, formulaAbout } from './parts'
import { Scope } from './scope'
import { checkBlock } from './statements'

const OWN_MOMENTS: Moment[] = ['gain', 'removal', 'expiry']
const TURN_MOMENTS: Moment[] = ['turnStart', 'turnEnd']

function triggersOf(scope: Scope, { moments }: Clause, body: Statement[]): Trigger[] {
  const routine = scope.finish(checkBlock(scope, body))
  return moments.map(({ moment }) => ({ moment, routine }))
}

function checkModifier(checker: Checker, mark: Mark, { keyword, names, value, when }: Clause): void {
  const amount = formulaAbout(checker, mark.id, value, NUMBER, ['source'])!
  const applies = formulaAbout(checker, mark.id, when, FLAG, ['source'])
  const { stats, groups } = checker.ruleset
  for (const name of names) {
    if (!checker.find(new Map<string, unknown>([...stats, ...groups]), name, nameMessages.statOrGroup)) continue
    if (stats.get(name.text)?.role === 'pool') checker.report(name.at, messages.modifiedPool(name.text))
    for (const stat of stats.values())
      if (stat.role !== 'pool' && (stat.id === name.text || stat.group === name.text))
        stat.modifiers.push({ mark, mode: keyword === 'adds' ? 'adds' : 'sets', amount, when: applies })
  }
}

/** What a trait or a condition does. */
export function checkMark(checker: Checker, declaration: Declaration): void {
  const { marks } = checker.ruleset
  const mark = marks.get(declaration.name!.text)!
  for (const clause of declaration.clauses) {
    const scope = (): Scope => Scope.about(checker, mark.id, clause.at, clause.keyword !== 'on', ['source'])
    if (clause.keyword === 'adds' || clause.keyword === 'sets') checkModifier(checker, mark, clause)
    else if (clause.keyword === 'on') mark.triggers.push(...triggersOf(scope(), clause, clause.body))
    else if (clause.keyword === 'ends')
      mark.ends.push(...clause.names.flatMap((name) => checker.find(marks, name, nameMessages.mark) ?? []))
    else if (clause.keyword === 'lasts') {
      const duration = clause.duration!
      if (duration.kind === 'until' && duration.of) checker.report(duration.of.at, messages.whoseMoment)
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
export function checkTrigger(checker: Checker, declaration: Declaration): void {
  const { name, at, statements } = declaration
  const [clause, another] = clausesOf(declaration, 'on')
  if (!clause || another || clause.body.length > 0) return void checker.report(at, messages.triggerNeedsMoment)
  const own = clause.moments.find(({ moment }) => OWN_MOMENTS.includes(moment))
  if (own) checker.report(own.at, messages.momentOfCondition(keywordText(own.moment)))
  const personal = clause.moments.every(({ moment }) => TURN_MOMENTS.includes(moment))
  const scope = personal ? Scope.about(checker, name!.text, at, false) : new Scope(checker, name!.text, at, false)
  if (!personal) scope.newSlot()
  checker.ruleset.triggers.push(...triggersOf(scope, clause, statements))
}
