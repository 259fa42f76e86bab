import { SavedCampaign, type CampaignSnapshot } from '../../disk/saved-campaign'
import { writeCampaignFile } from '../../disk/transfer/campaign-file'
import type { Localised } from '../../messages/text'

/** Gives what was found damaged on the way, since old parts of a log are read only now. */
export function campaignFileJob(
  { path, snapshot }: { path: string; snapshot: CampaignSnapshot },
  report: (progress: { done: number; total: number }) => void,
): Localised | null {
  const saved = SavedCampaign.from(snapshot)
  writeCampaignFile(path, saved, (done, total) => report({ done, total }))
  return saved.notice
}
