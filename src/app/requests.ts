import { z } from 'zod'
import { appMessages } from '../messages/app'
import { refuse } from '../messages/outcome'
import type { App } from './app'
import { boardRequests } from './board/requests'
import { bookRequests } from './book/requests'
import { exportRequests } from './export/requests'
import { homeRequests } from './home/requests'
import { installRequests } from './install/requests'
import { notebookRequests } from './notebook/requests'
import { oddsRequests } from './odds/requests'
import { postedRequests } from './posted/requests'
import type { RequestRow, Sender } from './request'
import { rulebookRequests } from './rulebook/requests'
import { savingRequests } from './saving/requests'
import { transferRequests } from './transfer/requests'
import { windowRequests } from './window/requests'
import { workshopRequests } from './workshop/requests'

/** Everything that a window can ask for. The types of payloads and results are inferred from it, in `contract.ts`. */
export const requests = {
  ...windowRequests,
  ...homeRequests,
  ...boardRequests,
  ...notebookRequests,
  ...postedRequests,
  ...oddsRequests,
  ...exportRequests,
  ...savingRequests,
  ...transferRequests,
  ...rulebookRequests,
  ...bookRequests,
  ...installRequests,
  ...workshopRequests,
}

const rows = new Map<unknown, unknown>(Object.entries(requests)) as Map<unknown, RequestRow<z.ZodType, unknown>>

/** Refuses a request that is unknown, misshapen, or not this sender's to make. */
export function handleRequest(app: App, sender: Sender | null, name: unknown, payload: unknown): unknown {
  const row = rows.get(name)
  if (!row || !sender || !row.senders.includes(sender)) refuse(appMessages.badRequest)
  const parsed = row.schema.safeParse(payload)
  return parsed.success ? row.handle(app, parsed.data) : refuse(appMessages.badRequest)
}
