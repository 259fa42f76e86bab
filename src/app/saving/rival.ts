import type { Entry } from '../../campaign/campaign'
import type { CampaignStore } from '../../disk/campaign-store'
import { holdsAllOf, logOf, partingOf } from '../../disk/parting'
import type { CampaignDocument } from '../../disk/schemas/files'
import { stampOf } from '../../disk/sittings'
import { gmLines } from '../../knowledge/lines'
import { refuse } from '../../messages/outcome'
import { savingMessages as messages } from '../../messages/saving'
import type { Language } from '../../messages/text'
import type { App } from '../app'
import { datedName, sceneOf } from './backups-view'

/** How many of each side's own entries are quoted. */
const QUOTED = 3
const LONGEST_QUOTATION = 140

export interface HistoryView {
  savedAt: string
  scene: string
  /** All of its files are here. Until both saves' are, their logs cannot be compared. */
  hasArrived: boolean
  /** How many entries it has that the other lacks, and how the first of them begin. */
  entries: number
  opening: string[]
}

/** Two saves of the open campaign, side by side. */
export interface RivalView {
  stamp: string
  /** The other holds all of this one, and more. */
  isAhead: boolean
  /** The last thing that both have. */
  lastShared: string | null
  here: HistoryView
  there: HistoryView
}

function firstLineOf(entry: Entry, { ruleset }: CampaignStore, language: Language): string[] {
  const lines = entry.kind === 'command' ? gmLines(entry.events, ruleset, language) : []
  const text = (lines.find(({ kind }) => kind !== 'override') ?? lines[0])?.text
  if (text === undefined) return []
  return [text.length > LONGEST_QUOTATION ? `${[...text].slice(0, LONGEST_QUOTATION).join('')}…` : text]
}

/** Null if there is nothing to choose between. */
export function rivalView({ open: { store }, language }: App): RivalView | null {
  const { folder, rival } = store
  if (!rival) return null
  const own = store.snapshot().document
  const shared = partingOf(folder, own, rival)
  const quoted = (save: CampaignDocument, from: number, to: number): string[] => {
    const entry = logOf(folder, save)
    const ids = Array.from({ length: to - from }, (_, index) => from + 1 + index)
    return ids.flatMap((id) => firstLineOf(entry(id), store, language))
  }
  const historyOf = (save: CampaignDocument, other: CampaignDocument): HistoryView => ({
    savedAt: save.savedAt,
    scene: sceneOf(save.campaign)[language],
    hasArrived: store.hasArrived(save, other),
    entries: save.campaign.logLength - shared,
    opening: quoted(save, shared, Math.min(save.campaign.logLength, shared + QUOTED)),
  })
  return {
    stamp: stampOf(rival),
    isAhead: holdsAllOf(folder, rival, own),
    lastShared: quoted(own, Math.max(0, shared - QUOTED), shared).at(-1) ?? null,
    here: historyOf(own, rival),
    there: historyOf(rival, own),
  }
}

/** The choice must be about the save that the GM was shown. */
export function chooseHistory(app: App, stamp: string, keep: 'here' | 'there' | 'both'): void {
  const { store } = app.open
  store.mend()
  const { rival } = store
  if (!rival || stampOf(rival) !== stamp) refuse(messages.rivalChanged)
  if (keep === 'there') return app.switchTo(() => store.giveWayTo(rival))
  if (keep === 'both') store.copyOut(rival, datedName(rival, app.language))
  store.prevailOver(rival)
}
