import { archiveOf } from '../../disk/archive'
import { SavedCampaign, type CampaignSnapshot } from '../../disk/saved-campaign'
import type { Language, Localised } from '../../messages/text'
import { TASKS, type OrderOf, type TaskName } from './tasks'

interface ExportTask<Name extends TaskName> {
  snapshot: CampaignSnapshot
  language: Language
  name: Name
  order: OrderOf<Name>
}

/** Also gives what was found damaged on the way. */
export function exportJob<Name extends TaskName>(
  { snapshot, language, name, order }: ExportTask<Name>,
  report: (percent: number) => void,
): { result: unknown; notice: Localised | null } {
  const saved = SavedCampaign.from(snapshot)
  let reported = -1
  const archive = archiveOf(saved, language, (done, total) => {
    const percent = Math.floor((100 * done) / total)
    if (percent > reported) report((reported = percent))
  })
  return { result: TASKS[name](archive, saved.campaign, order), notice: saved.notice }
}
