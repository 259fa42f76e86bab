import { z } from 'zod'
import { restoreBackup } from '../../disk/restore'
import { readIfPossible } from '../../disk/saved-campaign'
import type { CampaignDocument } from '../../disk/schemas/files'
import type { App } from '../app'
import { changing, nothing, request } from '../request'
import { backupsView, datedName } from './backups-view'
import { saveElsewhere } from './elsewhere'
import { chooseHistory, rivalView } from './rival'

const ofCampaign = z.strictObject({ id: z.string() })

/** Null if it cannot be read. */
function present({ openIfAny: open, folders }: App, id: string): CampaignDocument | null {
  return (open?.store.id === id ? open.store : readIfPossible(folders.campaigns, id))?.snapshot().document ?? null
}

export const savingRequests = {
  backups: request(ofCampaign, (app, { id }) => backupsView(app.folderOf(id), present(app, id), app.language)),
  /** Opens the backup as a campaign of its own. */
  restoreBackup: changing(ofCampaign.extend({ name: z.string() }), (app, { id, name }) =>
    app.switchTo(() => {
      const restored = restoreBackup(app.folderOf(id), name, (save) => datedName(save, app.language))
      return app.campaignOf(restored).store
    }),
  ),
  restoreState: changing(nothing, (app) => {
    app.open.store.restoreState()
    app.maintain()
  }),
  rival: request(nothing, rivalView),
  chooseHistory: changing(
    z.strictObject({ stamp: z.string(), keep: z.enum(['here', 'there', 'both']) }),
    (app, { stamp, keep }) => chooseHistory(app, stamp, keep),
  ),

  /** Gives the file's path, or null if the GM thought better of it. */
  saveElsewhere: request(nothing, (app) => saveElsewhere(app)),
}
