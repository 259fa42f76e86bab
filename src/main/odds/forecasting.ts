import { availableParallelism } from 'node:os'
import type { Ruleset } from '../../dsl/ruleset'
import type { Lineup } from '../../analysis/forecast/fight'
import { addTotals, FIGHTS_IN_BATCH, noTotals, type Totals } from '../../analysis/forecast/forecast'
import { runJob, type Job } from '../job'
import type { ForecastOrder } from './forecast-worker'
import workerPath from './forecast-worker?modulePath'
import { forThread } from './service'

const MOST_THREADS = 4
const PROGRESS_MS = 100

/** Fights in several threads at once, and tells of the totals now and then. */
export function startForecast(
  ruleset: Ruleset,
  field: Lineup,
  { fights, seed }: { fights: number; seed: number },
  onProgress: (totals: Totals) => void,
): Job<Totals> {
  const batches = Math.ceil(fights / FIGHTS_IN_BATCH)
  const next = new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)
  const order: ForecastOrder = { ruleset: forThread(ruleset), field, seed, batches, next }
  const totals = noTotals()
  let toldAt = -Infinity
  const take = (more: Totals): void => {
    addTotals(totals, more)
    if (performance.now() - toldAt < PROGRESS_MS) return
    toldAt = performance.now()
    onProgress(totals)
  }
  const threads = Math.min(availableParallelism(), MOST_THREADS, batches)
  const jobs = Array.from({ length: threads }, () => runJob<ForecastOrder, Totals, true>(workerPath, order, take))
  const cancel = (): void => jobs.forEach((job) => job.cancel())
  const ends = Promise.all(jobs.map((job) => job.result))
  return { cancel, result: ends.then((done) => (done.includes(null) ? null : totals)).finally(cancel) }
}
