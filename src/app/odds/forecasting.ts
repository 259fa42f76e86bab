import type { FairQuestion, Mix, Suggestion } from '../../analysis/forecast/fair'
import { availableParallelism } from 'node:os'
import type { Lineup } from '../../analysis/forecast/fight'
import { addTotals, FIGHTS_IN_BATCH, noTotals, type Totals } from '../../analysis/forecast/forecast'
import type { Ruleset } from '../../dsl/ruleset'
import type { RunJob } from '../jobs'
import { shareRules } from './shared-rules'

const MOST_WORKERS = 4
const PROGRESS_MS = 100

/** One forecast or search at a time, fought in several workers at once. */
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
    const batches = Math.ceil(fights / FIGHTS_IN_BATCH)
    const input = { rules: shareRules(ruleset), field, seed, batches }
    const totals = noTotals()
    let toldAt = -Infinity
    const onProgress = (more: Totals): void => {
      addTotals(totals, more)
      if (performance.now() - toldAt < PROGRESS_MS) return
      toldAt = performance.now()
      tell(totals)
    }
    const isDone = await this.shareOut(batches, (next, signal) =>
      this.runJob('forecast', { ...input, next }, { signal, onProgress }),
    )
    return isDone ? totals : null
  }

  /** Tells of each mix's suggestion as it is found. False if it is stopped. */
  search(
    ruleset: Ruleset,
    question: FairQuestion & { mixes: Mix[] },
    onProgress: (found: { place: number; suggestion: Suggestion }) => void,
  ): Promise<boolean> {
    const input = { ...question, rules: shareRules(ruleset) }
    return this.shareOut(question.mixes.length, (next, signal) =>
      this.runJob('fair', { ...input, next }, { signal, onProgress }),
    )
  }

  /** Each worker takes the `next` of so many pieces, until none is left. */
  private async shareOut(
    pieces: number,
    start: (next: Int32Array, signal: AbortSignal) => Promise<void>,
  ): Promise<boolean> {
    this.stop()
    const running = (this.running = new AbortController())
    const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
    const length = Math.min(availableParallelism(), MOST_WORKERS, pieces)
    try {
      await Promise.all(Array.from({ length }, () => start(next, running.signal)))
      return true
    } catch (error) {
      if (running.signal.aborted) return false
      running.abort()
      throw error
    }
  }
}
