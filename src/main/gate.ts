import { ipcMain } from 'electron'
import { commandSchema, plannedSchema } from '../campaign/command'
import { CHANNELS, type RequestName, type Response } from '../ipc/contract'
import { payloadSchemas } from '../ipc/schemas'
import { appMessages as messages } from '../messages/app'
import { Refusal, refuse } from '../messages/outcome'
import type { Language } from '../messages/text'
import type { Handlers } from './handlers'
import type { Windows } from './windows'

const schemas = payloadSchemas(commandSchema, plannedSchema)

const isRequest = (name: unknown): name is RequestName => typeof name === 'string' && Object.hasOwn(schemas, name)

function handle<Name extends RequestName>(handlers: Handlers, name: Name, payload: unknown): unknown {
  const parsed = schemas[name].safeParse(payload)
  return parsed.success ? handlers[name](parsed.data) : refuse(messages.badRequest)
}

/** The one way in. Every message is checked for its sender and its shape, and nothing that goes wrong gets past here. */
export function openGate(windows: Windows, handlers: Handlers, language: () => Language): void {
  ipcMain.handle(
    CHANNELS.request,
    async ({ senderFrame }, name: unknown, payload: unknown): Promise<Response<unknown>> => {
      try {
        const sender = windows.roleOf(senderFrame)
        const allowed = sender === 'console' || (sender === 'players' && name === 'players')
        if (!allowed || !isRequest(name)) refuse(messages.badRequest)
        return { ok: true, value: await handle(handlers, name, payload) }
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, reason: error.reason[language()] }
        console.error(error)
        return { ok: false, reason: messages.bug(error instanceof Error ? error.message : String(error))[language()] }
      }
    },
  )
}
