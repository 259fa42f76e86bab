import type { Campaign } from '../../campaign/campaign'
import { CAMPAIGN_EXTENSION, writeCampaignFile } from '../../disk/transfer/campaign-file'
import { attempt, Refusal } from '../../messages/outcome'
import { savingMessages as messages } from '../../messages/saving'
import { transferMessages } from '../../messages/transfer'
import type { App } from '../app'
import { askWhereToSave } from '../files'

/** The campaign as it was when it was last saved elsewhere. */
let rescued: Campaign | null = null

/** Asks where, and writes the open campaign as one file, with all that could not be saved. Null if the GM cancels. */
export async function saveElsewhere(app: App): Promise<string | null> {
  const { store } = app.open
  const wanted = {
    title: messages.saveElsewhere,
    kind: transferMessages.campaignFile,
    extensions: [CAMPAIGN_EXTENSION],
  }
  const path = await askWhereToSave(app, wanted, store.campaign.name)
  if (path === null) return null
  // A rescue is never refused. This fails only for a log with gaps, which is warned of below.
  attempt(() => store.restoreState())
  writeCampaignFile(path, store)
  rescued = store.campaign
  const { language } = app
  if (store.hasGaps)
    await app.host.warn({
      message: messages.savedInPart[language],
      detail: store.notice?.[language],
    })
  return path
}

/** Whether the app may close: all is saved, here or elsewhere, or the GM gives up what is not. */
export async function mayQuit(app: App): Promise<boolean> {
  const { language } = app
  let failure: Refusal | null = null
  for (let unsaved = app.retrySave(); unsaved && app.open.campaign !== rescued; unsaved = app.retrySave()) {
    const choices = [messages.elsewhere, messages.keepOpen, messages.quitAnyway]
    const response = await app.host.warn({
      message: (failure?.reason ?? unsaved)[language],
      detail: messages.wouldBeLost[language],
      buttons: choices.map((choice) => choice[language]),
    })
    if (choices[response] !== messages.elsewhere) return choices[response] === messages.quitAnyway
    try {
      await saveElsewhere(app)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      failure = error
    }
  }
  return true
}
