import { phraseOf } from '../../dsl/value'
import type { GameEvent, RollEvent } from '../../engine/events'
import { inEachLanguage } from '../../messages/text'
import type { GivenAnswer } from '../campaign'
import type { Notebook } from '../notebook'
import { asSpent, rollId, withRolls } from './queue'

/** The events of the rolls that came from a forum. A run logs one typed roll for each typed answer, in their order. */
function postedIn(events: GameEvent[], used: GivenAnswer[]): Map<GameEvent, NonNullable<GivenAnswer['posted']>> {
  const typed = events.filter((event) => event.kind === 'roll' && event.typed)
  return new Map(
    used
      .filter(({ answer }) => typeof answer !== 'string' && answer.typed)
      .flatMap(({ posted }, index) => (posted ? [[typed[index]!, posted] as const] : [])),
  )
}

/** Puts each player's note beside their roll, and says how a line was made to fit. */
export function withComments(events: GameEvent[], used: GivenAnswer[]): GameEvent[] {
  const posted = postedIn(events, used)
  if (posted.size === 0) return events
  return events.map((event) => {
    const { comment, reading } = posted.get(event) ?? {}
    if (event.kind !== 'roll' || comment === undefined) return event
    const { note } = event
    const both = note && reading && inEachLanguage((language) => [...note[language], `; ${reading[language]}`])
    return { ...event, note: both ?? (reading ? phraseOf(reading) : note), comment }
  })
}

/** Marks the rolls that an action took from the queue. Lines pasted at its questions are noted as spent too. */
export function spendRolls(notebook: Notebook, serial: number, events: GameEvent[], used: GivenAnswer[]): Notebook {
  const rolls = [...postedIn(events, used)].flatMap(([event, { rolls, lines }], index) => {
    const { who } = event as RollEvent
    return who ? lines.map((line, part) => ({ id: rolls[part] ?? rollId(serial, index), who: who.id, line })) : []
  })
  return withRolls(notebook, rolls.map(asSpent))
}
