import { ipcMain } from 'electron'
import type { App } from '../app/app'
import type { Channel, GateReply } from '../app/contract'
import { handleRequest } from '../app/requests'
import { appMessages as messages } from '../messages/app'
import { Refusal } from '../messages/outcome'
import type { Windows } from './windows'

/** The one way in. Every message is checked for its sender and its shape, and nothing that goes wrong gets past here. */
export function openGate(app: App, windows: Windows): void {
  ipcMain.handle(
    'shirma:request' satisfies Channel,
    async ({ senderFrame }, name: unknown, payload: unknown, asJson: unknown): Promise<GateReply<unknown>> => {
      try {
        const value = await handleRequest(app, windows.roleOf(senderFrame), name, payload)
        return { ok: true, value: asJson === true ? JSON.stringify(value) : value }
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, reason: error.reason[app.language] }
        console.error(error)
        return { ok: false, reason: messages.bug(error instanceof Error ? error.message : String(error))[app.language] }
      }
    },
  )
}
