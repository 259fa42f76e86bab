import { z } from 'zod'
import type { Line } from '../campaign/lines'
import type { FieldView, Labelled } from '../views/gm/viewer'
import type { Draft } from '../disk/unsaved-rules'
import type { Problem } from '../dsl/problem'
import type { AppView } from './contract'
import type { OddsView } from './odds'
import { nothing, type Nothing, type SchemasOf } from './payloads'

export type { Draft, Problem }

export type NewRuleset = 'game' | 'addOn' | 'copy'

export interface ShelfItem {
  folder: string
  name: string
  title: string
  about: string | null
  shipped: boolean
  /** The title of what it extends, if it is an add-on. */
  base: string | null
  unsaved: boolean
  errors: number
}

/** A ruleset's own files, as they are on the disk, and what has been typed over them. Texts are uniform. */
export interface FilesView {
  shipped: boolean
  files: { file: string; text: string }[]
  drafts: Draft[]
}

/** A file of the game, or of another add-on, that an add-on builds on. */
export interface FileBeneath {
  /** What places call it. It starts with a slash, as no path of the add-on's own can. */
  name: string
  text: string
  addOn: string | undefined
  path: string
  /** The title of its game or add-on. */
  layer: string
}

/** How the rules stand with the unsaved text in them. */
export interface Report {
  title: string
  problems: Problem[]
  beneath: FileBeneath[]
  /** False for a campaign's own add-on, which is played in its campaign. */
  playable: boolean
  /** Of the last rules that had no error. */
  bench: BenchForm | null
}

export interface ExampleView {
  title: string
  at: Problem['at']
  failure: Problem | null
  /** Text that makes it say what the rules now do. It goes in place of `at`, or with null at the end of a file. */
  update: { at: Problem['at'] | null; text: string; removes: boolean } | null
}

/** A `required` one has no default, so its value has to be sent even when it is left alone. */
export type BenchInput = FieldView & { required: boolean }

export interface BenchForm {
  actions: (Labelled & { hasActor: boolean; hasTarget: boolean; inputs: BenchInput[] })[]
  /** Each one's id is the words that describe it. */
  characters: (Labelled & { players: boolean })[]
  questions: FieldView[]
  options: FieldView[]
}

/** Characters are in the words of the command line, and values are as they would be typed. */
export interface BenchScene {
  action: string
  actor: string
  target: string
  inputs: [string, string][]
  answers: [string, string][]
  options: [string, string][]
  encounter: boolean
}

/** The rules as they were when opened or last pinned, or an add-on's game without it. */
export type Baseline = 'opened' | 'base'

export type Weighed = { odds: OddsView } | { refusal: string }

interface Of {
  ruleset: string
}

export interface WorkshopRequests {
  workshopShelf: [Nothing, { rulesets: ShelfItem[]; folder: string }]
  /** Gives the new ruleset's folder. */
  workshopCreate: [{ kind: NewRuleset; from: string | null }, string]
  workshopTrash: [Of, null]
  workshopShowFolder: [Of, null]
  workshopRead: [Of, FilesView]
  /** Gives the reason if the drafts would not survive a restart. */
  workshopKeep: [Of & { drafts: Draft[] }, string | null]
  /** A file that is no longer what its draft started from is left alone. */
  workshopSave: [Of & { drafts: Draft[] }, { saved: string[]; failure: string | null }]
  workshopHasUnsaved: [Of, boolean]
  /** Saves the drafts that are kept, or refuses. */
  workshopSaveKept: [Of, null]
  /** These two give the file's name, with its ending. */
  workshopAddFile: [Of & { name: string }, string]
  workshopRenameFile: [Of & { file: string; name: string }, string]
  workshopTrashFile: [Of & { file: string }, null]
  workshopCheck: [Of, Report]
  /** The text that replaces the part that starts there, in a file beneath; or where the add-on has changed it already. */
  workshopReplacement: [Of & { file: string; start: number }, string | Problem['at']]
  /** Null if the rules changed meanwhile, or have never been sound. */
  workshopExamples: [Of, ExampleView[] | null]
  /** Null if another was asked for meanwhile. `before` is null while the rules are the baseline's. */
  workshopOdds: [Of & { scene: BenchScene; baseline: Baseline }, { before: Weighed | null; after: Weighed } | null]
  workshopRoll: [Of & { scene: BenchScene }, Line[]]
  /** Makes the rules as they are now the bench's "before". */
  workshopPin: [Of, null]
  workshopPlay: [Of, AppView]
}

export type WorkshopNotice = { kind: 'ruleFilesChanged' }

const of = z.strictObject({ ruleset: z.string() })
const drafts = of.extend({
  drafts: z.array(z.strictObject({ file: z.string(), from: z.string().nullable(), text: z.string() })),
})
const pairs = z.array(z.tuple([z.string(), z.string()]))
const scene = of.extend({
  scene: z.strictObject({
    action: z.string(),
    actor: z.string(),
    target: z.string(),
    inputs: pairs,
    answers: pairs,
    options: pairs,
    encounter: z.boolean(),
  }),
})

export const workshopSchemas: SchemasOf<WorkshopRequests> = {
  workshopShelf: nothing,
  workshopCreate: z.strictObject({ kind: z.enum(['game', 'addOn', 'copy']), from: z.string().nullable() }),
  workshopTrash: of,
  workshopShowFolder: of,
  workshopRead: of,
  workshopKeep: drafts,
  workshopSave: drafts,
  workshopHasUnsaved: of,
  workshopSaveKept: of,
  workshopAddFile: of.extend({ name: z.string() }),
  workshopRenameFile: of.extend({ file: z.string(), name: z.string() }),
  workshopTrashFile: of.extend({ file: z.string() }),
  workshopCheck: of,
  workshopReplacement: of.extend({ file: z.string(), start: z.int() }),
  workshopExamples: of,
  workshopOdds: scene.extend({ baseline: z.enum(['opened', 'base']) }),
  workshopRoll: scene,
  workshopPin: of,
  workshopPlay: of,
}
