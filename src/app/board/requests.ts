import { z } from 'zod'
import { audienceIn } from '../../campaign/campaign'
import { commandSchema, isPlayCommand, plannedSchema, type Command } from '../../campaign/command'
import { giveAndSettle } from '../../campaign/settling'
import { planView } from '../../views/gm/plan'
import { lineView, preview } from '../../views/gm/preview'
import { sheetView } from '../../views/gm/sheet'
import type { OpenCampaign } from '../open-campaign'
import { changing, request } from '../request'

const ofCommand = z.strictObject({ command: commandSchema })
const filter = z.strictObject({ search: z.string(), only: z.enum(['all', 'rolls', 'notes', 'secrets']) })
const logSpan = z.strictObject({ before: z.int().positive(), from: z.int().positive().optional() })
const typedLine = z.strictObject({ text: z.string(), shown: z.string().nullable() })

/** What the rules carry out is for the audience that the GM has chosen, unless it names another. */
function give(open: OpenCampaign, command: Command): void {
  giveAndSettle(open, isPlayCommand(command) ? { audience: audienceIn(open.campaign), ...command } : command)
  open.panel.remember(command)
}

export const boardRequests = {
  command: changing(ofCommand, ({ open }, { command }) => give(open, command)),
  logPage: request(logSpan, ({ open }, span) => open.earlierPage(span)),
  filterLog: changing(filter, ({ open }, wanted) => open.filterLog(wanted)),

  plan: request(z.strictObject({ who: z.string(), intent: plannedSchema.nullable() }), ({ open }, { who, intent }) =>
    open.panel.set(who, intent),
  ),
  /** The actions that these characters can take together. */
  groupActions: request(z.strictObject({ actors: z.array(z.string()) }), ({ open }, { actors }) => {
    const { actions } = planView(open.context, open.campaign, { action: '', actors, targets: [], inputs: [] })
    return actions.filter(({ by }) => by === 'several')
  }),
  sheet: request(z.strictObject({ who: z.string() }), ({ open }, { who }) =>
    sheetView(open.context, open.campaign, who),
  ),
  preview: request(ofCommand, ({ open }, { command }) => preview(open.context, open.campaign, command)),
  line: request(typedLine, ({ open }, { text, shown }) => lineView(open.context, open.campaign, text, shown)),
}
