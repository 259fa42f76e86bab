import { z } from 'zod'
import type { Character } from '../engine/world'
import type { Localised } from '../messages/text'
import type { GivenAnswer, Waiting } from './campaign'
import { forumSchema, type ForumSettings } from './forum-settings'

const id = z.string()
const ids = z.array(id)
/** Words as typed. They are read, and refused with a reason, when the command runs. */
const typed = z.string()

const unit = z.enum(['round', 'minute', 'hour', 'day'])
const lasts = z.object({ amount: typed, unit })

export const audienceSchema = z.union([z.enum(['all', 'gm']), ids.min(1)])

/** The name of a picture's file: its digest and its type. */
export const pictureSchema = z.string().regex(/^[0-9a-f]{32}\.(?:png|jpg|gif|webp)$/)

const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['name', 'side', 'notes']), value: typed }),
  z.object({ kind: z.enum(['stat', 'field']), id, value: typed }),
  z.object({ kind: z.literal('addSkill'), group: id, name: typed }),
  z.object({ kind: z.literal('removeSkill'), id }),
  z.object({ kind: z.literal('gain'), id, note: typed, lasts: lasts.optional() }),
  z.object({ kind: z.literal('ownCondition'), name: typed, lasts: lasts.optional() }),
  z.object({ kind: z.literal('markNote'), key: id, note: typed }),
  z.object({ kind: z.enum(['lose', 'dropItem']), key: id }),
  z.object({ kind: z.literal('addItem'), id }),
  z.object({ kind: z.literal('makeItem'), itemKind: id, name: typed }),
  z.object({ kind: z.literal('itemValue'), key: id, id, value: typed }),
  z.object({ kind: z.literal('hold'), slot: id, key: id.nullable() }),
  z.object({ kind: z.literal('standingAnswer'), question: id, answer: id.nullable() }),
  z.object({ kind: z.literal('realDice'), on: z.boolean() }),
])

const sceneEditSchema = z.discriminatedUnion('kind', [
  /** `id` is a kind of thing, or one that the rules define. With no name it has its title. */
  z.object({ kind: z.literal('add'), id, name: typed }),
  z.object({ kind: z.literal('clock'), name: typed, size: typed }),
  /** `due` is a time of day, or a span from now. */
  z.object({ kind: z.literal('alarm'), name: typed, due: typed }),
  z.object({ kind: z.literal('name'), key: id, value: typed }),
  z.object({ kind: z.literal('value'), key: id, id, value: typed }),
  z.object({ kind: z.literal('remove'), key: id }),
  z.object({ kind: z.literal('shuffle'), deck: id }),
])

export const plannedSchema = z.object({ action: id, actors: ids, targets: ids, inputs: z.array(z.tuple([id, typed])) })

const manner = {
  /** Go ahead out of turn or over budget. */
  override: z.boolean(),
  /** Ask for each roll instead of making it. */
  realDice: z.boolean(),
}

export const memberSchema = z.object({ template: id, count: z.int(), hidden: z.boolean(), round: z.int().optional() })

/** A row's words may have dice among them, and `then` has the places of the tables that it leads to. */
const tableSchema = z.object({
  title: typed,
  dice: typed,
  rows: z.array(
    z.object({
      from: z.int(),
      to: z.int(),
      words: z.array(z.union([typed, z.object({ dice: typed })])),
      then: z.array(z.int()),
    }),
  ),
})

/** Whoever has one given rolls none. */
const initiative = z.array(z.tuple([id, typed])).optional()
const editing = z.object({ kind: z.literal('edit'), who: id, edit: editSchema })
const removing = z.object({ kind: z.literal('remove'), who: id })
const passing = lasts.extend({
  kind: z.literal('passTime'),
  /** Alarms go off on the way, and do not stop it. */
  whole: z.boolean().optional(),
})

