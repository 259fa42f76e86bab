import { z } from 'zod'

export type Nothing = Record<string, never>
export const nothing = z.strictObject({})

/** A file that the user has handed over. The window sends what is in it, since it may not name a path. */
export interface GivenFile {
  name: string
  bytes: Uint8Array
}
export const givenFile: z.ZodType<GivenFile> = z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) })

/** Some of the requests: for each name, what the window sends and what comes back. */
export type RequestTable<Table> = Record<keyof Table, [unknown, unknown]>

export type SchemasOf<Table extends RequestTable<Table>> = { [Name in keyof Table]: z.ZodType<Table[Name][0]> }
