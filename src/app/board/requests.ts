import { bestiaryView } from '../../views/gm/bestiary'
import { z } from 'zod'
import { audienceIn } from '../../campaign/campaign'
import { commandSchema, isPlayCommand, plannedSchema, type Command } from '../../campaign/command'
import { giveAndSettle } from '../../campaign/settling'
import { recapOf, restingViews } from '../../views/gm/between-sessions'
import { planView } from '../../views/gm/plan'
import { lineView, preview } from '../../views/gm/preview'
import { sheetView } from '../../views/gm/sheet'
import type { OpenCampaign } from '../open-campaign'
import { changing, doing, nothing, request } from '../request'
import { pathOfShared, sharedEntries, shareEntry, takeShared } from './shared-bestiary'

const ofCommand = z.strictObject({ command: commandSchema })
const ofEntry = z.strictObject({ entry: z.int() })
const ofShared = z.strictObject({ file: z.string() })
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
  logAround: request(ofEntry, ({ open }, { entry }) => open.pageAround(entry)),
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
  bestiary: request(z.strictObject({ search: z.string() }), ({ open }, { search }) =>
    bestiaryView(open.context, open.campaign.state, search),
  ),
  resting: request(nothing, ({ open }) => restingViews(open.context, open.campaign)),
  recap: request(nothing, ({ open }) => (open.store.withheld ? null : recapOf(open.context, open.campaign))),

  answersOf: request(ofEntry, ({ open }, { entry }) => open.mender.answersOf(entry)),
  beginMending: request(ofEntry.extend({ answer: z.int().nullable() }), ({ open }, { entry, answer }) =>
    open.mender.begin(entry, answer),
  ),
  answerMending: request(z.strictObject({ reply: z.string().nullable() }), ({ open }, { reply }) =>
    open.mender.reply(reply),
  ),
  acceptMending: changing(nothing, ({ open }) => open.mender.accept()),

  sharedEntries: request(nothing, sharedEntries),
  shareEntry: doing(z.strictObject({ id: z.string() }), (app, { id }) => shareEntry(app, id)),
  takeShared: changing(ofShared, (app, { file }) => takeShared(app, file)),
  dropShared: doing(ofShared, (app, { file }) => app.trash(pathOfShared(app, file))),

  preview: request(ofCommand, ({ open }, { command }) => preview(open.context, open.campaign, command)),
  line: request(typedLine, ({ open }, { text, shown }) => lineView(open.context, open.campaign, text, shown)),
}
