import { deepStrictEqual } from 'node:assert'
import { newCampaign, type CommandEntry } from '../../src/campaign/campaign'
import { valueAt, withChanges } from '../../src/campaign/changes'
import type { SavedCampaign } from '../../src/disk/saved-campaign'

/** The state that a log leads to from an empty campaign. Each change must start from the value that it says it did. */
export function replayedFromNothing({ campaign, entry }: SavedCampaign) {
  const log = Array.from({ length: campaign.logLength }, (_, index) => entry(index + 1))
  const firstRules = log
    .flatMap((one) => (one.kind === 'command' ? one.changes : []))
    .find(({ path }) => path[0] === 'rules')
  let { state } = newCampaign('', (firstRules?.before as string) ?? campaign.state.rules)
  for (const [index, found] of log.entries()) {
    deepStrictEqual(found.id, index + 1)
    if (found.kind === 'copy') continue
    const { changes } = found.kind === 'command' ? found : (entry(found.of) as CommandEntry)
    const [from, to] = found.kind === 'undo' ? (['after', 'before'] as const) : (['before', 'after'] as const)
    for (const change of changes) deepStrictEqual(valueAt(state, change.path), change[from])
    state = withChanges(state, changes, to)
  }
  return state
}
