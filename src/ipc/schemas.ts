import { z } from 'zod'
import { LANGUAGES } from '../messages/text'
import type { Command, Payload, PlannedAction, RequestName } from './contract'
import { exportSchemas } from './export'
import { movingSchemas } from './transfer'
import { homeSchemas } from './home'
import { oddsSchemas } from './odds'
import { nothing } from './payloads'
import { postedSchemas } from './posted'
import { rulebookSchemas } from './rulebook'
import { savingSchemas } from './saving'
import { sharingSchemas } from './sharing'
import { workshopSchemas } from './workshop'

export type PayloadSchemas = { [Name in RequestName]: z.ZodType<Payload<Name>> }

/** Commands are also saved, so their schemas live with the campaign and are handed in. */
export function payloadSchemas(command: z.ZodType<Command>, intent: z.ZodType<PlannedAction>): PayloadSchemas {
  const id = z.strictObject({ id: z.string() })
  return {
    ...postedSchemas,
    ...savingSchemas,
    ...homeSchemas,
    ...rulebookSchemas,
    ...sharingSchemas,
    ...exportSchemas,
    ...movingSchemas,
    ...workshopSchemas,
    ...oddsSchemas(intent),
    view: nothing,
    settings: z.strictObject({ language: z.enum(LANGUAGES).optional(), theme: z.enum(['dark', 'light']).optional() }),
    dismissNotice: nothing,
    openCampaign: id,
    trashCampaign: id,
    renameCampaign: id.extend({ name: z.string() }),
    copyCampaign: id,
    closeCampaign: nothing,
    command: z.strictObject({ command }),
    answer: z.strictObject({ waiting: z.int(), question: z.string().nullable(), reply: z.string().nullable() }),
    cancel: z.strictObject({ waiting: z.int() }),
    undo: nothing,
    redo: nothing,
    showEarlier: nothing,
    filterLog: z.strictObject({ search: z.string(), only: z.enum(['all', 'rolls', 'notes', 'secrets']) }),
    zoom: z.strictObject({ by: z.literal([-1, 0, 1]) }),
    showPlayers: nothing,
    preview: z.strictObject({ command }),
    line: z.strictObject({ text: z.string(), shown: z.string().nullable() }),
    players: nothing,
    plan: z.strictObject({ intent }),
    sheet: z.strictObject({ who: z.string() }),
    readyToClose: nothing,
  }
}
