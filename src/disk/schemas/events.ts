import { z } from 'zod'
import { audienceSchema, pictureSchema } from '../../campaign/command'
import { TINTS } from '../../dsl/dice/tints'
import type { GameEvent } from '../../engine/events'
import { id, int, textSchema } from './world'

const ids = z.array(id)
const rests = ids.optional()

const who = z.object({ id, name: z.string() })
const segments = z.array(
  z.union([
    z.string(),
    int,
    who,
    z.object({ text: z.union([z.string(), int]), rests: ids, otherwise: z.string().optional() }),
  ]),
)
const phrase = z.object({ en: segments, ru: segments })
const parts = z.array(
  z.object({ label: phrase.nullable(), value: int, shapes: z.enum(['count', 'sides']).optional(), rests }),
)
const verdict = z.object({
  degree: id,
  label: textSchema,
  passed: z.boolean(),
  margin: int.nullable(),
  unlikely: z.literal(true).optional(),
  readings: z.array(z.object({ label: textSchema, value: int, rests })).optional(),
  rests,
})

const flag = z.literal(true).optional()
const face = z.object({ value: int, counts: z.boolean(), title: textSchema.optional(), extra: flag, replaced: flag })

export const rolledSchema = z.object({
  total: int,
  typed: z.boolean(),
  called: z.literal(true).optional(),
  thrown: z.array(z.object({ dice: z.string(), faces: z.array(face), colour: z.string().optional() })),
})

const theirs = z.object({ who: who.nullable() })
const end = z.union([int, textSchema])

const happened = z.discriminatedUnion('kind', [
  theirs.extend({
    kind: z.literal('roll'),
    ...rolledSchema.shape,
    forPlayer: flag,
    label: phrase.nullable(),
    dice: z.string(),
    diceParts: parts,
    diceRests: rests,
    target: z.object({ value: int, parts, rests }).nullable(),
    note: phrase.nullable(),
    verdict: verdict.nullable(),
    titles: z.array(z.object({ id, label: textSchema, tint: z.enum(TINTS) })).optional(),
    totalless: flag,
    drawn: flag,
    place: int.optional(),
    replaces: int.optional(),
    comment: z.string().optional(),
    commentRests: rests,
  }),
  theirs.extend({ kind: z.literal('recount'), of: int, before: int, after: int, verdict }),
  theirs.extend({
    kind: z.literal('action'),
    label: textSchema,
    targets: z.array(who),
    inputs: z.array(z.object({ label: textSchema, value: textSchema, rests })),
  }),
  theirs.extend({ kind: z.literal('answer'), prompt: phrase, answer: phrase, written: z.boolean() }),
  theirs.extend({
    kind: z.literal('change'),
    label: textSchema,
    before: end,
    after: end,
    overt: flag,
    bookkeeping: flag,
    toward: who.optional(),
  }),
  z.object({
    kind: z.literal('mark'),
    who,
    label: textSchema,
    gained: z.boolean(),
    note: textSchema.nullable(),
    copies: z.tuple([int, int]).optional(),
    trait: flag,
    bookkeeping: flag,
  }),
  theirs.extend({ kind: z.literal('item'), label: textSchema, gained: z.boolean(), bookkeeping: flag }),
  z.object({ kind: z.literal('say'), phrase, outcome: flag }),
  z.object({ kind: z.literal('arrival'), newcomers: z.array(who).min(1), fighting: z.boolean() }),
  z.object({ kind: z.literal('override'), phrase }),
  z.object({ kind: z.literal('note'), text: textSchema, picture: pictureSchema.optional() }),
  z.object({
    kind: z.literal('heading'),
    scale: z.enum(['session', 'encounter', 'round', 'turn', 'time', 'summary']),
    phrase,
    optional: z.literal(true).optional(),
  }),
])

export const eventSchema: z.ZodType<GameEvent> = happened.and(
  z.object({
    audience: audienceSchema,
    seems: z.array(z.object({ audience: audienceSchema, as: happened })).optional(),
    among: ids.optional(),
    rests,
    aside: z.literal(true).optional(),
  }),
)
