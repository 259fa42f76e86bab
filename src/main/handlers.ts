import { shell, type BrowserWindow } from 'electron'
import { redo, undo } from '../campaign/history'
import { answer, begin, cancel } from '../campaign/transitions'
import { planView } from '../campaign/views/plan'
import { sheetView } from '../campaign/views/sheet'
import { causeOf } from '../disk/failure'
import type { AppView, Payload, RequestName, Result } from '../ipc/contract'
import { appMessages } from '../messages/app'
import { refuse } from '../messages/outcome'
import type { Desk } from './desk'
import { saveLog } from './save-log'

export type Handlers = { [Name in RequestName]: (payload: Payload<Name>) => Result<Name> | Promise<Result<Name>> }

export function handlersFor(desk: Desk, window: BrowserWindow, readyToClose: () => void): Handlers {
  const thenView =
    <Given>(work: (payload: Given) => void) =>
    (payload: Given): AppView => {
      work(payload)
      return desk.view()
    }
  return {
    view: () => desk.view(),
    settings: thenView((changes) => desk.prefer(changes)),
    dismissNotice: thenView(() => (desk.notice = null)),
    createCampaign: thenView(({ game, name }) => desk.create(game, name)),
    openCampaign: thenView(({ id }) => desk.open(id)),
    renameCampaign: thenView(({ name }) => desk.rename(name)),
    closeCampaign: thenView(() => desk.close()),
    trashCampaign: async ({ id }) => {
      const folder = desk.folderOf(id)
      desk.close()
      await shell.trashItem(folder).catch((error: unknown) => refuse(appMessages.cannotTrash(causeOf(error), folder)))
      return desk.view()
    },
    command: thenView(({ command }) => desk.play((table, campaign) => begin(table, campaign, command))),
    answer: thenView((reply) => desk.play((table, campaign) => answer(table, campaign, reply))),
    cancel: thenView(({ waiting }) => desk.play((table, campaign) => cancel(table, campaign, waiting))),
    undo: thenView(() => desk.play(undo)),
    redo: thenView(() => desk.play(redo)),
    showEarlier: thenView(() => desk.showEarlier()),
    plan: ({ deed }) => desk.look((table, campaign) => planView(table, campaign, deed)),
    sheet: ({ who }) => desk.look((table, campaign) => sheetView(table, campaign, who)),
    saveLog: () => saveLog(desk, window),
    readyToClose: () => {
      readyToClose()
      return null
    },
  }
}
