import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import type { Command } from '../../src/campaign/command'
import { undo } from '../../src/campaign/history'
import { begin } from '../../src/campaign/transitions'
import { listCampaigns } from '../../src/disk/campaign-list'
import { CampaignStore } from '../../src/disk/campaign-store'
import { seededFaces } from '../../src/dsl/dice/random'
import { valueOf } from '../../src/messages/outcome'
import { shipped } from '../campaign/game'

const rules = shipped('cursed-world')
let parent: string
let store: CampaignStore

const tableOf = ({ ruleset, entry }: CampaignStore) => ({
  ruleset,
  entry,
  faces: seededFaces(1),
  language: 'en' as const,
  now: () => new Date().toISOString(),
})
const play = (command: Command) => store.record(valueOf(begin(tableOf(store), store.campaign, command)))
const document = () => join(parent, store.id, 'campaign.json')
const reopen = () => valueOf(CampaignStore.open(parent, store.id))

beforeEach(() => {
  parent = mkdtempSync(join(tmpdir(), 'кампании '))
  store = valueOf(CampaignStore.create(parent, 'Пётр и другие', rules))
  play({ kind: 'demo' })
})
afterEach(() => rmSync(parent, { recursive: true }))

it('opens as it was saved, with a waiting action and awkward names', () => {
  for (const name of ['__proto__', 'constructor', '$map'])
    play({ kind: 'edit', who: 'c1-1', edit: { kind: 'addSkill', group: 'skills', name } })
  play({
    kind: 'act',
    action: 'shoot',
    actors: ['c1-1'],
    targets: ['c1-5'],
    inputs: [],
    override: false,
    realDice: true,
  })
  const again = reopen()
  expect(again.campaign).toEqual(store.campaign)
  expect(again.campaign.waiting).toHaveLength(1)
  expect([1, 2, 3, 4].map(again.entry)).toEqual([1, 2, 3, 4].map(store.entry))
  expect(listCampaigns(parent)).toMatchObject([{ name: 'Пётр и другие', game: { en: 'Cursed World' } }])
})

it('keeps the document small as the log grows, and undoes through the closed parts after a restart', () => {
  const start = store.campaign.state
  for (let count = 0; count < 30; count++) {
    play({ kind: 'note', text: 'x'.repeat(5000) })
    play({ kind: 'endTurn', who: null })
  }
  expect(statSync(document()).size).toBeLessThan(90_000)
  expect(readdirSync(join(parent, store.id, 'log')).length).toBeGreaterThan(3)
  store = reopen()
  for (let count = 0; count < 60; count++) store.record(valueOf(undo(tableOf(store), store.campaign)))
  expect(reopen().campaign.state).toEqual(start)
})

describe('a damaged document', () => {
  it.each([
    ['empty', () => ''],
    ['cut', (text: string) => text.slice(0, text.length / 2)],
    ['null', () => 'null'],
    ['of another shape', (text: string) => text.replace('"clock":', '"clokc":')],
  ])('that is %s is set aside, and the previous save opens', (_, spoil) => {
    const earlier = store.campaign
    play({ kind: 'endTurn', who: null })
    const spoilt = spoil(readFileSync(document(), 'utf8'))
    writeFileSync(document(), spoilt)
    const again = reopen()
    expect(again.campaign).toEqual(earlier)
    const aside = /campaign\.json\.damaged-\d+/.exec(again.notice!.en)![0]
    expect(readFileSync(join(parent, store.id, aside), 'utf8')).toBe(spoilt)
    expect(reopen().notice).toBeNull()
  })

  it('with no good copy is listed, refused and left alone', () => {
    for (const path of [document(), `${document()}.previous`]) writeFileSync(path, '{')
    rmSync(join(parent, store.id, 'backups'), { recursive: true })
    expect(listCampaigns(parent)).toMatchObject([{ trouble: { en: 'The file campaign.json is damaged.' } }])
    expect(reopen).toThrow('Nothing was changed')
    expect(readFileSync(document(), 'utf8')).toBe('{')
  })
})

it('reads a document that an editor saved with a byte order mark', () => {
  writeFileSync(document(), `\uFEFF${readFileSync(document(), 'utf8')}`)
  expect(reopen()).toMatchObject({ notice: null, campaign: store.campaign })
})

it('refuses a newer format untouched', () => {
  const newer = readFileSync(document(), 'utf8').replace('"format":1', '"format":2')
  writeFileSync(document(), newer)
  expect(reopen).toThrow('saved by a newer Shirma')
  expect(readFileSync(document(), 'utf8')).toBe(newer)
})
