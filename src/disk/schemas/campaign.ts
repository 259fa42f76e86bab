import { z } from 'zod'
import type { Campaign, Entry } from '../../campaign/campaign'
import { audienceSchema, commandSchema, memberSchema, pictureSchema, playSchema } from '../../campaign/command'
import { forumSchema } from '../../campaign/forum-settings'
import type { State } from '../../campaign/state'
import { LANGUAGES } from '../../messages/text'
import { eventSchema, rolledSchema } from './events'
import {
  characterSchema,
  combatantSchema,
  heldMarkSchema,
  id,
  int,
  itemSchema,
  keptByCampaignSchema,
  keyed,
  storedSchema,
  textSchema,
  worldSchema,
} from './world'

export const digestSchema = z.string().regex(/^[0-9a-f]+$/)

const givenAnswer = z.object({
  question: z.string(),
  answer: z.union([z.string(), rolledSchema]),
  label: textSchema.optional(),
  forPlayer: z.literal(true).optional(),
  posted: z
    .object({
      rolls: z.array(id),
      lines: z.array(z.string()),
      comment: z.string(),
      reading: textSchema.nullable(),
      private: z.boolean().optional(),
    })
    .optional(),
})

const snapshots = z.array(z.object({ answers: int, cast: z.array(characterSchema), except: z.array(z.string()) }))

const waiting = z.object({
  id: int,
  command: playSchema,
  answers: z.array(givenAnswer),
  round: int.nullable(),
  clock: int,
  turn: id.nullable().optional(),
  snapshots: snapshots.optional(),
  paid: z.literal(true).optional(),
})

const newcomer = z.object({ sheet: characterSchema, hidden: z.boolean(), seen: characterSchema.optional() })

const command = z.union([
  commandSchema,
  z.object({ kind: z.literal('mend'), entry: int, answer: int.nullable(), given: z.array(givenAnswer) }),
  z.object({ kind: z.literal('revise'), revision: digestSchema, whole: z.boolean(), summary: textSchema }),
  z.object({
    kind: z.literal('import'),
    newcomers: z.array(newcomer),
    to: z.enum(['templates', 'cast', 'encounter']),
    remarks: z.array(textSchema),
  }),
  z.object({
    kind: z.literal('changeRules'),
    rules: digestSchema,
    moves: keyed(id.nullable()),
    summary: z.array(textSchema),
  }),
])

const played = z.object({
  answers: z.array(givenAnswer),
  serial: int,
  timing: z.enum(['strict', 'overridden', 'lenient', 'free', 'paid']),
  language: z.enum(LANGUAGES),
  held: keyed(int),
  foeNumbers: z.boolean(),
  lines: int,
  snapshots: snapshots.optional(),
  delay: z.object({ began: z.object({ clock: int, round: int, turn: id.nullable() }), isLast: z.boolean() }).optional(),
  deferred: z.array(int).optional(),
})

const stamped = z.object({ id: int, time: z.string() })
const changes = z.array(
  z.object({ path: z.array(z.string()), before: z.unknown().optional(), after: z.unknown().optional() }),
)

export const entrySchema: z.ZodType<Entry> = z.discriminatedUnion('kind', [
  stamped.extend({
    kind: z.literal('command'),
    previous: int.nullable(),
    command: command.nullable(),
    played: played.optional(),
    events: z.array(eventSchema),
    changes,
    retellings: keyed(
      z.object({
        events: z.array(eventSchema),
        before: changes,
        after: changes,
        mended: z.object({ before: changes, after: changes, played: played.optional() }).optional(),
      }),
    ).optional(),
    tray: z.object({ added: z.array(waiting), removed: z.array(waiting) }).optional(),
    lost: z.literal(true).optional(),
  }),
  stamped.extend({ kind: z.literal('undo'), of: int, previous: int.nullable() }),
  stamped.extend({ kind: z.literal('redo'), of: int }),
  stamped.extend({
    kind: z.literal('copy'),
    previous: int.nullable(),
    number: int,
    until: int,
    forum: forumSchema,
    waiting: z.array(waiting),
  }),
])

const falseValue = z.object({
  shown: z
    .union([storedSchema, characterSchema, heldMarkSchema, itemSchema, combatantSchema.extend({ place: int })])
    .optional(),
  to: z.array(id).optional(),
  causes: z.array(z.object({ origins: z.array(z.string()), by: int.optional() })).optional(),
  entry: int.optional(),
})

export const amendmentsSchema = keyed(
  z.object({
    struck: z.literal(true).optional(),
    text: z.string().optional(),
    concealed: z.object({ all: audienceSchema.optional(), lines: keyed(audienceSchema).optional() }).optional(),
    retold: int.optional(),
    mended: int.optional(),
    revealed: audienceSchema.optional(),
    audience: audienceSchema.optional(),
  }),
)

export const stateSchema: z.ZodType<State> = z.object({
  rules: digestSchema,
  world: worldSchema,
  hidden: keyed(z.enum(['unmet', 'met', 'offstage'])),
  secrets: keyed(falseValue.extend({ earlier: z.array(falseValue).optional() })),
  amendments: amendmentsSchema,
  sessions: keyed(z.object({ name: z.string(), last: int.nullable() })),
  bestiary: keyed(characterSchema),
  prepared: keyed(z.object({ name: z.string(), members: z.array(memberSchema) })),
  reinforcements: z.array(memberSchema).optional(),
  npcs: keyed(z.boolean()).default(() => new Map()),
  portraits: keyed(pictureSchema).default(() => new Map()),
  notebook: keyed(digestSchema).default(() => new Map()),
  onShow: z.object({ entry: int, title: z.string() }).optional(),
  posted: keyed(
    z.object({
      who: id,
      line: z.string(),
      spent: z.boolean(),
      period: z.string().optional(),
      aim: z.object({ purposes: z.array(textSchema), targets: z.array(id), doubtful: z.boolean() }).optional(),
      private: z.literal(true).optional(),
    }),
  ),
  posts: keyed(z.object({ period: z.string(), text: z.string(), absent: z.boolean() })).default(() => new Map()),
  kept: z.array(keptByCampaignSchema).optional(),
})

export const campaignSchema: z.ZodType<Campaign> = z.object({
  name: z.string(),
  state: stateSchema,
  waiting: z.array(waiting),
  serial: int,
  logLength: int,
  undo: int.nullable(),
  redo: int.nullable(),
  forum: forumSchema,
  audience: audienceSchema,
  lastCopy: int.nullable(),
})
