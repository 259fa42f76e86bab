import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { apply } from '../../src/campaign/apply'
import { listCampaigns } from '../../src/disk/campaign-list'
import { CampaignStore } from '../../src/disk/campaign-store'
import { readJson } from '../../src/disk/json'
import { partingOf } from '../../src/disk/parting'
import { saveNames } from '../../src/disk/save-files'
import { readCampaign, SavedCampaign } from '../../src/disk/saved-campaign'
import { documentSchema } from '../../src/disk/schemas/files'
import { seededFaces } from '../../src/dsl/dice/random'
import { attempt } from '../../src/messages/outcome'
import { logPage } from '../../src/views/gm/log'
import { runs } from '../runs'
import { filesIn } from './files-in'
import { Played, scratchFolder, tableOf, wholeLog } from './played'

const DOCUMENT = 'campaign.json'

/** A long one fills half a part of the log. */
function write(store: CampaignStore, word: string, long = false) {
  const text = long ? `${word} ${'ё'.repeat(12_000)}` : word
  store.record(apply(tableOf(store), store.campaign, { kind: 'note', text }))
  expect(store.unsaved).toBeNull()
  return store
}

const wordsOf = (saved: SavedCampaign) =>
  wholeLog(saved).flatMap((entry) =>
    entry.kind === 'command' && entry.command?.kind === 'note' ? entry.command.text.split(' ')[0]! : [],
  )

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
    const { store, bring, again } = withoutFolder(game, 'amendments')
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

/** The log of every save of every campaign in a data folder. */
const historiesIn = (parent: string) =>
  listCampaigns(parent).flatMap(({ id }) =>
    saveNames(join(parent, id)).flatMap((name) => {
      const read = readJson(join(parent, id, name), documentSchema)
      if (read.status !== 'read') return []
      return [wordsOf(SavedCampaign.from({ folder: join(parent, id), document: read.data, unwritten: new Map() }))]
    }),
  )

it.each(Array.from({ length: runs(3, 30) }, (_, index) => index + 1))(
  'loses no confirmed command and splices no log, when files are copied late, in part and out of order (seed %i)',
  (seed) => {
    const faces = seededFaces(seed)
    const below = (count: number) => faces(0, count - 1, 1)
    const game = new Played()
    const { id } = game.store
    const homes = [game.parent, scratchFolder()]
    cpSync(homes[0]!, homes[1]!, { recursive: true })
    const open: (CampaignStore | null)[] = [null, null]
    const onTheWay: { to: number; name: string; bytes: string }[] = []
    /** For each confirmed note, the one that it was written after; null where the log before it had not yet arrived. */
    const before = new Map<string, string | undefined | null>()

    const deliver = ({ to, name, bytes }: (typeof onTheWay)[number], cut = false) => {
      const path = join(homes[to]!, id, name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, cut ? bytes.slice(0, bytes.length / 2) : bytes, 'latin1')
    }
    const send = (from: number, all: boolean) => {
      const there = filesIn(join(homes[1 - from]!, id))
      for (const [name, bytes] of filesIn(join(homes[from]!, id)))
        if (all ? !there.has(name) : there.get(name) !== bytes && below(3) > 0)
          onTheWay.push({ to: 1 - from, name, bytes })
    }

    for (let step = 0; step < 70; step++) {
      const side = below(2)
      const opened = open[side] ? null : attempt(() => CampaignStore.open(homes[side]!, id))
      const store = (open[side] ??= opened!.ok ? opened!.value : null)
      const move = below(12)
      if (move < 2) send(side, false)
      else if (move < 5)
        for (let count = below(8); count >= 0 && onTheWay.length > 0; count--) {
          const [file] = onTheWay.splice(below(onTheWay.length), 1)
          // A drive may show a new file before all of it has come.
          const isCut = below(6) === 0 && !filesIn(join(homes[file!.to]!, id)).has(file!.name)
          deliver(file!, isCut)
          if (isCut) onTheWay.push(file!)
        }
      else if (!store) continue
      else if (move < 10) {
        const last = wordsOf(store).at(-1)
        before.set(`n${step}`, store.hasGaps ? null : last)
        write(store, `n${step}`, below(2) === 0)
      } else if (move === 10) open[side] = null
      else {
        store.mend()
        const { rival } = store
        if (rival && below(2) === 0) store.prevailOver(rival)
        else if (rival) attempt(() => (open[side] = store.giveWayTo(rival)))
      }
    }

    // Without any more syncing, each command is on one laptop or the other.
    const held = homes.flatMap(historiesIn)
    const inParts = homes.flatMap((home) => [...filesIn(join(home, id, 'log')).values()]).join()
    for (const word of before.keys()) expect(held.flat().includes(word) || inParts.includes(`"${word}`)).toBe(true)

    // Once all has come, each is in a history that can be opened, after the very command that it followed.
    for (const file of onTheWay.splice(0)) deliver(file)
    for (const side of [0, 1]) send(side, true)
    for (const file of onTheWay.splice(0)) deliver(file)
    const histories = homes.flatMap(historiesIn)
    expect(new Set(histories.flat())).toEqual(new Set(before.keys()))
    for (const words of histories)
      words.forEach((word, index) => expect([words[index - 1], null]).toContain(before.get(word)))
  },
  60_000,
)
