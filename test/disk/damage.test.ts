import { reportFor } from '../../src/views/readers'
import { toText } from '../../src/export/text'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { listCampaigns } from '../../src/disk/campaign-list'
import { readCampaign } from '../../src/disk/saved-campaign'
import { SettingsStore } from '../../src/disk/settings-store'
import { logView } from '../../src/views/gm/log'
import { firstOf } from '../runs'
import { filesIn } from './files-in'
import { Played, scratchFolder, tableOf, wholeLog } from './played'
import { replayedFromNothing } from './replayed'

const DOCUMENT = 'campaign.json'
const PREVIOUS = 'campaign.json.previous'

/** Each works on a file's bytes, as Latin-1. Null removes the file. */
const SPOILINGS: [string, (bytes: string) => string | null][] = [
  ['empty', () => ''],
  ['cut', (bytes) => bytes.slice(0, bytes.length / 2)],
  ['all zeros', (bytes) => '\0'.repeat(bytes.length)],
  ['garbled in one byte', (bytes) => bytes.replace(/[\xD0\xD1](?=[\x80-\xBF])|dark|light/, '\xFF')],
  ['wrong in one digit', (bytes) => bytes.replace(/(?<="(clock|id|zoom)":)\d|(?<== )5/, '9')],
  ['null', () => 'null'],
  ['of another shape', (bytes) => bytes.replace(/"(clock|entries|files|zoom)":/, '"other":')],
  ['missing', () => null],
]

/** Gives what the file now holds. */
function spoil(path: string, change: (bytes: string) => string | null) {
  const bytes = change(readFileSync(path, 'latin1'))
  if (bytes === null) rmSync(path)
  else writeFileSync(path, bytes, 'latin1')
  return bytes
}

/** The notice names the file, and the name under which its bytes are kept. */
function expectSetAside(folder: string, name: string, bytes: string | null, notice: string) {
  const file = name.split('/').at(-1)!
  if (bytes === null) return expect(notice).toContain(`The file ${file} is missing.`)
  const aside = [...filesIn(folder)].filter(([path]) => path.startsWith(`${name}.damaged-`))
  expect(aside.map(([, kept]) => kept)).toEqual([bytes])
  expect(notice).toContain(`The file ${file} is damaged. It is kept as ${aside[0]![0].split('/').at(-1)}.`)
}

describe.each(firstOf(3, SPOILINGS))('a file that is %s', (_, change) => {
  it('is the document: its twin opens', () => {
    const game = new Played().fillParts(1)
    const bytes = spoil(game.path(DOCUMENT), change)
    const again = game.reopen()
    expect(again.campaign).toEqual(game.store.campaign)
    expectSetAside(game.folder, DOCUMENT, bytes, again.notice!.en)
    expect(game.reopen()).toMatchObject({ notice: null, rival: null })
  })

  it('is the document, with no twin: the previous save opens', () => {
    const game = new Played().fillParts(1)
    const earlier = game.store.campaign
    game.do({ kind: 'endTurn', who: null }).removeTwins()
    const bytes = spoil(game.path(DOCUMENT), change)
    const again = game.reopen()
    expect(again.campaign).toEqual(earlier)
    expectSetAside(game.folder, DOCUMENT, bytes, again.notice!.en)
    expect(again.notice!.en).toContain('ends at entry 3. The last command may be missing.')
    expect(game.reopen().notice).toBeNull()
  })

  it('is a part of the log, or the rules: their spares stand in, and are put back', () => {
    const game = new Played().fillParts(3)
    const spoilt = [game.part(4), game.rulesFile].map((name) => [name, spoil(game.path(name), change)] as const)
    const again = game.reopen()
    expect(wholeLog(again)).toEqual(wholeLog(game.store))
    const notice = again.takeNotice()!.en
    again.mend()
    for (const [name, bytes] of spoilt) expectSetAside(game.folder, name, bytes, notice)
    expect(notice).toContain('nothing is lost')
    const mended = game.reopen()
    expect([wholeLog(mended), mended.notice]).toEqual([wholeLog(game.store), null])
  })

  it('is a part with no spare: the log reads on past it, and says which entries are lost', () => {
    const game = new Played().fillParts(3)
    rmSync(game.path(`backups/${game.part(4)}.gz`))
    const bytes = spoil(game.path(game.part(4)), change)
    const { state } = game.store.campaign
    game.store = game.reopen()
    const log = logView(tableOf(game.store), game.store.campaign, { count: 80, search: '', only: 'all' })
    expect(log.entries.map(({ id }) => id)).toEqual([1, 2, 4, 5, 6, 7])
    expect(log.entries[2].lines[0].text).toBe('Entries 3–4 of the log are missing.')
    const order = { range: { kind: 'all' }, reader: 'players', brief: false, closing: false }
    const told = toText(reportFor(tableOf(game.store), game.store.campaign, order))
    expect([told.includes('A part of the log is missing here.'), told.includes('3–4')]).toEqual([true, false])
    expect(game.store.campaign.state).toEqual(state)
    game.store.mend()
    expectSetAside(game.folder, game.part(4), bytes, game.store.takeNotice()!.en)
    for (let count = 0; count < 3; count++) game.undo()
    expect(game.undo).toThrow('That part of the log is lost')
  })

  it('is the settings: the ones before are used', () => {
    const home = scratchFolder()
    new SettingsStore(home).change({ theme: 'light' })
    new SettingsStore(home).change({ zoom: 2 })
    const bytes = spoil(join(home, 'settings.json'), change)
    const settings = new SettingsStore(home)
    expect(settings.current).toMatchObject({ theme: 'light', zoom: 1 })
    if (bytes !== null) expectSetAside(home, 'settings.json', bytes, settings.notice!.en)
  })
})

