import { nameMessages } from '../../messages/names'
import type { Localised } from '../../messages/text'
import { typeMessages as messages } from '../../messages/types'
import { LIMITS } from '../limits'
import { ANY_ROLL, type GameMoment, type Measure } from '../program'
import type { Moment } from '../syntax/keywords'
import type { WrittenDuration } from '../syntax/tree'
import { NUMBER } from '../types'
import type { Checker } from './checker'
import { fixedNumber } from './constants'
import { literalNumber } from './constants'
import { expect } from './expressions'
import { hookable } from './hooks'
import type { Scope } from './scope'
import { constant, type Term } from './term'
import { SECONDS, UNITS } from './vocabulary'

export function measureOf(checker: Checker, duration: WrittenDuration): Measure | null {
  if (duration.kind === 'until' && typeof duration.moment !== 'string') {
    const name = duration.moment
    const isAnyRoll = !checker.callables.has(name.text) && /^(roll|check|броска|бросок|проверки)$/.test(name.text)
    if (duration.of) checker.report(duration.of.at, messages.nobodysMoment)
    if (!isAnyRoll && !hookable(checker, name)) return null
    const moment: GameMoment = isAnyRoll ? ANY_ROLL : `@${name.text}`
    checker.awaited.add(moment)
    return { by: 'moment', moment }
  }
  if (duration.kind === 'until') {
    const moment = duration.moment as Moment
    const passing = !['gain', 'removal', 'expiry', 'quietRound'].includes(moment)
    if (duration.of && !moment.startsWith('turn')) checker.report(duration.of.at, messages.nobodysMoment)
    return passing ? { by: 'moment', moment } : checker.reject(duration.at, messages.notAnEnd)
  }
  const { unit } = duration
  const id = checker.builtIn(UNITS, unit)
  if (!id) {
    checker.unknown(unit, nameMessages.noSuch(nameMessages.unit, unit.text), UNITS.like(unit.text))
    return null
  }
  if ((literalNumber(duration.amount) ?? 1) < 1) return checker.reject(duration.at, messages.noTime)
  return id === 'round'
    ? { by: 'rounds' }
    : id === 'turn'
      ? { by: 'moment', moment: 'turnEnd' }
      : { by: 'clock', seconds: SECONDS[id] }
}

export const lengthOf = (scope: Scope, duration: WrittenDuration): Term =>
  duration.kind === 'span' ? expect(scope, duration.amount, NUMBER) : constant(1)

/** A span of game time that is known before play, as that of a round; null if it is none. */
export function fixedSeconds(checker: Checker, duration: WrittenDuration, otherwise: Localised): number | null {
  const measure = measureOf(checker, duration)
  const amount = duration.kind === 'span' ? (fixedNumber(checker, duration.amount) ?? 1) : 0
  const seconds = measure?.by === 'clock' ? amount * measure.seconds : 0
  if (seconds > 0 && seconds <= LIMITS.days * SECONDS.day) return seconds
  return measure && checker.reject(duration.at, otherwise)
}
