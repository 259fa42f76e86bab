import { dialog } from 'electron'
import type { Campaign } from '../../campaign/campaign'
import { CAMPAIGN_EXTENSION, writeCampaignFile } from '../../disk/transfer/campaign-file'
import { movingMessages } from '../../messages/transfer'
import { Refusal } from '../../messages/outcome'
import { savingMessages as messages } from '../../messages/saving'
import { askWhereToSave } from '../file-dialogs'
import type { Host } from '../host'

type Place = Pick<Host, 'desk' | 'windows'>

/** The campaign as it was when it was last saved elsewhere. */
let rescued: Campaign | null = null

/** Asks where, and writes the open campaign as one file, with all that could not be saved. Null if the GM cancels. */
export async function saveElsewhere(place: Place): Promise<string | null> {
  const store = place.desk.requireStore()
  const request = { title: messages.saveElsewhere, kind: movingMessages.campaignFile, extensions: [CAMPAIGN_EXTENSION] }
  const path = await askWhereToSave(place, request, store.campaign.name)
  if (path === null) return null
  writeCampaignFile(path, store)
  rescued = store.campaign
  const { language } = place.desk
  if (store.hasGaps)
    await dialog.showMessageBox(place.windows.console, {
      type: 'warning',
      message: messages.savedInPart[language],
      detail: store.notice?.[language],
    })
  return path
}

/** Whether the app may close: all is saved, here or elsewhere, or the GM gives up what is not. */
export async function mayQuit(place: Place): Promise<boolean> {
  const { desk, windows } = place
  const { language } = desk
  let failure: Refusal | null = null
  for (let unsaved = desk.retrySave(); unsaved && desk.openStore!.campaign !== rescued; unsaved = desk.retrySave()) {
    const choices = [messages.elsewhere, messages.keepOpen, messages.quitAnyway]
    const { response } = await dialog.showMessageBox(windows.console, {
      type: 'warning',
      message: (failure?.reason ?? unsaved)[language],
      detail: messages.wouldBeLost[language],
      buttons: choices.map((choice) => choice[language]),
      defaultId: 0,
      cancelId: 1,
      noLink: true,
    })
    if (choices[response] !== messages.elsewhere) return choices[response] === messages.quitAnyway
    try {
      await saveElsewhere(place)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      failure = error
    }
  }
  return true
}
