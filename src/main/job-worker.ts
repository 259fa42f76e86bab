import { parentPort, workerData } from 'node:worker_threads'
import { Refusal } from '../messages/outcome'
import type { Localised } from '../messages/text'

export type JobMessage<Progress, Result> =
  { kind: 'progress'; progress: Progress } | { kind: 'done'; result: Result } | { kind: 'refused'; reason: Localised }

/** The whole of a worker's module: does the work that `runJob` asked for. It may refuse, as a handler does. */
export async function serveJob<Input, Progress, Result>(
  work: (input: Input, report: (progress: Progress) => void) => Result | Promise<Result>,
): Promise<void> {
  const post = (message: JobMessage<Progress, Result>): void => parentPort!.postMessage(message)
  try {
    post({ kind: 'done', result: await work(workerData as Input, (progress) => post({ kind: 'progress', progress })) })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    post({ kind: 'refused', reason: error.reason })
  }
}
