import { calculate } from '../dsl/dice/dice'
import { LIMITS } from '../dsl/limits'
import type { GameMoment, Measure } from '../dsl/program'
import type { Mark, Ruleset } from '../dsl/ruleset'
import type { Moment } from '../dsl/syntax/keywords'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { verbatim, type Localised } from '../messages/text'
import type { Call } from './machine'
import type { Play } from './play'
import { settle } from './stats'
import { freeKey, type Ending, type HeldMark } from './world'

const OWN = 'own.'

export const labelOfMark = ({ marks }: Ruleset, id: string): Localised =>
  marks.get(id)?.label ?? verbatim(id.startsWith(OWN) ? id.slice(OWN.length) : id)

/** Russian has to name what it is that ends. */
export const traitFlag = ({ marks }: Ruleset, id: string): { trait?: true } =>
  marks.get(id)?.role === 'trait' ? { trait: true } : {}

/** A condition that the GM makes up in play. It has a name and a duration, and no effect. */
export const ownCondition = (name: string): Mark => ({
  ...{ id: OWN + name, label: verbatim(name), about: null, role: 'condition', tone: 'bad' },
  ...{
    forbids: [],
    skipsTurns: false,
    ends: [],
    stacks: false,
    perSource: false,
    secret: false,
    private: false,
    triggers: [],
  },
  ...{ staysUnless: null, lasts: null, asksFor: null, shown: null },
})

export function hasMark(play: Play, who: string | null, id: string): boolean {
  const marks = who === null ? null : play.draft.character(who).marks
  if (marks?.size) for (const held of marks.values()) if (held.id === id) return true
  return false
}

/** More than one only of what stacks. Nobody has none. */
export function copiesOf(play: Play, who: string | null, id: string): HeldMark[] {
  const copies: HeldMark[] = []
  if (who !== null) for (const held of play.draft.character(who).marks.values()) if (held.id === id) copies.push(held)
  return copies
}

/** When something that starts now will end. `whose` is the owner of the turns counted. */
export function endingFor(play: Play, measure: Measure, amount: number, whose: string): Ending {
  const { encounter } = play.world
  const { clock } = play.began ?? play.world
  const byClock = (seconds: number): Ending => ({
    by: 'clock',
    at: calculate('+', clock, calculate('*', Math.max(0, amount), seconds)),
  })
  if (measure.by === 'clock') return byClock(measure.seconds)
  const { roundSeconds, order } = play.ruleset.turns
  if (measure.by === 'rounds') {
    if (!encounter) return byClock(roundSeconds)
    // Whole rounds run from this point in the order to the same point.
    const { turn } = play.began ?? encounter
    const acting = encounter.order.find((id) =>
      order === 'any' ? turn !== null : turn === (order === 'fixed' ? id : play.draft.character(id).side),
    )
    // Before a round's first turn, that round is the first of them.
    return { by: 'moment', moment: acting === undefined ? 'roundEnd' : 'turnStart', of: acting ?? null, left: amount }
  }
  const { moment } = measure
  if (moment.startsWith('@')) return { by: 'moment', moment, of: whose, left: amount }
  const personal = moment === 'turnStart' || moment === 'turnEnd'
  const needsEncounter = personal || moment === 'roundStart' || moment === 'roundEnd'
  if (needsEncounter && (!encounter || (personal && !encounter.combatants.has(whose)))) return byClock(roundSeconds)
  return { by: 'moment', moment, of: personal ? whose : null, left: amount }
}

export function triggersOf(play: Play, who: string, { id, source }: HeldMark, moment: Moment): Call[] {
  const calls: Call[] = []
  for (const trigger of play.ruleset.marks.get(id)?.triggers ?? [])
    if (trigger.moment === moment) calls.push({ routine: trigger.routine, args: [who, source], mark: id })
  return calls
}

/** Whether a condition that counts once is there from some source already, or still. */
const isHeldOnce = (play: Play, who: string, id: string): boolean =>
  play.ruleset.marks.get(id)?.stacks === false && hasMark(play, who, id)

/** Takes off one copy. `expiry` is for one whose time ran out. */
export function removeMark(
  play: Play,
  who: string,
  key: string,
  triggered: Call[],
  how: 'removal' | 'expiry' = 'removal',
): void {
  const held = play.draft.character(who).marks.get(key)
  if (!held) return
  play.draft.edit(who).marks.delete(key)
  if (isHeldOnce(play, who, held.id)) return settle(play, who, held.id)
  if (play.log)
    play.record({
      kind: 'mark',
      who: play.who(who),
      label: labelOfMark(play.ruleset, held.id),
      gained: false,
      note: null,
      ...traitFlag(play.ruleset, held.id),
    })
  settle(play, who, held.id)
  if (how === 'expiry') triggered.push(...triggersOf(play, who, held, how))
  triggered.push(...triggersOf(play, who, held, 'removal'))
}

