import { Worker } from 'node:worker_threads'
import { Refusal } from '../messages/outcome'
import type { JobMessage } from './job-worker'

export interface Job<Result> {
  /** Null if the job was cancelled. Either way its thread has stopped by then. */
  result: Promise<Result | null>
  /** Stops the thread wherever it is, so whatever it was writing is the caller's to remove. */
  cancel: () => void
}

/** Runs a module that calls `serveJob` in a thread of its own. Import its path as `./module?modulePath`. */
export function runJob<Input, Progress, Result>(
  modulePath: string,
  input: Input,
  onProgress: (progress: Progress) => void,
): Job<Result> {
  const worker = new Worker(modulePath, { workerData: input })
  let cancelled = false
  const result = new Promise<Result | null>((resolve, reject) => {
    worker.on('message', (message: JobMessage<Progress, Result>) => {
      if (cancelled) return
      if (message.kind === 'progress') onProgress(message.progress)
      else if (message.kind === 'done') resolve(message.result)
      else reject(new Refusal(message.reason))
    })
    worker.on('error', reject)
    worker.on('exit', (code) => (cancelled ? resolve(null) : reject(new Error(`A job ended early, with code ${code}`))))
  })
  return {
    result: result.finally(() => worker.terminate()),
    cancel: () => {
      cancelled = true
      void worker.terminate()
    },
  }
}
