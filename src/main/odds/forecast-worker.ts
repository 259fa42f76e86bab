import type { Ruleset } from '../../dsl/ruleset'
import type { Lineup } from '../../analysis/forecast/fight'
import { forecaster, type Totals } from '../../analysis/forecast/forecast'
import { serveJob } from '../job-worker'

export interface ForecastOrder {
  ruleset: Ruleset
  field: Lineup
  seed: number
  batches: number
  /** Shared among the threads: the number of the next batch that none has taken. */
  next: SharedArrayBuffer
}

void serveJob<ForecastOrder, Totals, true>(({ ruleset, field, seed, batches, next }, report) => {
  const fight = forecaster(ruleset, field, seed)
  const counter = new Int32Array(next)
  for (let batch = Atomics.add(counter, 0, 1); batch < batches; batch = Atomics.add(counter, 0, 1)) report(fight(batch))
  return true
})
