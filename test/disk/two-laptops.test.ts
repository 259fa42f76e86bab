import { copyFileSync, cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { apply } from '../../src/campaign/apply'
import { listCampaigns } from '../../src/disk/campaign-list'
import { CampaignStore } from '../../src/disk/campaign-store'
import { partingOf } from '../../src/disk/parting'
import { saveNames } from '../../src/disk/save-files'
import { readCampaign } from '../../src/disk/saved-campaign'
import { logPage } from '../../src/views/gm/log'
import { wordsOf, write } from './notes'
import { Played, scratchFolder, tableOf, wholeLog } from './played'

const DOCUMENT = 'campaign.json'

/** One campaign on two laptops, each of which has played on. */
function parted(count: number, long: boolean) {
  const game = new Played()
  write(game.store, 'both')
  const away = scratchFolder()
  cpSync(game.parent, away, { recursive: true })
  const other = CampaignStore.open(away, game.store.id)
  const [ours, theirs] = ['a', 'b'].map((side) => Array.from({ length: count }, (_, index) => side + index))
  for (const word of ours!) write(game.store, word, long)
  for (const word of theirs!) write(other, word, long)
  const sync = () => cpSync(away, game.parent, { recursive: true })
  return { game, other, sync, ours: ['both', ...ours!], theirs: ['both', ...theirs!] }
}

describe.each([
  ['in the open tail', 2, false],
  ['in closed parts', 7, true],
])('with play on both sides %s', (_, count, long) => {
  it('a save that arrives during play is kept whole, and so is ours', () => {
    const { game, sync, ours, theirs } = parted(count, long)
    sync()
    write(write(game.store, 'x'), 'y')
    const again = game.reopen()
    expect(wordsOf(again)).toEqual([...ours, 'x', 'y'])
    expect(partingOf(game.folder, again.snapshot().document, again.rival!)).toBe(2)
    expect(wordsOf(again.giveWayTo(again.rival!))).toEqual(theirs)
    expect([wordsOf(game.reopen()), game.reopen().rival]).toEqual([theirs, null])
  })

  it('one that arrives over ours while the app is closed loses nothing, and both can be kept', () => {
    const { game, sync, ours, theirs } = parted(count, long)
    sync()
    const store = game.reopen()
    store.copyOut(store.rival!, 'Ours')
    store.prevailOver(store.rival!)
    const all = listCampaigns(game.parent).map(({ id }) => game.reopen(id))
    expect(new Set(all.map(wordsOf))).toEqual(new Set([ours, theirs]))
    expect(all.map(({ rival }) => rival)).toEqual([null, null])
  })
})

it('keeps a save of which only the document has come, and waits for its parts before switching', () => {
  const { game, other, sync, theirs } = parted(7, true)
  copyFileSync(join(other.folder, DOCUMENT), game.path(DOCUMENT))
  const store = write(game.store, 'x')
  expect(() => store.giveWayTo(store.rival!)).toThrow('not here yet')
  sync()
  expect(wordsOf(store.giveWayTo(store.rival!))).toEqual(theirs)
})

describe('a save that was opened before its files had come', () => {
  function withoutFolder(game: Played, inside: string) {
    const away = scratchFolder()
    cpSync(game.parent, away, { recursive: true })
    const folder = join(away, game.store.id)
    for (const name of [inside, `backups/${inside}`]) rmSync(join(folder, name), { recursive: true })
    const bring = (name = inside) => cpSync(game.path(name), join(folder, name), { recursive: true })
    return { store: CampaignStore.open(away, game.store.id), bring, again: () => readCampaign(away, game.store.id) }
  }

  it('shows and finds its old entries as they come, in any order', () => {
    const game = new Played().fillParts(3)
    const { store, bring } = withoutFolder(game, 'log')
    const found = () => logPage(tableOf(store), store.campaign, { search: 'ёё', only: 'notes', count: 40 }).entries
    expect(found()).toHaveLength(0)
    for (const [index, last] of [2, 6, 4].entries()) {
      write(store, 'x')
      bring(game.part(last))
      store.mend()
      expect(found()).toHaveLength(index + 1)
    }
    expect(store.hasGaps).toBe(false)
  })

  it('keeps secret again what had been made secret, and keeps what was struck out meanwhile', () => {
    const game = new Played()
    write(game.store, 'The butler did it')
    write(game.store, 'A slip')
    game.do({ kind: 'conceal', entry: 2, to: 'gm' }).do({ kind: 'rewrite', entry: 2, text: 'So he did. '.repeat(900) })
    const { store, bring, again } = withoutFolder(game, 'state')
    expect(store.campaign.state.amendments.size).toBe(0)
    store.record(apply(tableOf(store), store.campaign, { kind: 'strike', entry: 3 }))
    bring()
    store.mend()
    const { amendments } = game.do({ kind: 'strike', entry: 3 }).store.campaign.state
    expect(store.campaign.state.amendments).toEqual(amendments)
    write(store, 'x')
    expect(again().campaign.state.amendments).toEqual(amendments)
  })
})

it.each([
  'campaign (Anna’s conflicted copy 2030-01-01).json',
  'campaign-LAPTOP.json',
  'campaign.sync-conflict-20300101-101010-ABCDEFG.json',
  'Копия campaign.json',
])('offers the game in %s', (name) => {
  const { game, other, theirs } = parted(2, false)
  copyFileSync(join(other.folder, DOCUMENT), game.path(name))
  expect(readCampaign(game.parent, game.store.id).notice!.en).toContain('has another save')
  game.store.mend()
  expect(wordsOf(game.store.giveWayTo(game.store.rival!))).toEqual(theirs)
})

it('makes no spare of a part that has only half come', () => {
  const game = new Played().fillParts(3)
  rmSync(game.path('backups/log'), { recursive: true })
  truncateSync(game.path(game.part(4)), 1000)
  game.store.backUp()
  expect([2, 4, 6].map((last) => game.files.has(`backups/${game.part(last)}.gz`))).toEqual([true, false, true])
})

it('offers again a history that was turned down and has been played on', () => {
  const { game, other, sync } = parted(2, false)
  sync()
  game.store.mend()
  game.store.prevailOver(game.store.rival!)
  sync()
  expect(write(game.store, 'x').rival).toBeNull()
  write(other, 'more')
  sync()
  expect(write(game.store, 'y').rival!.campaign).toEqual(other.campaign)
})

it('has nothing to ask when two laptops take turns', () => {
  const game = new Played()
  const away = scratchFolder()
  for (const [from, to] of [
    [game.parent, away],
    [away, game.parent],
    [game.parent, away],
  ] as const) {
    cpSync(from, to, { recursive: true })
    const store = CampaignStore.open(to, game.store.id)
    expect([store.rival, store.notice]).toEqual([null, null])
    write(write(store, 'a', true), 'b', true)
    expect(saveNames(store.folder)).toHaveLength(3)
  }
})

describe('an older document that is put back', () => {
  function rolledBack() {
    const game = new Played()
    const old = readFileSync(game.path(DOCUMENT))
    const newest = game.fillParts(3).store.campaign
    game.store.backUp()
    writeFileSync(game.path(DOCUMENT), old)
    return { game, newest }
  }

  it.each([false, true])('has the newer game offered, whole (from a backup alone: %s)', (alone) => {
    const { game, newest } = rolledBack()
    if (alone) for (const name of saveNames(game.folder)) if (name !== DOCUMENT) rmSync(game.path(name))
    const store = game.reopen()
    const newer = store.giveWayTo(store.rival!)
    expect([newer.campaign, wholeLog(newer), newer.notice]).toEqual([newest, wholeLog(game.store), null])
  })

  it('and played on, is what a damaged document is recovered to', () => {
    const { game } = rolledBack()
    const { campaign } = write(game.reopen(), 'latest')
    writeFileSync(game.path(DOCUMENT), '')
    expect(game.reopen().campaign).toEqual(campaign)
  })
})

it('never writes over a save of a newer Shirma that arrives during play', () => {
  const game = new Played()
  writeFileSync(game.path(DOCUMENT), '{"format":4}')
  expect(game.do({ kind: 'note', text: 'x' }).store.unsaved!.en).toContain('newer Shirma')
  expect(game.files.get(DOCUMENT)).toBe('{"format":4}')
})
