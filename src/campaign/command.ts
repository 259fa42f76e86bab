import { z } from 'zod'

const id = z.string()
const ids = z.array(id)
/** Words as typed. They are read, and refused with a reason, when the command runs. */
const typed = z.string()

const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['name', 'side', 'notes']), value: typed }),
  z.object({ kind: z.enum(['stat', 'field']), id, value: typed }),
  z.object({ kind: z.literal('addSkill'), group: id, name: typed }),
  z.object({ kind: z.literal('removeSkill'), id }),
  z.object({ kind: z.literal('gain'), id, note: typed }),
  z.object({ kind: z.literal('markNote'), key: id, note: typed }),
  z.object({ kind: z.enum(['lose', 'dropItem']), key: id }),
  z.object({ kind: z.literal('addItem'), id }),
  z.object({ kind: z.literal('makeItem'), itemKind: id, name: typed }),
  z.object({ kind: z.literal('itemValue'), key: id, id, value: typed }),
  z.object({ kind: z.literal('hold'), slot: id, key: id.nullable() }),
  z.object({ kind: z.literal('standingAnswer'), question: id, answer: id.nullable() }),
  z.object({ kind: z.literal('realDice'), on: z.boolean() }),
])

export const deedSchema = z.object({ action: id, actors: ids, targets: ids, inputs: z.array(z.tuple([id, typed])) })

/** Everything that a GM can do to a campaign. Each is one transaction, one entry in the log and one step of undo. */
export const commandSchema = z.discriminatedUnion('kind', [
  deedSchema.extend({
    kind: z.literal('act'),
    /** Go ahead out of turn or over budget. */
    override: z.boolean(),
    /** Ask for each roll instead of making it. */
    realDice: z.boolean(),
  }),
  z.object({ kind: z.literal('startEncounter'), cast: ids }),
  z.object({ kind: z.literal('endTurn'), who: id.nullable() }),
  z.object({ kind: z.enum(['endEncounter', 'nextDay', 'demo']) }),
  z.object({ kind: z.enum(['join', 'leave', 'remove']), who: id }),
  z.object({ kind: z.literal('reorder'), who: id, place: z.int() }),
  z.object({ kind: z.literal('passTime'), amount: typed, unit: z.enum(['round', 'minute', 'hour', 'day']) }),
  z.object({ kind: z.literal('add'), template: id.nullable(), count: z.int().min(1) }),
  z.object({ kind: z.literal('edit'), who: id, edit: editSchema }),
  z.object({ kind: z.literal('option'), id, value: typed }),
  z.object({ kind: z.enum(['roll', 'note']), text: typed }),
])

export type Command = z.infer<typeof commandSchema>
export type Edit = z.infer<typeof editSchema>
export type PlannedDeed = z.infer<typeof deedSchema>

/** Whether it moves the turn or the clock. Two of those cannot wait at once: the second would have nothing to start from. */
export const movesTime = ({ kind }: Command): boolean =>
  ['startEncounter', 'endTurn', 'endEncounter', 'nextDay', 'passTime'].includes(kind)
