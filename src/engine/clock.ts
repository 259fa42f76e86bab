import { LIMITS } from '../dsl/limits'
import { phraseOf } from '../dsl/value'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { removeMark } from './marks'
import { anyoneListens, reach } from './moments'
import type { Play } from './play'
import { allCharacters } from './roster'
import { DAWN, DAY, type HeldMark } from './world'

export const nextDawn = (clock: number): number => (Math.floor((clock - DAWN) / DAY) + 1) * DAY + DAWN

/** A game day runs from dawn to dawn, so a night belongs to one day. */
export const dayOf = (clock: number): number => Math.floor((clock - DAWN) / DAY) + 1

interface Due {
  who: string
  key: string
  held: HeldMark
  at: number
}

function soonestEnding(play: Play, past: ReadonlySet<HeldMark>): Due | null {
  let soonest = null
  for (const who of allCharacters(play.world))
    for (const [key, held] of play.marksOf(who)) {
      const { ending } = held
      if (ending?.by === 'clock' && (!soonest || ending.at < soonest.at) && !past.has(held))
        soonest = { who, key, held, at: ending.at }
    }
  return soonest
}

function expire(play: Play, { who, key }: Due): void {
  play.change((each, triggered) => {
    const ending = each.draft.character(who).marks.get(key)?.ending
    if (ending?.by === 'clock' && ending.at <= each.world.clock) removeMark(each, who, key, triggered, 'expiry')
  })
}

/** Moves the clock to `time`, stopping at each thing that falls due on the way, in order. */
export function moveClock(play: Play, time: number): void {
  const { world, log } = play
  const { roundSeconds } = play.ruleset.turns
  let lastQuietRound = world.clock
  let lastStamp = -1
  // A condition whose end is kept from the players lives on in their belief, and must not fall due for ever.
  const past = new Set<HeldMark>()
  for (;;) {
    const [ending, dawn] = [soonestEnding(play, past), nextDawn(world.clock)]
    const rounds = !world.encounter && anyoneListens(play, 'quietRound')
    const due = Math.max(
      world.clock,
      Math.min(ending?.at ?? Infinity, dawn, rounds ? lastQuietRound + roundSeconds : Infinity),
    )
    if (due > time) break
    world.clock = due
    const minute = Math.floor(due / 60)
    const stamped = due === dawn || (!world.encounter && minute !== lastStamp)
    if (log && stamped) {
      const phrase = phraseOf(logMessages.time(dayOf(due), due))
      play.record({ kind: 'heading', scale: 'time', phrase, ...(due !== dawn && { optional: true }) })
    }
    const length = log?.length
    const roundIsDue = rounds && due >= lastQuietRound + roundSeconds
    if (roundIsDue || !rounds) lastQuietRound = due
    if (roundIsDue) reach(play, 'quietRound')
    for (let next = soonestEnding(play, past); next && next.at <= due; next = soonestEnding(play, past)) {
      past.add(next.held)
      expire(play, next)
    }
    if (due === dawn) reach(play, 'dayStart')
    if (stamped && due !== dawn && log?.length === length) log?.pop()
    else if (stamped) lastStamp = minute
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
