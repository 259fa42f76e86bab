import { z } from 'zod'
import type { PlannedAction } from '../campaign/command'
import type { ChoiceOdds } from '../views/gm/odds/choice-odds'
import type { DiceView } from '../views/gm/odds/dice-view'
import type { ForecastView } from '../views/gm/odds/forecast-view'
import type { OddsView } from '../views/gm/odds/view'
import { nothing, type Nothing, type SchemasOf } from './payloads'

export type { Bar } from '../views/gm/odds/bars'
export type { EventOdds, Fate, ValueOdds } from '../views/gm/odds/fates'
export type { Share } from '../views/gm/odds/forecast-view'
export type { Fact } from '../views/gm/odds/headline'
export type { CheckView } from '../views/gm/odds/view'
export type { ChoiceOdds, DiceView, ForecastView, OddsView }

/** Each gives null where there are no odds to show, and when a later request of its kind has taken its place. */
export interface OddsRequests {
  actionOdds: [{ intent: PlannedAction }, OddsView | null]
  choiceOdds: [{ waiting: number }, ChoiceOdds | null]
  diceOdds: [{ line: string }, DiceView | null]
  /** `run` comes back in each notice of its progress. */
  forecast: [{ run: number; prepared: string | null; fights: number; seed: number }, ForecastView | null]
  stopForecast: [Nothing, null]
}

export type OddsNotice = { kind: 'forecastProgress'; run: number; forecast: ForecastView }

const MOST_FIGHTS = 1_000_000

export const oddsSchemas = (intent: z.ZodType<PlannedAction>): SchemasOf<OddsRequests> => ({
  actionOdds: z.strictObject({ intent }),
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
