import { LIMITS } from '../dsl/limits'
import type { Moment } from '../dsl/syntax/keywords'
import { phraseOf } from '../dsl/value'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { removeMark } from './marks'
import { anyoneListens, reach } from './moments'
import type { Play } from './play'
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

/** What is to come, for as long as nothing changes. */
interface Outlook {
  ending: Due | null
  /** Whether any trigger is for quiet rounds. */
  rounds: boolean
  /** The moments at which nothing happens. */
  idle: Set<Moment>
}

function soonestEnding(play: Play, past: ReadonlySet<HeldMark>): Due | null {
  let soonest = null
  for (const who of play.bearers())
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

/** What a run has cost so far, in steps. A change is dearer in a larger cast, which is copied and compared for it. */
const effortOf = ({ steps, fired, draft, world }: Play): number =>
  steps + 25 * fired + draft.edits * (10 + world.characters.size / 5)

/**
 * Moves the clock to `time`, stopping at each thing that falls due on the way, in order. Once a round or a dawn has been
 * idle, later ones are skipped until something else happens.
 */
export function moveClock(play: Play, time: number): void {
  const { world, log } = play
  const { roundSeconds } = play.ruleset.turns
  let lastQuietRound = world.clock
  let lastStamp = -1
  const start = world.clock
  let [effort, lastStop] = [0, start]
  // A condition whose end is kept from the players lives on in their belief, and must not fall due for ever.
  const past = new Set<HeldMark>()
  const lookAhead = (): Outlook => ({
    ending: soonestEnding(play, past),
    rounds: !world.encounter && anyoneListens(play, 'quietRound'),
    idle: new Set(),
  })
  let ahead = lookAhead()
  const stopAt = (moment: Moment): void => {
    if (ahead.idle.has(moment)) return
    if (effort > LIMITS.clockEffort) refuse(messages.neverSettles(logMessages.span(lastStop - start)))
    const before = effortOf(play)
    if (play.isIdle(() => reach(play, moment))) ahead.idle.add(moment)
    else ahead = lookAhead()
    effort += effortOf(play) - before + world.characters.size
    lastStop = world.clock
  }
  for (;;) {
    const { rounds } = ahead
    const dawn = nextDawn(world.clock)
    const next = Math.max(world.clock, Math.min(ahead.ending?.at ?? Infinity, dawn))
    if (ahead.idle.has('quietRound')) lastQuietRound = next - ((next - lastQuietRound) % roundSeconds)
    const due = Math.min(next, rounds ? lastQuietRound + roundSeconds : Infinity)
    if (due > time) break
    world.clock = due
    const minute = Math.floor(due / 60)
    const stamped = due === dawn || (!world.encounter && minute !== lastStamp)
    if (log && stamped) {
      const phrase = phraseOf(logMessages.time(dayOf(due), due))
      play.record({ kind: 'heading', scale: 'time', phrase, optional: true })
    }
    const length = log?.length
    const roundIsDue = rounds && due >= lastQuietRound + roundSeconds
    if (roundIsDue || !rounds) lastQuietRound = due
    if (roundIsDue) stopAt('quietRound')
    while (ahead.ending && ahead.ending.at <= due) {
      past.add(ahead.ending.held)
      expire(play, ahead.ending)
      ahead = lookAhead()
    }
    if (due === dawn) stopAt('dayStart')
    if (log && stamped && log.length === length) play.retract()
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
