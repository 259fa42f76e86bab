import { App } from '../../src/app/app'
import type { Host } from '../../src/app/host'
import { JOBS, type RunJob } from '../../src/app/jobs'
import type { Notice } from '../../src/app/notices'
import { handleRequest } from '../../src/app/requests'
import type { Folders } from '../../src/disk/home'

/** The real jobs, on copies of their input as a worker would get it, but in this thread. */
export const runHere: RunJob = async (name, input, { onProgress = () => {} } = {}) =>
  JOBS[name](structuredClone(input), onProgress)

/** The app with no window around it. */
export function startApp(folders: Folders, tell: (notice: Notice) => void = () => {}) {
  const app = new App({ tell, refresh: () => {}, runJob: runHere } as Host, folders, 'en', null)
  return { app, ask: (name: string, payload: object = {}) => handleRequest(app, 'console', name, payload) }
}
