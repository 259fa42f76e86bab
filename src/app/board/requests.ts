import { z } from 'zod'
import { audienceIn, type Campaign } from '../../campaign/campaign'
import { commandSchema, isPlayCommand, plannedSchema, type Command } from '../../campaign/command'
import { isAnsweredByQueue } from '../../campaign/commands/play'
import { attempt } from '../../messages/outcome'
import { planView } from '../../views/gm/plan'
import { lineView, preview } from '../../views/gm/preview'
import { sheetView } from '../../views/gm/sheet'
import type { OpenCampaign } from '../open-campaign'
import { changing, request } from '../request'

const ofCommand = z.strictObject({ command: commandSchema })
const filter = z.strictObject({ search: z.string(), only: z.enum(['all', 'rolls', 'notes', 'secrets']) })
const logSpan = z.strictObject({ before: z.int().positive(), from: z.int().positive().optional() })
const typedLine = z.strictObject({ text: z.string(), shown: z.string().nullable() })

function whoseRollsChange({ state }: Campaign, command: Command): string | undefined {
  if (command.kind === 'aimRoll') return state.posted.get(command.roll)?.who
  return command.kind === 'paste' || command.kind === 'absent' ? command.who : undefined
}

/** What the rules carry out is for the audience that the GM has chosen, unless it names another. */
function give(open: OpenCampaign, command: Command): void {
  open.apply(isPlayCommand(command) ? { audience: audienceIn(open.campaign), ...command } : command)
  open.panel.remember(command)
  const who = whoseRollsChange(open.campaign, command)
  if (who === undefined) return
  // Each action that a post lets go on is a step of its own, so undoing one keeps the rolls. One that the rules now
  // refuse keeps its question, where the roll is on offer and the reason is given.
  for (const waiting of open.campaign.waiting)
    if (isAnsweredByQueue(open.context, open.campaign, waiting, who))
      attempt(() => open.apply({ kind: 'resume', waiting: waiting.id }))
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
