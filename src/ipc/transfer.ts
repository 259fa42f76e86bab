import { z } from 'zod'
import type { Destination } from '../campaign/admit'
import type { Choices } from '../import/tables/reading'
import type { ArrivalView, TableView } from '../views/gm/imports'
import type { AppView } from './contract'
import { givenFile, nothing, type GivenFile, type Nothing, type SchemasOf } from './payloads'

export type { Destination } from '../campaign/admit'
export type { Choices } from '../import/tables/reading'
export type { ArrivalView, TableView } from '../views/gm/imports'

export const IMPORTED_ENDINGS = ['shirma-campaign', 'shirma-character', 'csv', 'tsv', 'txt']

/** A campaign is imported and opened at once. Characters and tables are previewed first. */
export type OpenedFile =
  | { kind: 'campaign'; name: string }
  | { kind: 'characters'; game: string; count: number; templates: boolean; sameRules: boolean }
  | { kind: 'table'; text: string }

export interface GivenTable {
  text: string
  choices: Choices
}

/** Where a request opens one of the system's dialogs, null means that the GM thought better of it. */
export interface MovingRequests {
  /** With no id, the open one. Gives the file's path. */
  exportCampaign: [{ id: string | null }, string | null]
  /** Characters, or the GM's own templates. */
  exportCharacters: [{ ids: string[] }, string | null]
  openFile: [{ file: GivenFile | null }, OpenedFile | null]
  /** These three are about the characters' file that was opened last. */
  previewCharacters: [{ to: Destination }, ArrivalView[]]
  importCharacters: [{ to: Destination }, AppView]
  startWithCharacters: [Nothing, AppView]
  /** A table that cannot be split into cells is the GM's to mend, so its reason is no refusal. */
  previewTable: [GivenTable, TableView | { trouble: string }]
  importTable: [GivenTable, AppView]
}

export type MovingNotice = { kind: 'movingProgress'; done: number; total: number }

const to = z.enum(['templates', 'cast', 'encounter'])
const place = z.int().min(0)

const table = z.strictObject({
  text: z.string(),
  choices: z.strictObject({
    headings: place.nullable(),
    columns: z.array(z.tuple([place, z.string()])),
    rows: z.array(z.tuple([place, z.boolean()])),
    edits: z.array(z.tuple([place, place, z.string()])),
    template: z.string().nullable(),
    side: z.string().nullable(),
    to,
  }),
})

export const movingSchemas: SchemasOf<MovingRequests> = {
  exportCampaign: z.strictObject({ id: z.string().nullable() }),
  exportCharacters: z.strictObject({ ids: z.array(z.string()).min(1) }),
  openFile: z.strictObject({ file: givenFile.nullable() }),
  previewCharacters: z.strictObject({ to }),
  importCharacters: z.strictObject({ to }),
  startWithCharacters: nothing,
  previewTable: table,
  importTable: table,
}
