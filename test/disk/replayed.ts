import { deepStrictEqual } from 'node:assert'
import { newCampaign, type CommandEntry } from '../../src/campaign/campaign'
import { valueAt, withChanges } from '../../src/campaign/changes'
import type { SavedCampaign } from '../../src/disk/saved-campaign'

/** The state that a log leads to from an empty campaign. Each change must start from the value that it says it did. */
export function replayedFromNothing({ campaign, entry }: SavedCampaign) {
  let { state } = newCampaign('', campaign.state.rules)
  for (let id = 1; id <= campaign.logLength; id++) {
    const found = entry(id)
    deepStrictEqual(found.id, id)
    if (found.kind === 'copy') continue
    const { changes } = found.kind === 'command' ? found : (entry(found.of) as CommandEntry)
    const [from, to] = found.kind === 'undo' ? (['after', 'before'] as const) : (['before', 'after'] as const)
    for (const change of changes) deepStrictEqual(valueAt(state, change.path), change[from])
    state = withChanges(state, changes, to)
  }
  return state
}
