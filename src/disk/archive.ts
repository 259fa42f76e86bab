import type { Context } from '../campaign/campaign'
import { seededFaces } from '../dsl/dice/random'
import type { Language } from '../messages/text'
import type { SavedCampaign } from './saved-campaign'

/** How many entries go by between two words of progress. */
const STRIDE = 50

/**
 * A saved campaign, to be exported from. A log is read from its end, so `onProgress` is told how far back the
 * reading has gone.
 */
export function archiveOf(
  saved: SavedCampaign,
  language: Language,
  onProgress?: (done: number, total: number) => void,
): Context {
  const total = saved.campaign.logLength
  let [read, earliest] = [0, total]
  return {
    ruleset: saved.ruleset,
    rulesetOf: (digest) => saved.rules.ruleset(digest),
    language,
    picture: saved.pictures.addressOf,
    // An export throws no dice, and adds no entry.
    faces: seededFaces(0),
    now: () => saved.savedAt,
    entry: (id) => {
      earliest = Math.min(earliest, id)
      if (++read % STRIDE === 0) onProgress?.(total - earliest + 1, total)
      return saved.entry(id)
    },
  }
}
