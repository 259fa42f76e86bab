import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { apply } from '../../src/campaign/apply'
import type { Command } from '../../src/campaign/command'
import { CampaignStore } from '../../src/disk/campaign-store'
import { importCampaign } from '../../src/disk/transfer/campaign-file'
import { campaignFor, readCharacterFile } from '../../src/disk/transfer/character-file'
import { toText } from '../../src/export/text'
import type { Reader } from '../../src/knowledge/listener'
import { boardView } from '../../src/views/gm/board'
import { reportFor } from '../../src/views/readers'
import { failedExamples } from '../dsl/game'
import { scratchFolder, tableOf, wholeLog } from './played'
import { replayedFromNothing } from './replayed'

// These stand for what users have saved. They are never changed: a new format adds a folder of its own.
const FIXTURES = join(import.meta.dirname, '../fixtures')

const copied = (id: string) => async (parent: string) => {
  cpSync(join(FIXTURES, 'format-3', id), join(parent, id), { recursive: true })
  return id
}

const moved = (parent: string) =>
  importCampaign(parent, 'ferry', readFileSync(join(FIXTURES, 'moving-2/ferry.shirma-campaign')))

async function opened(put: (parent: string) => Promise<string>) {
  const parent = scratchFolder()
  const store = CampaignStore.open(parent, await put(parent))
  const board = () => boardView(tableOf(store), store.campaign, { count: 1000, search: '', only: 'all' })
  const give = (command: Command) => store.record(apply(tableOf(store), store.campaign, command))
  const order = { format: 'text', range: { kind: 'all' }, brief: false, closing: true } as const
  const text = (reader: Reader) => toText(reportFor(tableOf(store), store.campaign, { ...order, reader }))
  return { parent, store, board, give, text }
}

it.each(['ferry', 'ford', 'cards'])('opens %s whole, by its own rules, and undoes it to its start', async (id) => {
  const { parent, store, board, give } = await opened(copied(id))
  expect([store.notice, board().faults, board().log.trouble]).toEqual([null, [], null])
  expect(failedExamples(store.ruleset)).toEqual([])
  expect(replayedFromNothing(store)).toEqual(store.campaign.state)
  while (store.campaign.undo !== null) give({ kind: 'undo' })
  expect(store.campaign.state.notebook.size).toBe(0)
  expect(CampaignStore.open(parent, id).campaign).toEqual(store.campaign)
})

describe.each([
  ['in its folder', copied('ferry')],
  ['in a campaign file of format 2', moved],
])('a game by post %s', (_, put) => {
  it('keeps its secrets, its mended roll, its house rule and its scene', async () => {
    const { text } = await opened(put)
    for (const told of ['Sanity 43', 'Только для Нины', 'Колокол (secret)', 'Паромщик: Health 12 → 10']) {
      expect(text('gm')).toContain(told)
      expect(text('players')).not.toContain(told)
    }
    for (const told of ['Sanity 60', '1d10 = 2 (typed in)', 'Damage (Колун)', 'Подозрение — ○○○○ 0/4', 'в полночь.'])
      expect(text('players')).toContain(told)
    expect(text('players').match(/Дождь\./g)).toHaveLength(1500)
    expect(text({ character: 'c1-1' })).toContain('Только для Нины')
  })

  it('keeps its notebook and pictures', async () => {
    const { store } = await opened(put)
    const { pages, pictures, trouble } = store.notebook.of(store.campaign.state)
    expect([pages.size, pages.get('Мои заметки')!.text, trouble]).toEqual([
      7,
      '- [ ] Ключ у [[Вдова Марфа|вдовы]]',
      null,
    ])
    expect([...pictures.values()].map((file) => store.pictures.read(file)!.length).sort()).toEqual([5040, 5116, 9559])
  })

  it('goes on from the question that waits, with the posted roll still to be used', async () => {
    const { store, board, give, text } = await opened(put)
    const log = wholeLog(store)
    expect(board()).toMatchObject({ canRedo: true, posted: [{ total: 12, comment: 'первая помощь' }] })
    const [{ id: waiting, question }] = board().waiting
    give({ kind: 'answer', waiting, question: question!.identity, reply: 'dodge' })
    expect(text('players')).toContain('Тимофей, Dodge: d100 against DEX 50')
    expect(wholeLog(store).slice(0, log.length)).toEqual(log)
  })
})

it('keeps a bestiary that has left the state for a file of its own', async () => {
  const { store, text } = await opened(copied('ford'))
  expect(store.campaign.state.bestiary.size).toBe(20)
  expect(text('gm')).toContain('Mire Hound C — Hit points 36/45, Armour Class 14')
})

it('keeps the cards that were dealt, in the campaign and in a character file', async () => {
  expect((await opened(copied('cards'))).text('gm')).toMatch(/Crow.*K♥[^]*Slim.*J♠[^]*Moss.*8♠[^]*June.*4♠/)
  const file = readCharacterFile('hand', readFileSync(join(FIXTURES, 'moving-2/hand.shirma-character')))
  const { board } = await opened(async (parent) => campaignFor(parent, file, 'en'))
  expect(board().cards.map(({ name }) => name)).toEqual(['Crow'])
})
