import type { Campaign } from '../../campaign/campaign'
import { restoreBackup } from '../../disk/restore'
import { readCampaign } from '../../disk/saved-campaign'
import { LIMITS } from '../../dsl/limits'
import type { SavingRequests } from '../../ipc/saving'
import { savingMessages as messages } from '../../messages/saving'
import type { HandlersOf, Host } from '../host'
import { backupsView } from './backups-view'
import { saveElsewhere } from './elsewhere'

const ROOM_FOR_DATE = 40

export function savingHandlers(host: Host): HandlersOf<SavingRequests> {
  const { desk, thenView } = host
  const present = (id: string): Campaign | null => {
    if (desk.openStore?.id === id) return desk.openStore.campaign
    const saved = readCampaign(desk.folders.campaigns, id)
    return saved.ok ? saved.value.campaign : null
  }
  return {
    backups: ({ id }) => backupsView(desk.folderOf(id), present(id), desk.language),
    restoreBackup: thenView(({ id, name }) =>
      desk.switchTo(() =>
        desk.storeOf(
          restoreBackup(desk.folderOf(id), name, ({ campaign, savedAt }) => {
            const short = [...campaign.name].slice(0, LIMITS.name - ROOM_FOR_DATE).join('')
            return messages.asOf(short, savedAt)[desk.language]
          }),
        ),
      ),
    ),
    saveElsewhere: () => saveElsewhere(host),
  }
}
