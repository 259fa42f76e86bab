import { z } from 'zod'
import { givenFile, type GivenFile, type SchemasOf } from './payloads'

export const RULESET_EXTENSIONS = ['shirma-rules', 'rules']

/** How an install ended, or the question that it has stopped at. */
export type Installation = { title: string; name: string } &
  /** `name` is the folder that already holds rules of this title. */
  (
    | { status: 'taken' | 'present' }
    /** `replaced` is where the folder that made way now is. */
    | { status: 'installed'; folder: string; replaced: string | null; addOnFor: string | null; problem: string | null }
  )

export interface SharingRequests {
  /** Gives the file's path, or null if the GM thought better of it. */
  exportRuleset: [{ folder: string }, string | null]
  /** With no file, it asks for one. */
  installRuleset: [{ file: GivenFile | null }, Installation | null]
  /** Goes on with the install whose title was taken. */
  finishInstall: [{ replace: boolean }, Installation]
}

export const sharingSchemas: SchemasOf<SharingRequests> = {
  exportRuleset: z.strictObject({ folder: z.string() }),
  installRuleset: z.strictObject({ file: givenFile.nullable() }),
  finishInstall: z.strictObject({ replace: z.boolean() }),
}
