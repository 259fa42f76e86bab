import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { redo, undo } from '../../src/campaign/history'
import { answer } from '../../src/campaign/transitions'
import { boardView } from '../../src/campaign/views/board'
import { CampaignStore } from '../../src/disk/campaign-store'
import { seededFaces } from '../../src/dsl/dice/random'
import { valueOf } from '../../src/messages/outcome'

// These campaigns stand for what users have saved. They are never regenerated: a new format adds a folder of its own.
const parent = mkdtempSync(join(tmpdir(), 'released-'))
cpSync(join(import.meta.dirname, '../fixtures/format-1'), parent, { recursive: true })
afterAll(() => rmSync(parent, { recursive: true }))

it.each([
  ['cursed-world', { Anna: 0, 'Cult elder': 11, Bear: 20, 'Drowned one': 9 }],
  ['dusk-till-dawn', { Padre: 5, Bouncer: 1, Marta: 7, Drummer: 2 }],
])('opens a campaign of %s in format 1, whole, with its own rule text', (id, bars) => {
  const store = valueOf(CampaignStore.open(parent, id))
  const table = {
    ruleset: store.ruleset,
    entry: store.entry,
    faces: seededFaces(1),
    language: 'en' as const,
    now: () => '',
  }
  const board = boardView(table, store.campaign, { count: 1000, search: '', only: 'all' })
  expect(board).toMatchObject({
    name: 'Пётр и другие',
    faults: [],
    canRedo: true,
    prepared: [{ name: 'Склеп' }],
    log: { trouble: null, hasEarlier: false },
  })
  expect(Object.fromEntries(board.cards.map((card) => [card.name, card.bars[0]!.value]))).toMatchObject(bars)
  expect(board.log.entries.slice(-3)).toMatchObject([
    { audience: 'gm', lines: [{ text: 'A gate' }] },
    { fate: 'stands' },
    { fate: 'undone' },
  ])

  const { id: waiting, question } = board.waiting[0]!
  expect(
    valueOf(answer(table, store.campaign, { waiting, question: question!.identity, reply: '10' })).campaign.waiting,
  ).toEqual([])

  let { campaign } = store
  expect(valueOf(redo(table, campaign)).entry).toMatchObject({ kind: 'redo' })
  while (campaign.undo !== null) campaign = valueOf(undo(table, campaign)).campaign
  expect(campaign.state.world.characters.size).toBe(0)
})
