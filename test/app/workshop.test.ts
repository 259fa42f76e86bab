import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { beforeEach, describe, expect, it } from 'vitest'
import { createRuleset } from '../../src/app/workshop/new-rulesets'
import { rulesetList } from '../../src/app/workshop/ruleset-list'
import { Workshop } from '../../src/app/workshop/workshop'
import { foldersFor, type Folders } from '../../src/disk/home'
import { readRuleset, rulesetFolders } from '../../src/disk/rulesets'
import { readWho } from '../../src/engine/who'
import { ROOT } from '../dsl/game'
import { runHere } from './host'

const CURSED = join(ROOT, 'rulesets', 'cursed-world')

const foldersIn = (home: string): Folders => ({
  ...foldersFor(ROOT),
  home,
  campaigns: join(home, 'campaigns'),
  installedRulesets: join(home, 'rulesets'),
})

let folders: Folders
let workshop: Workshop
let game: string
let starter: string

const create = (kind, from: string | null = null, language = 'en') =>
  createRuleset(folders, { kind, from, language }, [])
const draft = (text: string) => ({ file: 'game.rules', from: starter, text })
const onDisk = () => readFileSync(join(game, 'game.rules'), 'utf8')

beforeEach(() => {
  const parent = mkdtempSync(join(tmpdir(), 'ширма workshop '))
  folders = foldersIn(join(parent, 'home'))
  workshop = new Workshop(folders, runHere)
  game = create('game')
  starter = onDisk()
  return () => rmSync(parent, { recursive: true })
})

describe('new rulesets', () => {
  it.each([
    ['game', null, 'en', 'my-game-2', 'My game 2'],
    ['addOn', CURSED, 'ru', 'cursed-world-add-on', 'Моё дополнение'],
    ['copy', CURSED, 'ru', 'cursed-world-copy', 'Проклятый Мир (копия)'],
    ['copy', CURSED, 'en', 'cursed-world-copy', 'Cursed World (copy)'],
  ])('makes a sound %s', (kind, from, language, name, title) => {
    const folder = create(kind, from, language)
    expect(basename(folder)).toBe(name)
    expect(workshop.bench(folder).check([], language)).toMatchObject({ title, problems: [] })
  })
})

describe('saving', () => {
  it('leaves alone a file that was saved elsewhere since the typing began', () => {
    writeFileSync(join(game, 'game.rules'), 'theirs')
    expect(workshop.save(game, [draft('mine')])).toEqual({ saved: [], failure: null })
    expect(onDisk()).toBe('theirs')
    expect(workshop.save(game, [{ ...draft('mine'), from: 'theirs' }]).saved).toEqual(['game.rules'])
    expect(onDisk()).toBe('mine')
  })

  it('does not take other line ends for a change, and keeps them', () => {
    writeFileSync(join(game, 'game.rules'), starter.replaceAll('\n', '\r\n'))
    workshop.save(game, [draft('one\ntwo\n')])
    expect(onDisk()).toBe('one\r\ntwo\r\n')
  })

  it('does not write over a file that it could not read, or a text past the limit', () => {
    writeFileSync(join(game, 'odd.rules'), Buffer.from([65, 66, 67, 68, 69, 70, 71, 72, 0, 65]))
    expect(workshop.save(game, [{ file: 'odd.rules', from: null, text: '' }]).failure?.en).toContain('already a file')
    expect(workshop.save(game, [draft('я'.repeat(1024 * 1024 + 1))]).failure?.en).toContain('2 MB')
    expect(onDisk()).toBe(starter)
  })

  it('changes nothing that is shipped, and nothing that is no ruleset', () => {
    const shipped = { ...folders, shippedRulesets: folders.installedRulesets }
    const files = new Workshop(shipped, runHere).files(game)
    for (const change of [
      () => files.save(draft('mine')),
      () => files.add('new'),
      () => files.rename('game.rules', 'new'),
    ])
      expect(change).toThrow('never changed in place')
    expect([readdirSync(game), onDisk()]).toEqual([['game.rules'], starter])
    expect(() => workshop.files(folders.home)).toThrow('no longer there')
  })
})

describe('files', () => {
  it('adds and renames them, in folders too', () => {
    const files = workshop.files(game)
    expect(files.add(' магия/огонь ')).toBe('магия/огонь.rules')
    expect(files.rename('game.rules', 'Game.rules')).toBe('Game.rules')
    expect([...files.read().keys()]).toEqual(['Game.rules', 'магия/огонь.rules'])
    expect(() => files.rename('магия/огонь.rules', 'GAME')).toThrow('already a file')
  })

  it.each(['', '../out', '/root', 'a\\b', '.hidden', 'a:b', 'nul', 'a/b/c/d/e/f', 'я'.repeat(101)])(
    'refuses the name %j',
    (name) => {
      expect(() => workshop.files(game).add(name)).toThrow('cannot be a file’s name')
      expect(workshop.save(game, [{ file: `${name}.rules`, from: null, text: 'x' }]).saved).toEqual([])
      expect([readdirSync(folders.installedRulesets), readdirSync(game)]).toEqual([['my-game'], ['game.rules']])
    },
  )
})

