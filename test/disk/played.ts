import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { apply } from '../../src/campaign/apply'
import type { Context } from '../../src/campaign/campaign'
import type { Command } from '../../src/campaign/command'
import { CampaignStore } from '../../src/disk/campaign-store'
import { isTwin, saveNames } from '../../src/disk/save-files'
import type { SavedCampaign } from '../../src/disk/saved-campaign'
import { seededFaces } from '../../src/dsl/dice/random'
import { shipped } from '../campaign/game'
import { filesIn } from './files-in'

const rules = shipped('cursed-world')

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'кампании '))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

export const tableOf = ({ ruleset, rules, entry }: SavedCampaign): Context => ({
  ruleset,
  rulesetOf: (digest) => rules.ruleset(digest),
  entry,
  faces: seededFaces(1),
  language: 'en',
  now: () => new Date().toISOString(),
})

export const wholeLog = ({ campaign, entry }: SavedCampaign) =>
  Array.from({ length: campaign.logLength }, (_, index) => entry(index + 1))

/** The demo of a shipped game, played on the real disk. */
export class Played {
  readonly parent = scratchFolder()
  store = CampaignStore.create(this.parent, 'Пётр и другие', rules)
  readonly folder = this.store.folder

  private readonly sitting: string

  constructor() {
    this.do({ kind: 'demo' })
    this.sitting = this.store.snapshot().document.sittings!.at(-1)![0]
  }

  do(command: Command) {
    this.store.record(apply(tableOf(this.store), this.store.campaign, command))
    return this
  }

  undo = () => this.store.record(apply(tableOf(this.store), this.store.campaign, { kind: 'undo' }))
  redo = () => this.store.record(apply(tableOf(this.store), this.store.campaign, { kind: 'redo' }))

  /** Each part ends with a long note, and the turn that follows it closes the part. */
  fillParts(count: number) {
    for (let part = 0; part < count; part++)
      this.do({ kind: 'note', text: 'ё'.repeat(33_000) }).do({ kind: 'endTurn', who: null })
    return this
  }

  /** The name of a part that the first store closes. */
  part = (last: number) => `log/${`${last}`.padStart(8, '0')}.${this.sitting}.json`

  /** Leaves only the document and the save before it. */
  removeTwins() {
    for (const name of saveNames(this.folder).filter(isTwin)) rmSync(this.path(name))
    return this
  }

  path = (name: string) => join(this.folder, name)
  reopen = (id = this.store.id) => CampaignStore.open(this.parent, id)

  get files() {
    return filesIn(this.folder)
  }

  get rulesFile() {
    return `rules/${this.store.campaign.state.rules}.json`
  }
}
