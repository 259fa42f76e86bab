import { availableParallelism } from 'node:os'
import type { Lineup } from '../../analysis/forecast/fight'
import { addTotals, FIGHTS_IN_BATCH, noTotals, type Totals } from '../../analysis/forecast/forecast'
import type { Ruleset } from '../../dsl/ruleset'
import type { RunJob } from '../jobs'
import { shareRules } from './shared-rules'

const MOST_WORKERS = 4
const PROGRESS_MS = 100

/** One forecast at a time, fought in several workers at once. */
export class Forecasts {
  private running: AbortController | null = null

  constructor(private readonly runJob: RunJob) {}

  stop(): void {
    this.running?.abort()
  }

  /** Tells of the totals now and then. Null if it is stopped, or another is started. */
  async run(
    ruleset: Ruleset,
    field: Lineup,
    { fights, seed }: { fights: number; seed: number },
    tell: (totals: Totals) => void,
  ): Promise<Totals | null> {
    this.stop()
    const running = (this.running = new AbortController())
    const { signal } = running
    const batches = Math.ceil(fights / FIGHTS_IN_BATCH)
    const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    const input = { rules: shareRules(ruleset), field, seed, batches, next }
    const totals = noTotals()
    let toldAt = -Infinity
    const onProgress = (more: Totals): void => {
      addTotals(totals, more)
      if (performance.now() - toldAt < PROGRESS_MS) return
      toldAt = performance.now()
      tell(totals)
    }
    const length = Math.min(availableParallelism(), MOST_WORKERS, batches)
    try {
      await Promise.all(Array.from({ length }, () => this.runJob('forecast', input, { signal, onProgress })))
      return totals
    } catch (error) {
      if (signal.aborted) return null
      running.abort()
      throw error
    }
  }
}
