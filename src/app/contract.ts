import type { z } from 'zod'
import type { Notice } from './notices'
import type { requests } from './requests'

type Requests = typeof requests

export type RequestName = keyof Requests
export type Payload<Name extends RequestName> = z.input<Requests[Name]['schema']>
export type Result<Name extends RequestName> = Awaited<ReturnType<Requests[Name]['handle']>>

/** An error thrown across IPC keeps only its message, so a refusal is a value, already in the GM's language. */
export type GateReply<Value> = { ok: true; value: Value } | { ok: false; reason: string }

export type Channel = 'shirma:request' | 'shirma:notice'

/** All that a page has of the main process. */
export interface Bridge {
  request: <Name extends RequestName>(name: Name, payload: Payload<Name>) => Promise<GateReply<Result<Name>>>
  /** The same, with the reply as JSON. The bridge copies an object one value at a time, which is slow for a whole board. */
  requestJson: <Name extends RequestName>(name: Name, payload: Payload<Name>) => Promise<GateReply<string>>
  listen: (listener: (notice: Notice) => void) => void
}
