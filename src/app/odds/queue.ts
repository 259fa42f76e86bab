import { setImmediate as pause } from 'node:timers/promises'
import type { JobInput, JobName, JobResult, RunJob } from '../jobs'

/** Works out odds one question at a time, which keeps them in one warm worker and lets a stale question be dropped. */
export class OddsQueue {
  private readonly latest = new Map<string, symbol>()
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly runJob: RunJob) {}

  /** No question is worked on until the function that this gives is called. */
  hold(): () => void {
    let release!: () => void
    this.queue = new Promise<void>((resolve) => (release = resolve))
    return release
  }

  /** Gives a way to tell whether the same `asker` has not claimed again since. */
  claim(asker: string): () => boolean {
    const ticket = Symbol()
    this.latest.set(asker, ticket)
    return () => this.latest.get(asker) === ticket
  }

  /** Gives null if, before its turn came, the same `asker` had asked again. It refuses as the rules do. */
  ask<Name extends JobName>(asker: string, name: Name, input: JobInput<Name>): Promise<JobResult<Name> | null> {
    const isWanted = this.claim(asker)
    // The reply that led to the question goes out first.
    const answer = this.queue.then(() => pause()).then(() => (isWanted() ? this.runJob(name, input) : null))
    this.queue = answer.catch(() => null)
    return answer
  }
}
