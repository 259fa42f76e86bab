import { LIMITS } from '../dsl/limits'
import { phraseOf } from '../dsl/value'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { removeMark } from './marks'
import { anyoneListens, reach } from './moments'
import type { Play } from './play'
import { allCharacters } from './roster'
import { DAWN, DAY } from './world'

export const nextDawn = (clock: number): number => (Math.floor((clock - DAWN) / DAY) + 1) * DAY + DAWN

/** A game day runs from dawn to dawn, so a night belongs to one day. */
export const dayOf = (clock: number): number => Math.floor((clock - DAWN) / DAY) + 1

function soonestEnding(play: Play): { who: string; key: string; at: number } | null {
  let soonest = null
  for (const who of allCharacters(play.world))
    for (const [key, { ending }] of play.draft.character(who).marks)
      if (ending?.by === 'clock' && (!soonest || ending.at < soonest.at)) soonest = { who, key, at: ending.at }
  return soonest
}

/** Moves the clock to `time`, stopping at each thing that falls due on the way, in order. */
export function moveClock(play: Play, time: number): void {
  const { world, log } = play
  const { roundSeconds } = play.ruleset.turns
  let lastQuietRound = world.clock
  let lastStamp = -1
  for (;;) {
    const [ending, dawn] = [soonestEnding(play), nextDawn(world.clock)]
    const rounds = !world.encounter && anyoneListens(play, 'quietRound')
    const due = Math.max(
      world.clock,
      Math.min(ending?.at ?? Infinity, dawn, rounds ? lastQuietRound + roundSeconds : Infinity),
    )
    if (due > time) break
    world.clock = due
    const mark = log?.length ?? 0
    const roundIsDue = rounds && due >= lastQuietRound + roundSeconds
    if (roundIsDue || !rounds) lastQuietRound = due
    if (roundIsDue) reach(play, 'quietRound')
    for (let next = soonestEnding(play); next && next.at <= due; next = soonestEnding(play)) {
      const { who, key } = next
      play.withTriggers((triggered) => removeMark(play, who, key, triggered, 'expiry'))
    }
    if (due === dawn) reach(play, 'dayStart')
    const minute = Math.floor(due / 60)
    if (log && (due === dawn || (log.length > mark && !world.encounter && minute !== lastStamp))) {
      log.splice(mark, 0, {
        kind: 'heading',
        scale: 'time',
        phrase: phraseOf(logMessages.time(dayOf(due), due)),
        audience: 'all',
      })
      lastStamp = minute
    }
  }
  world.clock = time
}

/** The GM lets time go by. In an encounter only its rounds do that. */
export function passTime(play: Play, seconds: number): void {
  if (play.world.encounter) refuse(messages.timeInEncounter)
  if (seconds <= 0 || seconds > LIMITS.days * DAY) refuse(messages.timeRange(LIMITS.days))
  const time = play.world.clock + seconds
  play.record({ kind: 'say', phrase: phraseOf(logMessages.timePasses(seconds, logMessages.time(dayOf(time), time))) })
  moveClock(play, time)
}
