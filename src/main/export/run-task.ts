import { archiveOf } from '../../disk/archive'
import type { Language } from '../../messages/text'
import type { Desk } from '../desk'
import { runJob } from '../job'
import { TASKS, type OrderOf, type ResultOf, type TaskName } from './tasks'
import type { Done, Errand } from './worker'
import workerPath from './worker?modulePath'

/** How long the board can wait without anybody noticing. While there is a preview, a dialog covers it. */
const PATIENCE_MS = { board: 40, dialog: 300 }

class TakingLong extends Error {}

/** How a task is watched and stopped. */
export interface Watch {
  signal: AbortSignal
  onProgress: (percent: number) => void
}

/**
 * Does a task on the open campaign as it is at this moment, and throws if the signal stops it. Most are over before a
 * worker could have started, so it is tried here first.
 */
export async function runTask<Name extends TaskName>(
  desk: Desk,
  name: Name,
  order: OrderOf<Name> & { language: Language },
  { signal, onProgress }: Watch,
): Promise<ResultOf<Name>> {
  const store = desk.requireStore()
  const { language } = order
  const deadline = performance.now() + PATIENCE_MS[name === 'preview' ? 'dialog' : 'board']
  try {
    const archive = archiveOf(store, language, () => {
      if (performance.now() > deadline) throw new TakingLong()
    })
    return TASKS[name](archive, store.campaign, order)
  } catch (error) {
    if (!(error instanceof TakingLong)) throw error
  }
  onProgress(0)
  const job = runJob<Errand<Name>, number, Done<Name>>(
    workerPath,
    { language, name, order, snapshot: store.snapshot() },
    onProgress,
  )
  signal.addEventListener('abort', job.cancel)
  const done = await job.result
  if (!done) throw signal.reason
  if (done.notice) desk.notice = done.notice
  return done.result
}