const runSchema = z.discriminatedUnion('kind', [
  plannedSchema.extend({ kind: z.literal('act'), ...manner }),
  /** Each actor has the target at the same place in `targets`. With `wholeTurns` they spend all their actions, and end their turns. */
  plannedSchema.extend({ kind: z.literal('mob'), wholeTurns: z.boolean(), ...manner }),
  z.object({ kind: z.literal('startEncounter'), cast: ids, initiative }),
  z.object({ kind: z.literal('initiative'), who: id, value: typed }),
  z.object({ kind: z.literal('startPrepared'), id, initiative }),
  z.object({ kind: z.literal('endTurn'), who: id.nullable() }),
  z.object({ kind: z.literal('delay'), who: id, after: id }),
  z.object({ kind: z.enum(['endEncounter', 'nextDay', 'demo']) }),
  z.object({ kind: z.enum(['join', 'leave']), who: id }),
  removing,
  z.object({ kind: z.literal('reorder'), who: id, place: z.int() }),
  passing,
  /** `words` are values, traits and conditions, as on the command line. */
  z.object({
    kind: z.literal('add'),
    template: id.nullable(),
    count: z.int().min(1),
    hidden: z.boolean().optional(),
    npc: z.boolean().optional(),
    words: typed.optional(),
  }),
  editing,
  /** One entry, and one step of undo. */
  z.object({ kind: z.literal('several'), steps: z.array(z.union([editing, removing, passing])).min(1) }),
  /** Either end is a character, the scene for the party's stash, or null for nobody. Money has no name. */
  z.object({
    kind: z.literal('give'),
    from: id.nullable(),
    to: id.nullable(),
    what: z.union([z.object({ key: id }), z.object({ name: typed.nullable(), count: typed })]),
  }),
  z.object({ kind: z.literal('rollTable'), tables: z.array(tableSchema).min(1), realDice: z.boolean().optional() }),
  /** Narration and pictures, which also go on the players' screen. */
  z.object({
    kind: z.literal('show'),
    title: typed,
    parts: z.array(z.object({ text: typed, picture: pictureSchema.optional() })).min(1),
  }),
  z.object({ kind: z.literal('editScene'), edit: sceneEditSchema }),
  z.object({ kind: z.literal('option'), id, value: typed }),
  z.object({ kind: z.literal('roll'), text: typed, realDice: z.boolean().optional() }),
  /** With `before`, it is told just before that entry, though it is written after it. */
  z.object({ kind: z.literal('note'), text: typed, before: z.int().min(1).optional() }),
])

/** A command that the rules carry out, and that may stop at a question. */
export const playSchema = runSchema.and(z.object({ audience: audienceSchema.optional() }))

/** A secret by the fact that it is about, or by the entry or the line that keeps it. */
const secretSchema = z.union([
  z.strictObject({ fact: id }),
  z.strictObject({ entry: z.int(), line: z.int().optional() }),
])

/** A waiting action, and the identity of the question that the GM was shown: null when it only has to be finished. */
const shown = { waiting: z.int(), question: id.nullable() }

/** What the GM says that a posted roll is for: purposes by their English titles, and characters. */
const correctionSchema = z.object({ purposes: ids, targets: ids })

