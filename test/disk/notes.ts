import { expect } from 'vitest'
import { apply } from '../../src/campaign/apply'
import type { CampaignStore } from '../../src/disk/campaign-store'
import type { SavedCampaign } from '../../src/disk/saved-campaign'
import { tableOf, wholeLog } from './played'

/** A long one fills half a part of the log. */
export function write(store: CampaignStore, word: string, long = false) {
  const text = long ? `${word} ${'ё'.repeat(12_000)}` : word
  store.record(apply(tableOf(store), store.campaign, { kind: 'note', text }))
  expect(store.unsaved).toBeNull()
  return store
}

export const wordsOf = (saved: SavedCampaign) =>
  wholeLog(saved).flatMap((entry) =>
    entry.kind === 'command' && entry.command?.kind === 'note' ? entry.command.text.split(' ')[0]! : [],
  )
