import { z } from 'zod'
import type { App, AppView } from './app'

export type Sender = 'console' | 'players'

/** One row of the table of requests. Its handler refuses by throwing. */
export interface RequestRow<Schema extends z.ZodType, Value> {
  schema: Schema
  senders: readonly Sender[]
  handle: (app: App, payload: z.output<Schema>) => Value
}

export const nothing = z.strictObject({})

export const request = <Schema extends z.ZodType, Value>(
  schema: Schema,
  handle: (app: App, payload: z.output<Schema>) => Value,
  senders: readonly Sender[] = ['console'],
): RequestRow<Schema, Value> => ({ schema, senders, handle })

/** A request that changes what is on show. It brings the other windows up to date, and answers with the new view. */
export const changing = <Schema extends z.ZodType>(
  schema: Schema,
  work: (app: App, payload: z.output<Schema>) => unknown,
): RequestRow<Schema, Promise<AppView>> =>
  request(schema, async (app, payload) => {
    await work(app, payload)
    app.host.refresh()
    return app.view()
  })

/** A request that only says that it was done. */
export const doing = <Schema extends z.ZodType>(
  schema: Schema,
  work: (app: App, payload: z.output<Schema>) => unknown,
): RequestRow<Schema, Promise<true>> =>
  request(schema, async (app, payload) => {
    await work(app, payload)
    return true
  })
