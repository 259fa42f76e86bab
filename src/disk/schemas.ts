import { z } from 'zod'
import type { Campaign, Entry } from '../campaign/campaign'
import { audienceSchema, commandSchema } from '../campaign/command'
import type { Notebook } from '../campaign/notebook'
import { newSharing, sharingSchema } from '../campaign/sharing'
import { MOMENTS, type Moment } from '../dsl/syntax/keywords'
import type { GameEvent } from '../engine/events'
import type { World } from '../engine/world'
import { changeOfVeil, withSecretsVeiled } from './first-release'
import { formatSchema } from './json'

const id = z.string()
const int = z.int()
const text = z.object({ en: z.string(), ru: z.string() })
const stored = z.union([int, z.boolean(), z.string(), z.null()])
const keyed = <Value extends z.ZodType>(value: Value): z.ZodMap<z.ZodString, Value> => z.map(z.string(), value)

const ending = z.discriminatedUnion('by', [
  z.object({ by: z.literal('clock'), at: int }),
  z.object({ by: z.literal('moment'), moment: z.enum(Object.keys(MOMENTS) as Moment[]), of: id.nullable(), left: int }),
])

const heldMark = z.object({ id, source: id.nullable(), note: text.nullable(), ending: ending.nullable() })

const labelled = z.object({ id, label: text })
const kept = z.discriminatedUnion('kind', [
  labelled.extend({ kind: z.literal('value'), value: stored, instead: int.optional() }),
  labelled.extend({ kind: z.literal('mark'), key: id, mark: heldMark.omit({ id: true }) }),
  labelled.extend({ kind: z.literal('item'), key: id, definition: id.nullable(), name: z.string().nullable() }),
  labelled.extend({ kind: z.literal('itemValue'), key: id, value: stored }),
  labelled.extend({ kind: z.literal('held'), key: id }),
  labelled.extend({ kind: z.literal('answer'), value: id }),
  labelled.extend({ kind: z.literal('side'), instead: id.optional() }),
  labelled.extend({ kind: z.literal('template') }),
])
const keptByCampaign = z.discriminatedUnion('kind', [
  labelled.extend({ kind: z.literal('option'), value: stored }),
  labelled.extend({ kind: z.literal('member'), prepared: id, count: int, hidden: z.boolean() }),
])

const item = z.object({ kind: id, definition: id.nullable(), name: z.string().nullable(), values: keyed(stored) })

const character = z.object({
  id,
  name: z.string(),
  template: id.nullable(),
  side: id,
  gone: z.boolean(),
  values: keyed(int),
  fields: keyed(stored),
  marks: keyed(heldMark),
  items: keyed(item),
  held: keyed(id),
  notes: z.string(),
  answers: keyed(id),
  realDice: z.boolean(),
  kept: z.array(kept).optional(),
})

const combatant = z.object({ initiative: int, actionsLeft: int, startedIn: int, endedIn: int })

const world: z.ZodType<World> = z
  .object({
    characters: keyed(character),
    encounter: z
      .object({ round: int, order: z.array(id), combatants: keyed(combatant), turn: id.nullable() })
      .nullable(),
    clock: int,
    options: keyed(stored),
  })
  .refine(
    ({ characters, encounter }) =>
      !encounter || encounter.order.every((who) => characters.has(who) && encounter.combatants.has(who)),
  )

const who = z.object({ id, name: z.string() })
const segments = z.array(z.union([z.string(), int, who]))
const phrase = z.object({ en: segments, ru: segments })
const parts = z.array(z.object({ label: text.nullable(), value: int, of: id.optional() }))
const verdict = z.object({ degree: id, label: text, passed: z.boolean(), margin: int.nullable() })
const rolled = z.object({
  total: int,
  typed: z.boolean(),
  thrown: z.array(z.object({ dice: z.string(), faces: z.array(z.object({ value: int, counts: z.boolean() })) })),
})
const seen = z.object({ audience: audienceSchema })
const theirs = seen.extend({ who: who.nullable() })

const event: z.ZodType<GameEvent> = z.discriminatedUnion('kind', [
  theirs.extend({
    kind: z.literal('roll'),
    ...rolled.shape,
    label: phrase.nullable(),
    dice: z.string(),
    diceParts: parts,
    target: z.object({ value: int, parts }).nullable(),
    note: phrase.nullable(),
    verdict: verdict.nullable(),
    comment: z.string().optional(),
  }),
  theirs.extend({ kind: z.literal('recount'), of: int, before: int, after: int, verdict }),
  theirs.extend({
    kind: z.literal('action'),
    label: text,
    targets: z.array(who),
    inputs: z.array(z.object({ label: text, value: text })),
  }),
  theirs.extend({ kind: z.literal('answer'), prompt: phrase, answer: phrase, written: z.boolean() }),
  theirs.extend({ kind: z.literal('change'), label: text, before: z.union([int, text]), after: z.union([int, text]) }),
  seen.extend({ kind: z.literal('mark'), who, label: text, gained: z.boolean(), note: text.nullable() }),
  seen.extend({ kind: z.literal('item'), who, label: text, gained: z.boolean() }),
  seen.extend({ kind: z.literal('say'), phrase }),
  seen.extend({ kind: z.literal('override'), phrase }),
  seen.extend({ kind: z.literal('note'), text }),
  seen.extend({
    kind: z.literal('heading'),
    scale: z.enum(['session', 'encounter', 'round', 'turn', 'time', 'summary']),
    phrase,
  }),
])