const instantSchema = z.discriminatedUnion('kind', [
  /** For a roll, null has the console throw the dice. */
  z.object({ kind: z.literal('answer'), ...shown, reply: typed.nullable() }),
  /** `rolls` are queued rolls that the question offered together. */
  z.object({ kind: z.literal('answerWithRolls'), ...shown, rolls: ids }),
  z.object({ kind: z.literal('resume'), waiting: z.int() }),
  z.object({ kind: z.literal('cancel'), waiting: z.int() }),
  z.object({ kind: z.literal('undo') }),
  z.object({ kind: z.literal('redo') }),
  z.object({ kind: z.literal('strike'), entry: z.int() }),
  z.object({ kind: z.literal('rewrite'), entry: z.int(), text: typed }),
  z.object({ kind: z.literal('reveal'), secret: secretSchema, to: z.union([z.literal('all'), ids.min(1)]) }),
  /** `line` is a place among the entry's events; with none, it is the whole entry. */
  z.object({
    kind: z.literal('conceal'),
    entry: z.int(),
    line: z.int().optional(),
    to: z.union([z.literal('gm'), ids.min(1)]),
  }),
  z.object({ kind: z.literal('hide'), who: id, hidden: z.boolean() }),
  z.object({ kind: z.literal('npc'), who: id, on: z.boolean() }),
  z.object({ kind: z.literal('portrait'), who: id, picture: pictureSchema.nullable() }),
  z.object({ kind: z.literal('takeDown') }),
  z.object({ kind: z.literal('keepTemplate'), who: id }),
  /** One of the game's own templates is copied to the GM's first. */
  z.object({ kind: z.literal('editTemplate'), id, edit: editSchema.nullable() }),
  z.object({ kind: z.literal('dropTemplate'), id }),
  z.object({ kind: z.literal('dropPrepared'), id }),
  /** With no id, a new one. */
  z.object({
    kind: z.literal('prepare'),
    id: id.nullable(),
    name: typed,
    members: z.array(memberSchema),
  }),
  z.object({ kind: z.literal('startSession'), name: typed }),
  z.object({ kind: z.literal('renameSession'), number: z.int(), name: typed }),
  z.object({ kind: z.literal('endSession') }),
  /** `skip` and `aims` go by places among the rolls that were read: those that the GM leaves out, and has corrected. */
  z.object({
    kind: z.literal('paste'),
    who: id,
    text: typed,
    skip: z.array(z.int()),
    aims: z.array(z.tuple([z.int(), correctionSchema])).optional(),
    dropLeftovers: z.boolean(),
  }),
  z.object({ kind: z.literal('aimRoll'), roll: id, aim: correctionSchema }),
  /** While it is on, and for this round at most, the console rolls for a player. */
  z.object({ kind: z.literal('absent'), who: id, on: z.boolean() }),
  z.object({ kind: z.literal('dropRolls'), who: id, rolls: ids }),
  z.object({ kind: z.literal('withdrawCopy'), number: z.int() }),
  z.object({ kind: z.literal('setForum'), forum: forumSchema }),
  z.object({ kind: z.literal('setAudience'), to: audienceSchema }),
  z.object({ kind: z.literal('rename'), name: typed }),
])

/** The commands that a window may give as they are. */
export const commandSchema = z.union([playSchema, instantSchema])

export type WindowCommand = z.infer<typeof commandSchema>
export type PlayCommand = z.infer<typeof playSchema>

/** Where imported characters go: among the GM's templates, into the cast, or into the running encounter as well. */
export type Destination = 'templates' | 'cast' | 'encounter'

export interface Newcomer {
  sheet: Character
  hidden: boolean
  /** As the players believe them to be, if that is not how they are. */
  seen?: Character | undefined
}

/** Everything that can be done to a campaign. The last few are made by the app, from files, dialogs and the clipboard. */
export type Command =
  | WindowCommand
  | { kind: 'import'; newcomers: Newcomer[]; to: Destination; remarks: Localised[] }
  /** `moves` says where each thing goes that the new rules no longer name. */
  | { kind: 'changeRules'; rules: string; moves: Map<string, string | null>; summary: Localised[] }
  | { kind: 'mend'; entry: number; answer: number | null; given: GivenAnswer[] }
  /** A `whole` revision of the notebook needs none before it. */
  | { kind: 'revise'; revision: string; whole: boolean; summary: Localised }
  | { kind: 'copy'; until: number; forum: ForumSettings; waiting: Waiting[] }

export const isPlayCommand = (command: Command): command is PlayCommand =>
  runSchema.options.some(({ shape }) => shape.kind.safeParse(command.kind).success)

export type CorrectedAim = z.infer<typeof correctionSchema>
export type Edit = z.infer<typeof editSchema>
export type SceneEdit = z.infer<typeof sceneEditSchema>
export type RandomTable = z.infer<typeof tableSchema>
export type PlannedAction = z.infer<typeof plannedSchema>

/** Whether it moves the turn or the clock. Two of those cannot wait at once: the second would have nothing to start from. */
export const movesTime = (command: Command): boolean =>
  command.kind === 'several'
    ? command.steps.some(movesTime)
    : ['startEncounter', 'startPrepared', 'delay', 'endTurn', 'endEncounter', 'nextDay', 'passTime'].includes(
        command.kind,
      )

export type CommandOf<Kind extends Command['kind']> = Command & { kind: Kind }