/** Takes off every copy, or only the oldest `most` of those that came from `source`. */
export function loseMark(
  play: Play,
  who: string | null,
  id: string,
  triggered: Call[],
  { source, most = Infinity }: { source?: string | null; most?: number } = {},
): void {
  if (!hasMark(play, who ?? refuse(messages.nobody), id)) return
  const character = play.draft.character(who)
  const copies = [...character.marks].filter(
    ([, held]) => held.id === id && (source === undefined || held.source === source),
  )
  for (const [key] of copies.slice(0, Math.max(0, most))) removeMark(play, character.id, key, triggered)
}

/** Does `work`, which gains or loses copies of one condition, and logs how many there were and are in place of each. */
export function toldAsOne(play: Play, who: string | null, { id, label }: Mark, work: () => void): void {
  const { log } = play
  if (!log) return work()
  const [start, before] = [log.length, copiesOf(play, who, id).length]
  work()
  const after = copiesOf(play, who, id).length
  if (before === after) return
  const others = log.slice(start).filter((event) => event.kind !== 'mark' || event.label !== label)
  while (log.length > start) play.retract()
  play.record({ kind: 'mark', who: play.who(who!), label, gained: after > before, note: null, copies: [before, after] })
  for (const { audience, ...happened } of others) play.record(happened, audience)
}

const awaits = ({ ending }: HeldMark, moment: GameMoment): boolean =>
  ending?.by === 'moment' && ending.moment === moment

/** What is gained or renewed during one of the game's own moments waits for the next, so it is counted as it begins. */
export function countOffOwn(play: Play, who: string | null, moment: GameMoment): void {
  for (const [key, held] of who === null ? [] : [...play.draft.character(who).marks]) {
    const ending = held.ending as Ending & { by: 'moment' }
    if (awaits(held, moment))
      play.draft.edit(who).marks.set(key, { ...held, ending: { ...ending, left: ending.left - 1 } })
  }
}

export function runOut(play: Play, who: string | null, moment: GameMoment, triggered: Call[]): void {
  for (const [key, held] of who === null ? [] : [...play.draft.character(who).marks])
    if (awaits(held, moment) && (held.ending as Ending & { by: 'moment' }).left <= 0)
      removeMark(play, who!, key, triggered, 'expiry')
}

function outlasts(kept: Ending | null, offered: Ending | null): boolean {
  if (!kept || !offered) return !kept
  if (kept.by === 'clock') return offered.by === 'clock' && kept.at > offered.at
  return offered.by === 'moment' && kept.left > offered.left
}

/** With no `ending`, it lasts as long as it declares. Gaining it again renews it, unless it stacks or stays. */
export function gainMark(
  play: Play,
  who: string | null,
  mark: Mark,
  given: Omit<HeldMark, 'id'>,
  triggered: Call[],
): void {
  const { id, marks } = play.draft.character(who)
  const { source } = given
  const ending =
    given.ending ??
    (mark.lasts && endingFor(play, mark.lasts.measure, play.call(mark.lasts.amount, [id, source]) as number, id))
  const held: HeldMark = { id: mark.id, source, note: given.note, ending }
  if (ending?.by === 'moment') play.awaited?.add(ending.moment)
  let key: string | undefined
  if (!mark.stacks && marks.size > 0)
    marks.forEach((one, place) => {
      if (one.id === mark.id && (!mark.perSource || one.source === source)) key ??= place
    })
  const existing = key === undefined ? undefined : marks.get(key)
  const isNew = !isHeldOnce(play, id, mark.id) && !existing
  if (play.isKeptFrom(mark, id) && !existing) return
  if (existing && mark.staysUnless && !play.call(mark.staysUnless, [id, existing.source, source])) return
  const late = play.began && { late: { clock: play.began.clock, isNew: existing?.late?.isNew ?? !existing } }
  if (existing && key !== undefined) {
    // Which of two times is the later depends on the clock.
    if (existing.ending && ending?.by === 'clock') play.unrepeatable++
    const kept = outlasts(existing.ending, ending) ? existing.ending : ending
    play.draft.edit(id).marks.set(key, {
      id: mark.id,
      source: source ?? existing.source,
      note: held.note ?? existing.note,
      ending: kept,
      ...((kept === ending || existing.late) && late),
    })
  } else {
    if (marks.size >= LIMITS.possessions) refuse(messages.tooManyPossessions(play.who(id).name, LIMITS.possessions))
    play.draft.edit(id).marks.set(freeKey(marks, mark.id), { ...held, ...late })
    if (play.log && isNew)
      play.record({ kind: 'mark', who: play.who(id), label: mark.label, gained: true, note: held.note })
  }
  for (const ended of mark.ends) loseMark(play, id, ended.id, triggered)
  settle(play, id, mark.id)
  if (isNew) triggered.push(...triggersOf(play, id, held, 'gain'))
}
