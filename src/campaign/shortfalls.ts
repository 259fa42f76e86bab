import type { Ruleset } from '../dsl/ruleset'
import type { GameEvent, Verdict } from '../engine/events'
import { logMessages } from '../messages/log'

/** Whether it failed with a degree that can pass at other times, as when more than usual was needed. */
const fellShort = ({ checks }: Ruleset, { passed, degree, label }: Verdict): boolean =>
  !passed &&
  [...checks.values()].some(
    ({ degrees, mayPass }) => mayPass.includes(degree) && degrees.members.get(degree)!.en === label.en,
  )

/** Says in words that a check did not pass, wherever its degree alone would not tell. */
export const withShortfalls = (ruleset: Ruleset, events: GameEvent[]): GameEvent[] =>
  events.map((event) =>
    'verdict' in event && event.verdict && fellShort(ruleset, event.verdict)
      ? { ...event, verdict: { ...event.verdict, label: logMessages.notPassed(event.verdict.label) } }
      : event,
  )
