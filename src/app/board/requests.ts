import { z } from 'zod'
import { commandSchema, plannedSchema } from '../../campaign/command'
import { redo, undo } from '../../campaign/history'
import { answer, begin, cancel } from '../../campaign/transitions'
import { planView } from '../../views/gm/plan'
import { lineView, preview } from '../../views/gm/preview'
import { sheetView } from '../../views/gm/sheet'
import { changing, nothing, request } from '../request'

const ofCommand = z.strictObject({ command: commandSchema })
const ofWaiting = z.strictObject({ waiting: z.int() })
const reply = ofWaiting.extend({ question: z.string().nullable(), reply: z.string().nullable() })
const filter = z.strictObject({ search: z.string(), only: z.enum(['all', 'rolls', 'notes', 'secrets']) })
const typedLine = z.strictObject({ text: z.string(), shown: z.string().nullable() })

export const boardRequests = {
  command: changing(ofCommand, ({ open }, { command }) => {
    open.change((context, campaign) => begin(context, campaign, command))
    open.panel.remember(command)
  }),
  answer: changing(reply, ({ open }, given) => open.change((context, campaign) => answer(context, campaign, given))),
  cancel: changing(ofWaiting, ({ open }, { waiting }) =>
    open.change((context, campaign) => cancel(context, campaign, waiting)),
  ),
  undo: changing(nothing, ({ open }) => open.change(undo)),
  redo: changing(nothing, ({ open }) => open.change(redo)),

  showEarlier: changing(nothing, ({ open }) => open.showEarlier()),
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
