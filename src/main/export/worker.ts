import { archiveOf } from '../../disk/archive'
import { SavedCampaign, type Snapshot } from '../../disk/saved-campaign'
import type { Language, Localised } from '../../messages/text'
import { serveJob } from '../job-worker'
import { TASKS, type OrderOf, type ResultOf, type TaskName } from './tasks'

export interface Errand<Name extends TaskName> {
  snapshot: Snapshot
  language: Language
  name: Name
  order: OrderOf<Name>
}

export interface Done<Name extends TaskName> {
  result: ResultOf<Name>
  /** What was found damaged on the way. */
  notice: Localised | null
}

function work<Name extends TaskName>(
  { snapshot, language, name, order }: Errand<Name>,
  report: (percent: number) => void,
): Done<Name> {
  const saved = SavedCampaign.from(snapshot)
  let reported = -1
  const archive = archiveOf(saved, language, (done, total) => {
    const percent = Math.floor((100 * done) / total)
    if (percent > reported) report((reported = percent))
  })
  return { result: TASKS[name](archive, saved.campaign, order), notice: saved.notice }
}

void serveJob<Errand<TaskName>, number, Done<TaskName>>(work)