describe('unsaved text', () => {
  const keptIn = () => join(folders.home, 'workshop', 'unsaved.json')

  it('outlasts a restart, a move of the data folder, and the deletion of its ruleset', () => {
    workshop.unsaved.keep(game, [draft('mine')])
    rmSync(game, { recursive: true })
    const moved = foldersIn(`${folders.home} moved`)
    renameSync(folders.home, moved.home)
    const later = new Workshop(moved, runHere)
    const [{ folder }] = rulesetList(moved, later.unsaved, 'en').filter(({ unsaved }) => unsaved)
    expect(later.read(folder)).toEqual({ shipped: false, files: [], drafts: [draft('mine')] })
    expect(later.save(folder, [{ ...draft('mine'), from: null }]).saved).toEqual(['game.rules'])
  })

  it('falls back on the text before when its file is damaged, and says so', () => {
    for (const text of ['first', 'second']) workshop.unsaved.keep(game, [draft(text)])
    writeFileSync(keptIn(), '{"format":1,"rule')
    const { unsaved } = new Workshop(folders, runHere)
    expect([unsaved.of(game), unsaved.notice?.en]).toEqual([[draft('first')], expect.stringContaining('damaged')])
  })

  it('leaves a newer version’s file alone, and says that nothing is being kept', () => {
    mkdirSync(join(folders.home, 'workshop'))
    writeFileSync(keptIn(), '{"format":4}')
    const { unsaved } = new Workshop(folders, runHere)
    unsaved.keep(game, [draft('mine')])
    expect([unsaved.of(game), unsaved.trouble?.en]).toEqual([
      [draft('mine')],
      expect.stringContaining('will not survive'),
    ])
    expect(readFileSync(keptIn(), 'utf8')).toBe('{"format":4}')
  })
})

describe('the bench', () => {
  it('keeps the last good rules through a mistake, and the first for "before"', async () => {
    const bench = workshop.bench(game)
    const first = bench.rules
    bench.check([], 'en')
    expect(bench.rulesBefore('opened')).toBeNull()
    const edited = starter.replace('health 6', 'health 7')
    bench.check([draft(edited)], 'en')
    const report = bench.check([draft(`${edited}stat "Title"`)], 'en')
    expect(report).toMatchObject({
      problems: [{ at: { file: 'game.rules' } }],
      bench: { actions: [{ id: 'attack' }, { id: 'harm' }, { id: 'heal' }] },
    })
    expect(bench.rules.templates.get('bandit')!.setup.values.get('max_health')).toBe(7)
    expect(bench.rulesBefore('opened')).toBe(first)
    expect(await bench.runExamples()).toMatchObject([
      { failure: { message: { en: expect.stringMatching(/^Expected/) } } },
    ])
    bench.pin()
    expect(bench.rulesBefore('opened')).toBeNull()
  })

  it('gives an add-on the text that replaces a rule of its game, once', () => {
    const addOn = create('addOn', game)
    const [{ file, text }] = workshop.read(addOn, 'en').files
    const bench = workshop.bench(addOn)
    const [beneath] = bench.check([], 'en').beneath
    const line = starter.split('\n').findIndex((text) => text.startsWith('action attack')) + 1
    const replacement = bench.replacement(beneath.name, line, 'en')
    expect(replacement).toContain('replace action attack')
    expect(bench.check([{ file, from: text, text: text + replacement }], 'en').problems).toEqual([])
    expect(bench.replacement(beneath.name, line, 'en')).toMatchObject({ file })
    expect(bench.rulesBefore('base')!.title.en).toBe('My game')
  })

  it.each(rulesetFolders({ ...foldersFor(ROOT), installedRulesets: '' }))(
    'describes the cast of %s in words that read back',
    (folder) => {
      const ruleset = readRuleset(folder).ruleset!
      const { characters } = workshop.bench(folder).check([], 'ru').bench!
      for (const [index, { values, items }] of ruleset.demo!.cast.entries())
        expect(readWho(ruleset, characters[index].id)).toMatchObject({
          ok: true,
          value: { values, items: items.map((item) => (item.name ? { ...item, name: { ru: item.name.ru } } : item)) },
        })
    },
  )
})

it('keeps each text that is to be saved over beside its file, byte for byte, and reads none as rules', () => {
  const texts = [Buffer.from(`${starter}# theirs\r\n`), Buffer.from(`\uFEFF${starter}`, 'utf16le')]
  const copies = texts.map((bytes) => {
    writeFileSync(join(game, 'game.rules'), bytes)
    return workshop.files(game).keepBeside('game.rules')
  })
  expect(copies).toEqual([1, 2].map((number) => join(game, `game.rules.other-${number}.txt`)))
  expect(copies.map((path) => readFileSync(path))).toEqual(texts)
  expect(readRuleset(game)).toMatchObject({ files: [{ name: 'game.rules' }], problems: [] })
})
