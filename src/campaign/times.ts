import { SECONDS } from '../dsl/check/vocabulary'
import { LIMITS } from '../dsl/limits'
import { alarmsIn, dueOf } from '../engine/alarms'
import { passTime } from '../engine/clock'
import { remark } from '../engine/events'
import type { Play } from '../engine/play'
import { DAY } from '../engine/world'
import { belongingMessages as messages } from '../messages/belongings'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { fold } from '../messages/suggestion'

export type Unit = 'round' | 'minute' | 'hour' | 'day'

const UNITS: [RegExp, Unit][] = [
  [/^(?:r|rounds?|р|раунд(?:а|ов)?)$/, 'round'],
  [/^(?:m|mins?|minutes?|м|мин|минут[ауы]?)$/, 'minute'],
  [/^(?:h|hrs?|hours?|ч|час(?:а|ов)?)$/, 'hour'],
  [/^(?:d|days?|д|дн(?:я|ей)?|день)$/, 'day'],
]

/** `20 min`, `2h` or `5 раундов`. */
export function readSpan(typed: string): { amount: string; unit: Unit } | null {
  const [, amount, word = ''] = /^(\d{1,9}) ?(\p{L}+)\.?$/u.exec(fold(typed.trim())) ?? []
  const unit = UNITS.find(([spelling]) => spelling.test(word))?.[1]
  return amount && unit ? { amount, unit } : null
}

export const secondsIn = ({ ruleset }: Play, unit: Unit): number =>
  unit === 'round' ? ruleset.turns.roundSeconds : SECONDS[unit]

/** The next time that the clock shows `21:30`, or a span from now. */
export function readDue(play: Play, typed: string): number {
  const { clock } = play.world
  const [, hours, minutes] = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(typed.trim()) ?? []
  if (hours) return clock + ((((Number(hours) * 60 + Number(minutes)) * 60 - (clock % DAY) + DAY - 1) % DAY) + 1)
  const { amount, unit } = readSpan(typed) ?? refuse(messages.whenToRing(typed))
  const seconds = Number(amount) * secondsIn(play, unit)
  return seconds > 0 && seconds <= LIMITS.days * DAY ? clock + seconds : refuse(playMessages.timeRange(LIMITS.days))
}

export function passUntilAlarm(play: Play, seconds: number): void {
  const [next] = alarmsIn(play.world)
  const left = next && seconds <= LIMITS.days * DAY ? dueOf(next[1]) - play.world.clock : Infinity
  passTime(play, left > 0 ? Math.min(seconds, left) : seconds)
  if (left > 0 && left < seconds) play.record(remark(messages.stoppedAtAlarm), 'gm')
}
