import { z } from 'zod'
import type { PlannedDeed } from '../campaign/command'
import type { ChoiceOdds } from '../campaign/odds/choice-odds'
import type { DiceView } from '../campaign/odds/dice-view'
import type { ForecastView } from '../campaign/odds/forecast-view'
import type { OddsView } from '../campaign/odds/view'
import { nothing, type Nothing, type SchemasOf } from './payloads'

export type { Bar } from '../campaign/odds/bars'
export type { EventOdds, Fate, ValueOdds } from '../campaign/odds/fates'
export type { Share } from '../campaign/odds/forecast-view'
export type { Fact } from '../campaign/odds/headline'
export type { CheckView } from '../campaign/odds/view'
export type { ChoiceOdds, DiceView, ForecastView, OddsView }

/** Each gives null where there are no odds to show, and when a later request of its kind has taken its place. */
export interface OddsRequests {
  deedOdds: [{ deed: PlannedDeed }, OddsView | null]
  choiceOdds: [{ waiting: number }, ChoiceOdds | null]
  diceOdds: [{ line: string }, DiceView | null]
  /** `run` comes back in each notice of its progress. */
  forecast: [{ run: number; prepared: string | null; fights: number; seed: number }, ForecastView | null]
  stopForecast: [Nothing, null]
}

export type OddsNotice = { kind: 'forecastProgress'; run: number; forecast: ForecastView }

const MOST_FIGHTS = 1_000_000

export const oddsSchemas = (deed: z.ZodType<PlannedDeed>): SchemasOf<OddsRequests> => ({
  deedOdds: z.strictObject({ deed }),
  choiceOdds: z.strictObject({ waiting: z.int() }),
  diceOdds: z.strictObject({ line: z.string() }),
  forecast: z.strictObject({
    run: z.int(),
    prepared: z.string().nullable(),
    fights: z.int().min(1).max(MOST_FIGHTS),
    seed: z.uint32(),
  }),
  stopForecast: nothing,
})
