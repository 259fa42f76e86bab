import type { MessagePort } from 'node:worker_threads'
import { JOBS, type JobInput, type JobName, type JobResult } from '../app/jobs'
import { attempt, type Outcome } from '../messages/outcome'

export interface JobMessage<Name extends JobName> {
  name: Name
  input: JobInput<Name>
  /** Takes the job's progress, and is closed when the job is over. */
  port: MessagePort
}

/** What the pool's threads run. A thrown refusal would lose its reason on the way, so it travels as a value. */
export default function work<Name extends JobName>({ name, input, port }: JobMessage<Name>): Outcome<JobResult<Name>> {
  try {
    return attempt(() => JOBS[name](input, (progress) => port.postMessage(progress)))
  } finally {
    port.close()
  }
}