it('sets a damaged previous save aside before the next save replaces it', () => {
  const game = new Played()
  const bytes = spoil(game.path(PREVIOUS), () => '{')
  const again = game.reopen()
  expect(again.campaign).toEqual(game.store.campaign)
  expectSetAside(game.folder, PREVIOUS, bytes, again.notice!.en)
})

it('with both saves gone, opens a backup and follows the log on from it', () => {
  const game = new Played().fillParts(1).do({ kind: 'add', template: 'cultist', count: 1 })
  game.undo()
  game.redo()
  game.do({ kind: 'note', text: 'ё'.repeat(33_000) })
  const closed = game.store.campaign
  game.do({ kind: 'endTurn', who: null })
  game.removeTwins()
  for (const name of [DOCUMENT, PREVIOUS]) spoil(game.path(name), () => '')
  expect(listCampaigns(game.parent)).toMatchObject([{ name: 'Пётр и другие' }])
  game.store = game.reopen()
  expect(game.store.campaign).toEqual(closed)
  expect(game.store.notice!.en).toMatch(/its backup of .* gave back 7 later entries\. If anything .* after entry 7, /)
  game.do({ kind: 'add', template: 'cultist', count: 1 }).fillParts(1)
  expect(game.store.campaign.state.world.characters.size).toBe(closed.state.world.characters.size + 1)
  expect(replayedFromNothing(game.reopen())).toEqual(game.store.campaign.state)
})

it('follows the log only as far as it is whole, and keeps the parts beyond', () => {
  const game = new Played().fillParts(3)
  const beyond = game.files.get(game.part(6))
  game.removeTwins()
  for (const name of [DOCUMENT, PREVIOUS, game.part(4), `backups/${game.part(4)}.gz`]) spoil(game.path(name), () => '')
  game.store = game.reopen()
  expect(game.store.campaign.logLength).toBe(2)
  game.fillParts(3)
  expect([...game.files.values()]).toContain(beyond)
  expect(replayedFromNothing(game.reopen())).toEqual(game.store.campaign.state)
})

it('loses nothing when both saves are damaged after the campaign was left', () => {
  const game = new Played().fillParts(1)
  game.store.backUp()
  game.removeTwins()
  for (const name of [DOCUMENT, PREVIOUS]) spoil(game.path(name), () => null)
  expect(game.reopen().campaign).toEqual(game.store.campaign)
})

it('sets aside a folder that is in the document’s place', () => {
  const game = new Played().do({ kind: 'endTurn', who: null })
  rmSync(game.path(DOCUMENT))
  mkdirSync(game.path(DOCUMENT))
  expect(game.reopen()).toMatchObject({ unsaved: null, campaign: { logLength: 2 } })
})

