import { z } from 'zod'

const id = z.string()
const ids = z.array(id)
/** Words as typed. They are read, and refused with a reason, when the command runs. */
const typed = z.string()

const unit = z.enum(['round', 'minute', 'hour', 'day'])
const lasts = z.object({ amount: typed, unit })

export const audienceSchema = z.union([z.enum(['all', 'gm']), ids.min(1)])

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

export const plannedSchema = z.object({ action: id, actors: ids, targets: ids, inputs: z.array(z.tuple([id, typed])) })

const manner = {
  /** Go ahead out of turn or over budget. */
  override: z.boolean(),
  /** Ask for each roll instead of making it. */
  realDice: z.boolean(),
}

const playSchema = z.discriminatedUnion('kind', [
  plannedSchema.extend({ kind: z.literal('act'), ...manner }),
  /** Each actor has the target at the same place in `targets`. With `wholeTurns` they spend all their actions, and end their turns. */
  plannedSchema.extend({ kind: z.literal('mob'), wholeTurns: z.boolean(), ...manner }),
  z.object({ kind: z.literal('startEncounter'), cast: ids }),
  z.object({ kind: z.literal('startPrepared'), id }),
  z.object({ kind: z.literal('endTurn'), who: id.nullable() }),
  z.object({ kind: z.literal('delay'), who: id, after: id }),
  z.object({ kind: z.enum(['endEncounter', 'nextDay', 'demo']) }),
  z.object({ kind: z.enum(['join', 'leave', 'remove']), who: id }),
  z.object({ kind: z.literal('reorder'), who: id, place: z.int() }),
  lasts.extend({ kind: z.literal('passTime') }),
  /** `words` are values, traits and conditions, as on the command line. */
  z.object({
    kind: z.literal('add'),
    template: id.nullable(),
    count: z.int().min(1),
    hidden: z.boolean().optional(),
    words: typed.optional(),
  }),
  z.object({ kind: z.literal('edit'), who: id, edit: editSchema }),
  z.object({ kind: z.literal('option'), id, value: typed }),
  z.object({ kind: z.literal('roll'), text: typed, realDice: z.boolean().optional() }),
  z.object({ kind: z.literal('note'), text: typed }),
  z.object({ kind: z.literal('strike'), entry: z.int() }),
  z.object({ kind: z.literal('rewrite'), entry: z.int(), text: typed }),
  z.object({ kind: z.literal('reveal'), entry: z.int(), to: audienceSchema }),
  z.object({ kind: z.literal('hide'), who: id, hidden: z.boolean() }),
  z.object({ kind: z.literal('keepTemplate'), who: id }),
  z.object({ kind: z.enum(['dropTemplate', 'dropPrepared']), id }),
  /** With no id, a new one. */
  z.object({
    kind: z.literal('prepare'),
    id: id.nullable(),
    name: typed,
    members: z.array(z.object({ template: id, count: z.int(), hidden: z.boolean() })),
  }),
])

/** Everything that a GM can do to a campaign. Each is one transaction, one entry in the log and one step of undo. */
export const commandSchema = playSchema.and(z.object({ audience: audienceSchema.optional() }))

export type Command = z.infer<typeof commandSchema>
export type Edit = z.infer<typeof editSchema>
export type PlannedAction = z.infer<typeof plannedSchema>

/** Whether it moves the turn or the clock. Two of those cannot wait at once: the second would have nothing to start from. */
export const movesTime = ({ kind }: Command): boolean =>
  ['startEncounter', 'startPrepared', 'delay', 'endTurn', 'endEncounter', 'nextDay', 'passTime'].includes(kind)

export type CommandOf<Kind extends Command['kind']> = Command & { kind: Kind }
