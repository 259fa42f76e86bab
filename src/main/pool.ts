import { once } from 'node:events'
import { pathToFileURL } from 'node:url'
import { MessageChannel } from 'node:worker_threads'
import { Tinypool } from 'tinypool'
import type { JobInput, JobName, JobOptions, JobProgress, JobResult, RunJob } from '../app/jobs'
import { valueOf, type Outcome } from '../messages/outcome'
import type { JobMessage } from './worker'

/**
 * Far more than the app ever runs at once: odds, an export, its preview, a campaign file, examples, and a forecast in
 * four. So a job that finds every thread busy gets a new one, and odds never wait behind long work.
 */
const MOST_THREADS = 32
/** All threads but one end after this long without work. */
const IDLE_MS = 30_000

/** The one worker pool. `filename` is the built `worker.ts`. No thread starts before the first job. */
export function workerPool(filename: string): RunJob {
  let pool: Tinypool | undefined
  const start = (): Tinypool =>
    new Tinypool({
      filename: pathToFileURL(filename).href,
      minThreads: 1,
      maxThreads: MOST_THREADS,
      idleTimeout: IDLE_MS,
      // A thread that blocked between jobs would never finish closing the last one's port.
      useAtomics: false,
    }).on('error', (error) => console.error(error))

  return async <Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    { signal, onProgress }: JobOptions<Name> = {},
  ) => {
    const { port1: progress, port2: port } = new MessageChannel()
    progress.on('message', (value: JobProgress<Name>) => signal?.aborted || onProgress?.(value))
    const closed = once(progress, 'close')
    const message: JobMessage<Name> = { name, input, port }
    try {
      return valueOf(
        (await (pool ??= start()).run(message, { signal, transferList: [port] })) as Outcome<JobResult<Name>>,
      )
    } finally {
      // The channel closes after the last progress, or once a cancelled thread has stopped. A job that never left is closed here.
      port.close()
      await closed
    }
  }
}