it('checks only the shape of a document that a tool has written anew', () => {
  const game = new Played()
  const rewrite = (change: (text: string) => string) =>
    writeFileSync(game.path(DOCUMENT), change(JSON.stringify(JSON.parse(readFileSync(game.path(DOCUMENT), 'utf8')))))
  rewrite((text) => text.replace('Пётр и другие', 'Renamed'))
  expect(game.reopen()).toMatchObject({ notice: null, campaign: { name: 'Renamed' } })
  rewrite((text) => text.replace('"clock":', '"clokc":'))
  expect(game.reopen().notice!.en).toContain('The file campaign.json is damaged.')
})

it('with no good copy, is listed, refused and left alone', () => {
  const game = new Played()
  rmSync(game.path('backups'), { recursive: true })
  game.removeTwins()
  for (const name of [DOCUMENT, PREVIOUS]) spoil(game.path(name), () => '{')
  const { files } = game
  expect(listCampaigns(game.parent)).toMatchObject([{ trouble: { en: 'The file campaign.json is damaged.' } }])
  expect(game.reopen).toThrow('previous is damaged. There is no good copy to open. Nothing was changed')
  expect(game.files).toEqual(files)
})

it('is read without a change to any file, however damaged', () => {
  const game = new Played().fillParts(3)
  for (const name of [DOCUMENT, game.part(4), game.rulesFile]) spoil(game.path(name), () => '')
  const { files } = game
  const read = readCampaign(game.parent, game.store.id)
  expect(wholeLog(read)).toEqual(wholeLog(game.store))
  expect(read.notice!.en).not.toContain('It is kept as')
  expect(game.files).toEqual(files)
})

it.each([
  ['a byte order mark', (text: string) => `\uFEFF${text}`],
  ['a last newline', (text: string) => `${text}\n`],
  ['Windows line ends', (text: string) => `${text}\n`.replaceAll('\n', '\r\n')],
])('reads a document that an editor saved with %s, and still finds a changed digit', (_, resaved) => {
  const game = new Played()
  const text = resaved(readFileSync(game.path(DOCUMENT), 'utf8'))
  writeFileSync(game.path(DOCUMENT), text)
  expect(game.reopen()).toMatchObject({ notice: null, campaign: game.store.campaign })
  writeFileSync(game.path(DOCUMENT), text.replace(/(?<="clock":)\d/, '9'))
  expect(game.reopen().notice!.en).toContain('campaign.json is damaged')
})

it('starts from the usual settings when no copy of them is good, and keeps the damaged one', () => {
  const home = scratchFolder()
  writeFileSync(join(home, 'settings.json'), '{')
  const settings = new SettingsStore(home)
  expectSetAside(home, 'settings.json', '{', settings.notice!.en)
  settings.change({ zoom: 2 })
  expect(new SettingsStore(home)).toMatchObject({ notice: null, current: { zoom: 2 } })
})

describe('a newer format', () => {
  const newer = (bytes: string) => bytes.replace('"format":3', '"format":4')

  it.each([DOCUMENT, PREVIOUS, 'the newest part', 'the rules'])('in %s is refused untouched', (name) => {
    const game = new Played().fillParts(3)
    spoil(game.path(name === 'the rules' ? game.rulesFile : name === 'the newest part' ? game.part(6) : name), newer)
    const { files } = game
    expect(game.reopen).toThrow(/saved by a newer Shirma.*Nothing was changed/)
    expect(game.files).toEqual(files)
  })

  it('in an old part is refused when the log is read that far, and is left as it is', () => {
    const game = new Played().fillParts(3)
    const bytes = spoil(game.path(game.part(4)), newer)
    game.store = game.reopen()
    expect(() => game.store.entry(4)).toThrow('saved by a newer Shirma')
    expect(game.fillParts(1).files.get(game.part(4))).toBe(bytes)
  })

  it('in the settings is left as it is', () => {
    const home = scratchFolder()
    writeFileSync(join(home, 'settings.json'), '{"format":4}')
    const settings = new SettingsStore(home)
    settings.change({ theme: 'light' })
    expect(settings.notice!.en).toContain('saved by a newer Shirma')
    expect(filesIn(home)).toEqual(new Map([['settings.json', '{"format":4}']]))
  })
})
