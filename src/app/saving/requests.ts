import { z } from 'zod'
import type { Campaign } from '../../campaign/campaign'
import { restoreBackup } from '../../disk/restore'
import { readIfPossible } from '../../disk/saved-campaign'
import { LIMITS } from '../../dsl/limits'
import { savingMessages as messages } from '../../messages/saving'
import type { App } from '../app'
import { changing, nothing, request } from '../request'
import { backupsView } from './backups-view'
import { saveElsewhere } from './elsewhere'

const ROOM_FOR_DATE = 40

const ofCampaign = z.strictObject({ id: z.string() })

/** Null if it cannot be read. */
function present({ openIfAny: open, folders }: App, id: string): Campaign | null {
  return open?.store.id === id ? open.campaign : (readIfPossible(folders.campaigns, id)?.campaign ?? null)
}

export const savingRequests = {
  backups: request(ofCampaign, (app, { id }) => backupsView(app.folderOf(id), present(app, id), app.language)),
  /** Opens the backup as a campaign of its own. */
  restoreBackup: changing(ofCampaign.extend({ name: z.string() }), (app, { id, name }) =>
    app.switchTo(() => {
      const restored = restoreBackup(app.folderOf(id), name, ({ campaign, savedAt }) => {
        const short = [...campaign.name].slice(0, LIMITS.name - ROOM_FOR_DATE).join('')
        return messages.asOf(short, savedAt)[app.language]
      })
      return app.campaignOf(restored).store
    }),
  ),
  /** Gives the file's path, or null if the GM thought better of it. */
  saveElsewhere: request(nothing, (app) => saveElsewhere(app)),
}
