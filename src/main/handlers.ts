import { shell } from 'electron'
import { redo, undo } from '../campaign/history'
import { answer, begin, cancel } from '../campaign/transitions'
import { planView } from '../views/gm/plan'
import { lineView, preview } from '../views/gm/preview'
import { sheetView } from '../views/gm/sheet'
import { causeOf } from '../disk/failure'
import type { Payload, RequestName, Result } from '../ipc/contract'
import { appMessages } from '../messages/app'
import { refuse } from '../messages/outcome'
import type { Desk } from './desk'
import { exportHandlers } from './export/handlers'
import { homeHandlers } from './home/handlers'
import { hostFor } from './host'
import { movingHandlers } from './transfer/handlers'
import { oddsHandlers } from './odds/handlers'
import { postedHandlers } from './posted/handlers'
import { rulebookHandlers } from './rulebook/handlers'
import { savingHandlers } from './saving/handlers'
import { sharingHandlers } from './sharing/handlers'
import type { Windows } from './windows'
import { workshopHandlers } from './workshop/handlers'

export type Handlers = { [Name in RequestName]: (payload: Payload<Name>) => Result<Name> | Promise<Result<Name>> }

const done = (_: void): null => null

export function handlersFor(desk: Desk, windows: Windows): Handlers {
  const host = hostFor(desk, windows)
  const { thenView } = host
  return {
    ...postedHandlers(host),
    ...exportHandlers(host),
    ...savingHandlers(host),
    ...homeHandlers(host),
    ...rulebookHandlers(host),
    ...sharingHandlers(host),
    ...movingHandlers(host),
    ...workshopHandlers(host),
    ...oddsHandlers(host),
    view: () => desk.view(),
    settings: thenView((changes) => desk.prefer(changes)),
    dismissNotice: thenView(() => (desk.notice = null)),
    openCampaign: thenView(({ id }) => desk.open(id)),
    renameCampaign: thenView(({ id, name }) => desk.rename(id, name)),
    copyCampaign: thenView(({ id }) => desk.copy(id)),
    closeCampaign: thenView(() => desk.close()),
    trashCampaign: async ({ id }) => {
      const folder = desk.folderOf(id)
      desk.close()
      await shell.trashItem(folder).catch((error: unknown) => refuse(appMessages.cannotTrash(causeOf(error), folder)))
      return desk.view()
    },
    command: thenView(({ command }) => desk.play((context, campaign) => begin(context, campaign, command))),
    answer: thenView((reply) => desk.play((context, campaign) => answer(context, campaign, reply))),
    cancel: thenView(({ waiting }) => desk.play((context, campaign) => cancel(context, campaign, waiting))),
    undo: thenView(() => desk.play(undo)),
    redo: thenView(() => desk.play(redo)),
    showEarlier: thenView(() => desk.showEarlier()),
    plan: ({ intent }) => desk.look((context, campaign) => planView(context, campaign, intent)),
    sheet: ({ who }) => desk.look((context, campaign) => sheetView(context, campaign, who)),
    preview: ({ command }) => desk.look((context, campaign) => preview(context, campaign, command)),
    line: ({ text, shown }) => desk.look((context, campaign) => lineView(context, campaign, text, shown)),
    players: () => desk.playersScreen(),
    filterLog: thenView((filter) => desk.filterLog(filter)),
    zoom: ({ by }) => done(windows.zoom(by)),
    showPlayers: () => done(windows.showPlayers()),
    readyToClose: () => done(windows.finishClosing()),
  }
}
