import { z } from 'zod'
import { MOMENTS, type Moment } from '../../dsl/syntax/keywords'
import type { World } from '../../engine/world'

export const id = z.string()
export const int = z.int()
export const textSchema = z.object({ en: z.string(), ru: z.string() })
export const storedSchema = z.union([int, z.boolean(), z.string(), z.null()])
export const keyed = <Value extends z.ZodType>(value: Value): z.ZodMap<z.ZodString, Value> => z.map(z.string(), value)

const ending = z.discriminatedUnion('by', [
  z.object({ by: z.literal('clock'), at: int }),
  z.object({
    by: z.literal('moment'),
    moment: z.union([z.enum(Object.keys(MOMENTS) as Moment[]), z.templateLiteral(['@', z.string()])]),
    of: id.nullable(),
    left: int,
  }),
])

export const heldMarkSchema = z.object({
  id,
  source: id.nullable(),
  note: textSchema.nullable(),
  ending: ending.nullable(),
  late: z.object({ clock: int, isNew: z.boolean() }).optional(),
})

const labelled = z.object({ id, label: textSchema })
const valued = labelled.extend({ value: storedSchema, member: z.literal(true).optional() })
const keptItem = labelled.extend({
  kind: z.literal('item'),
  key: id,
  definition: id.nullable(),
  name: z.string().nullable(),
})
const keptItemValue = valued.extend({ kind: z.literal('itemValue'), key: id })
const kept = z.discriminatedUnion('kind', [
  valued.extend({ kind: z.literal('value'), instead: int.optional() }),
  labelled.extend({ kind: z.literal('mark'), key: id, mark: heldMarkSchema.omit({ id: true }) }),
  keptItem,
  keptItemValue,
  labelled.extend({ kind: z.literal('held'), key: id }),
  labelled.extend({ kind: z.literal('answer'), value: id }),
  labelled.extend({ kind: z.literal('side'), instead: id.optional() }),
  labelled.extend({ kind: z.literal('template') }),
])
export const keptByCampaignSchema = z.discriminatedUnion('kind', [
  valued.extend({ kind: z.literal('option') }),
  keptItem,
  keptItemValue,
  labelled.extend({ kind: z.literal('drawn'), card: id, count: int }),
  labelled.extend({ kind: z.literal('member'), prepared: id, count: int, hidden: z.boolean(), round: int.optional() }),
])

export const itemSchema = z.object({
  kind: id,
  definition: id.nullable(),
  name: z.string().nullable(),
  values: keyed(storedSchema),
})

export const characterSchema = z.object({
  id,
  name: z.string(),
  template: id.nullable(),
  side: id,
  gone: z.boolean(),
  values: keyed(int),
  fields: keyed(storedSchema),
  marks: keyed(heldMarkSchema),
  items: keyed(itemSchema),
  held: keyed(id),
  notes: z.string(),
  answers: keyed(id),
  realDice: z.boolean(),
  kept: z.array(kept).optional(),
})

export const combatantSchema = z.object({ initiative: int, actionsLeft: int, startedIn: int, endedIn: int })

export const worldSchema: z.ZodType<World> = z
  .object({
    characters: keyed(characterSchema),
    things: keyed(itemSchema),
    made: int,
    encounter: z
      .object({
        round: int,
        order: z.array(id),
        combatants: keyed(combatantSchema),
        turn: id.nullable(),
        givenUp: id.optional(),
      })
      .nullable(),
    clock: int,
    options: keyed(storedSchema),
  })
  .refine(
    ({ characters, encounter }) =>
      !encounter || encounter.order.every((who) => characters.has(who) && encounter.combatants.has(who)),
  )
