import type { Moment } from '../dsl/syntax/keywords'
import { skipsTurns } from './features'
import type { Call } from './machine'
import { removeMark, triggersOf } from './marks'
import type { Play } from './play'
import { combatantsIn, turnsInRound } from './turns'
import type { HeldMark, Instant } from './world'

type Missed = [moment: Moment, whose: string | null]

/** An action that has waited longer than this catches up no further. */
const MOST_ROUNDS = 100

/** The moments of the encounter that have come since `then`, in order. */
function missedSince(play: Play, then: Instant): Missed[] {
  const { round: lastRound, turn: lastTurn } = play.world.encounter!
  const turns = turnsInRound(play)
  const missed: Missed[] = []
  const each = (moment: Moment, turn: string): void => {
    for (const who of combatantsIn(play, turn)) missed.push([moment, who])
  }
  const first = turns.includes(then.turn!) ? turns.indexOf(then.turn!) : turns.length
  for (let round = Math.max(then.round, lastRound - MOST_ROUNDS); round <= lastRound; round++) {
    if (round > then.round) missed.push(['roundStart', null])
    for (const [place, turn] of turns.entries()) {
      if (round > then.round || place > first) each('turnStart', turn)
      if (round === lastRound && turn === lastTurn) return missed
      if (round > then.round || place >= first) each('turnEnd', turn)
    }
    if (round < lastRound) missed.push(['roundEnd', null])
  }
  return missed
}

/**
 * Takes the conditions that late actions of one round have given through the moments that they have missed: their
 * triggers fire and their time runs, as if they had come on time.
 */
export function catchUp(play: Play, then: Instant): void {
  const isLate = (held: HeldMark | undefined): held is HeldMark => held?.late?.clock === then.clock
  const late = play
    .bearers()
    .flatMap((who) =>
      [...new Map(play.marksOf(who).filter(([, held]) => isLate(held))).keys()].map((key) => [who, key]),
    )
  const forEach = (work: (each: Play, who: string, key: string, held: HeldMark, triggered: Call[]) => void): void => {
    for (const [who, key] of late as [string, string][])
      play.change((each, triggered) => {
        const held = each.world.characters.get(who)?.marks.get(key)
        if (isLate(held)) work(each, who, key, held, triggered)
      })
  }
  const countOff = ([moment, whose]: Missed): void =>
    forEach((each, who, key, held, triggered) => {
      const { ending } = held
      if (ending?.by !== 'moment' || ending.moment !== moment || ending.of !== whose) return
      if (ending.left <= 1) removeMark(each, who, key, triggered, 'expiry')
      else each.draft.edit(who).marks.set(key, { ...held, ending: { ...ending, left: ending.left - 1 } })
    })
  for (const missed of late.length > 0 ? missedSince(play, then) : []) {
    const [moment, whose] = missed
    if (moment.endsWith('Start')) countOff(missed)
    forEach((each, who, _, held, triggered) => {
      // One that was only renewed has had its triggers on time.
      if (held.late!.isNew && (whose === null || (whose === who && !skipsTurns(each, who))))
        triggered.push(...triggersOf(each, who, held, moment))
    })
    if (moment.endsWith('End')) countOff(missed)
  }
  forEach((each, who, key, { late: _, ...held }, triggered) => {
    each.draft.edit(who).marks.set(key, held)
    if (held.ending?.by === 'clock' && held.ending.at <= each.world.clock)
      removeMark(each, who, key, triggered, 'expiry')
  })
}