const givenAnswer = z.object({
  question: z.string(),
  answer: z.union([z.string(), rolled]),
  label: text.optional(),
  posted: z
    .object({ rolls: z.array(id), lines: z.array(z.string()), comment: z.string(), reading: text.nullable() })
    .optional(),
})

const waiting = z.object({
  id: int,
  command: commandSchema,
  answers: z.array(givenAnswer),
  round: int.nullable(),
  clock: int,
})

const stamped = z.object({ id: int, time: z.string() })
const change = z.object({ path: z.array(z.string()), before: z.unknown().optional(), after: z.unknown().optional() })

const entry: z.ZodType<Entry> = z.discriminatedUnion('kind', [
  stamped.extend({
    kind: z.literal('command'),
    previous: int.nullable(),
    events: z.array(event),
    changes: z.array(change.transform(changeOfVeil)),
    hidden: z.array(id),
    lost: z.literal(true).optional(),
  }),
  stamped.extend({ kind: z.literal('undo'), of: int, previous: int.nullable() }),
  stamped.extend({ kind: z.literal('redo'), of: int }),
  stamped.extend({
    kind: z.literal('copy'),
    previous: int.nullable(),
    number: int,
    until: int,
    sharing: sharingSchema,
    waiting: z.array(waiting),
  }),
])

const layer = z.object({ shown: z.union([stored, heldMark, item]).optional(), entry: int, to: z.array(id).optional() })

const amendments = keyed(
  z.object({
    struck: z.literal(true).optional(),
    text: z.string().optional(),
    audience: audienceSchema.optional(),
  }),
)

const notebook: z.ZodType<Notebook> = z
  .object({
    hidden: keyed(z.literal(true)),
    secrets: keyed(int).optional(),
    veiled: keyed(layer.extend({ earlier: z.array(layer).optional() })),
    sessions: keyed(z.object({ name: z.string(), last: int.nullable() })).default(() => new Map()),
    amendments,
    bestiary: keyed(character),
    prepared: keyed(
      z.object({ name: z.string(), members: z.array(z.object({ template: id, count: int, hidden: z.boolean() })) }),
    ),
    posted: keyed(z.object({ who: id, line: z.string(), spent: z.boolean() })).default(() => new Map()),
  })
  .transform(withSecretsVeiled)

const digest = z.string().regex(/^[0-9a-f]+$/)

const campaign: z.ZodType<Campaign> = z.object({
  name: z.string(),
  state: z.object({ rules: digest, world, notebook, kept: z.array(keptByCampaign).optional() }),
  waiting: z.array(waiting),
  serial: int,
  logLength: int,
  undo: int.nullable(),
  redo: int.nullable(),
  sharing: sharingSchema.default(newSharing),
  lastCopy: int.nullable().default(null),
})

const file = z.object({ format: formatSchema })

/** As much of a campaign's document as a list of campaigns needs. */
export const summarySchema = file.extend({
  game: text,
  savedAt: z.iso.datetime(),
  campaign: z.object({ name: z.string() }),
})

export const documentSchema = summarySchema
  .extend({
    campaign,
    /** The last entry of the newest closed part of the log. Older saves list every part. */
    parts: z.array(int),
    tail: z.array(entry),
    /** The digests of the files that hold its older amendments. */
    shelves: z.array(digest).optional(),
  })
  .refine((document) => (document.parts.at(-1) ?? 0) + document.tail.length === document.campaign.logLength)

export const partSchema = file.extend({ entries: z.array(entry) })

export const shelfSchema = file.extend({ amendments })

export const settingsSchema = file.extend({
  /** Null follows the system. */
  language: z.enum(['en', 'ru']).nullable(),
  theme: z.enum(['dark', 'light']),
  /** The campaign to open at the next start. */
  campaign: id.nullable(),
  zoom: z.number().min(0.5).max(3),
  window: z.object({ x: int, y: int, width: int, height: int, maximized: z.boolean() }).nullable(),
})

export {
  campaign as campaignSchema,
  character as characterSchema,
  entry as entrySchema,
  stored as storedSchema,
  text as textSchema,
}

export type CampaignDocument = z.infer<typeof documentSchema>
export type Settings = z.infer<typeof settingsSchema>
