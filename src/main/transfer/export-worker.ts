import { writeCampaignFile } from '../../disk/transfer/campaign-file'
import { SavedCampaign, type Snapshot } from '../../disk/saved-campaign'
import type { Localised } from '../../messages/text'
import { serveJob } from '../job-worker'

export interface ExportJob {
  path: string
  snapshot: Snapshot
}

export type Progress = [done: number, total: number]

/** Gives what was found damaged on the way, since old parts of a log are read only now. */
void serveJob<ExportJob, Progress, { notice: Localised | null }>(({ path, snapshot }, report) => {
  const saved = SavedCampaign.from(snapshot)
  writeCampaignFile(path, saved, (...progress) => report(progress))
  return { notice: saved.notice }
})
