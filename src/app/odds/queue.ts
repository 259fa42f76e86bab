import type { JobInput, JobName, JobResult, RunJob } from '../jobs'

/** Works out odds one question at a time, which keeps them in one warm worker and lets a stale question be dropped. */
export class OddsQueue {
  private readonly latest = new Map<string, symbol>()
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly runJob: RunJob) {}

  /** Gives null if, before its turn came, the same `asker` had asked again. It refuses as the rules do. */
  ask<Name extends JobName>(asker: string, name: Name, input: JobInput<Name>): Promise<JobResult<Name> | null> {
    const ticket = Symbol()
    this.latest.set(asker, ticket)
    const answer = this.queue.then(() => (this.latest.get(asker) === ticket ? this.runJob(name, input) : null))
    this.queue = answer.catch(() => null)
    return answer
  }
}
