import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import type { Folders } from '../../src/disk/home'
import { counterpartOf, installRuleset } from '../../src/disk/install'
import { readFolder } from '../../src/disk/rule-files'
import { packRuleset, unpackRuleset } from '../../src/disk/ruleset-file'
import { readRuleset } from '../../src/disk/rulesets'
import { LIMITS } from '../../src/dsl/limits'

const GAME = 'ruleset "Игра" { language 1 }\n'
const shippedRulesets = join(import.meta.dirname, '../../rulesets')

let folders: Folders
beforeEach(() => {
  const home = mkdtempSync(join(tmpdir(), 'ширма sharing '))
  folders = { home, campaigns: join(home, 'campaigns'), installedRulesets: join(home, 'rulesets'), shippedRulesets }
})
afterEach(() => rmSync(folders.home, { recursive: true, force: true }))

const unpack = (text: string | Buffer, name = 'x.shirma-rules') => unpackRuleset(name, Buffer.from(text))
const fileWith = (paths: string[], name = 'game', text = GAME) =>
  JSON.stringify({ kind: 'shirma-rules', format: 1, name, files: paths.map((path) => ({ name: path, text })) })
const game = (text = GAME) => unpack(fileWith(['a.rules'], 'game', text))
const own = (name: string) => join(folders.installedRulesets, name)
const everything = () => readdirSync(folders.home, { recursive: true }).sort()

describe('a ruleset as one file', () => {
  it.each(readdirSync(shippedRulesets).filter((name) => name !== 'order.txt'))(
    'installs %s unchanged, beside the shipped one',
    (name) => {
      const { files } = readFolder(join(shippedRulesets, name))
      const shared = unpack(packRuleset({ name, files }))
      expect(counterpartOf(folders, shared)).toMatchObject({ shipped: true, same: true })
      const { folder } = installRuleset(folders, shared, join(shippedRulesets, name))
      expect([basename(folder), readFolder(folder).files]).toEqual([`${name}-2`, files])
    },
  )

  it('is read as an editor may have saved it again, with fields that a later version may add', () => {
    const text = packRuleset(game()).replace('"name"', '"author": "someone",\n"name"').replaceAll('\n', '\r\n')
    for (const bytes of [Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, 'utf16le')])
      expect(unpack(bytes)).toEqual(game())
  })

  it('may be a lone rule file, if that is a whole game', () => {
    const { folder } = installRuleset(folders, unpack(GAME, 'Моя игра.rules'), null)
    expect([basename(folder), readRuleset(folder).ruleset!.title.ru]).toEqual(['Моя игра', 'Игра'])
    expect(() => unpack('stat a "A"', 'sheet.rules')).toThrow('only a piece of a game')
  })

  it.each(['', 'null', '[]', '{"format":1}', fileWith(['a.rules']).slice(0, -9), '{"kind":"shirma-rules","format":1}'])(
    'is refused if it is %j',
    (text) => expect(() => unpack(text)).toThrow('not a file of rules'),
  )

  it('is refused if a newer Shirma saved it', () => {
    expect(() => unpack('{"kind":"shirma-rules","format":2}')).toThrow('newer Shirma')
  })

  it.each([
    ...['../a.rules', 'b/../../a.rules', '/a.rules', '..\\a.rules', 'C:a.rules', '\\\\b\\a.rules'].map((path) => [
      path,
      'leads outside',
    ]),
    ...[
      'b\\a.rules',
      'b//a.rules',
      './a.rules',
      '.a.rules',
      'b./a.rules',
      'b /a.rules',
      'ab:c.rules',
      'a\0.rules',
      'a\u202E.rules',
    ]
      .concat(
        'CON.rules',
        'nul/a.rules',
        'com1.x.rules',
        'LPT².rules',
        'aux .rules',
        'PROGRA~1/a.rules',
        `${'я'.repeat(95)}.rules`,
      )
      .map((path) => [path, 'cannot be used on every system']),
    ['run.sh', 'not a rule file'],
    ['1/2/3/4/5/a.rules', 'folders deep'],
  ])('is refused for the path %j', (path, why) => expect(() => unpack(fileWith([path]))).toThrow(why))

  it.each(['', '.', '..', '../up', 'a/b', 'nul', '.hidden', 'game.'])('is refused for the name %j', (name) => {
    expect(() => unpack(fileWith(['a.rules'], name))).toThrow(/leads outside|cannot be used/)
  })

  it.each([
    ['a.rules', 'a.rules'],
    ['a.rules', 'A.rules'],
    ['й.rules', 'й.rules'.normalize('NFD')],
    ['b/a.rules', 'B/c.rules'],
    ['a.rules', 'a.rules/b.rules'],
  ])('is refused with both %j and %j', (...paths) => expect(() => unpack(fileWith(paths))).toThrow('the same name'))

  it('holds as much as a ruleset may, and no more', () => {
    const paths = (count: number) => Array.from({ length: count }, (_, index) => `1/2/3/4/${index}.rules`)
    const { folder } = installRuleset(folders, unpack(fileWith(paths(2))), null)
    expect(readFolder(folder).files).toHaveLength(2)
    expect(unpack(fileWith(paths(LIMITS.files))).files).toHaveLength(LIMITS.files)
    expect(() => unpack(fileWith(paths(LIMITS.files + 1)))).toThrow('200')
    expect(game('#'.repeat(LIMITS.fileBytes)).files).toHaveLength(1)
    expect(() => game('я'.repeat(LIMITS.fileBytes / 2 + 1))).toThrow('2 MB')
  })
})

describe('installing where the name is taken', () => {
  it('keeps both under two names, whatever their case', () => {
    installRuleset(folders, game(), null)
    const twin = unpack(fileWith(['a.rules'], 'GAME', `${GAME}# more`))
    expect(counterpartOf(folders, twin)).toMatchObject({ shipped: false, same: false })
    expect(basename(installRuleset(folders, twin, null).folder)).toBe('GAME-2')
  })

  const titled = (title: string, more = '', heading = '') =>
    game(`ruleset "${title}" { language 1${heading} }\n${more}`)

  it('updates the rules of the same title, and not those in the folder of the same name', () => {
    installRuleset(folders, titled('Mine'), null)
    expect(counterpartOf(folders, titled('Theirs'))).toBeNull()
    installRuleset(folders, titled('Theirs'), null)
    expect(counterpartOf(folders, titled('Theirs'))).toMatchObject({ folder: own('game-2'), same: true })
    const update = titled('Theirs', '# new')
    installRuleset(folders, update, counterpartOf(folders, update)!.folder)
    expect(['game', 'game-2'].map((name) => readFolder(own(name)).files)).toEqual([titled('Mine').files, update.files])
  })

  it('takes the nearest text of several with one title', () => {
    for (const more of ['# mine', '# theirs', '# a third']) installRuleset(folders, titled('My game', more), null)
    expect(counterpartOf(folders, titled('My game', '# theirs\n# new'))!.folder).toBe(own('game-2'))
  })

  it('tells apart add-ons of one title for different games', () => {
    installRuleset(folders, titled('House rules', '', '\n extends "one"'), null)
    expect(counterpartOf(folders, titled('House rules', '# new', '\n extends "one"'))!.folder).toBe(own('game'))
    expect(counterpartOf(folders, titled('House rules', '', '\n extends "other"'))).toBeNull()
  })

  it('keeps each folder that it replaces, with all that was in it', () => {
    writeFileSync(join(installRuleset(folders, game('# 1'), null).folder, 'notes.txt'), 'mine')
    const [second, third] = ['# 2', '# 3'].map((text) => installRuleset(folders, game(text), own('game')))
    const texts = [second!.replaced!, third!.replaced!, third!.folder].map(
      (folder) => readFolder(folder).files[0]!.text,
    )
    expect(texts).toEqual(['# 1', '# 2', '# 3'])
    expect(readFileSync(join(second!.replaced!, 'notes.txt'), 'utf8')).toBe('mine')
  })

  it('writes nothing through a link', () => {
    const elsewhere = join(folders.home, 'elsewhere')
    for (const folder of [elsewhere, folders.installedRulesets]) mkdirSync(folder)
    symlinkSync(elsewhere, join(folders.installedRulesets, 'game'), 'junction')
    expect(readFolder(installRuleset(folders, game(), own('game')).folder).files).toHaveLength(1)
    expect(readdirSync(elsewhere)).toEqual([])
  })

  it('leaves everything as it was when it fails', () => {
    installRuleset(folders, game(), null)
    writeFileSync(join(folders.home, 'replaced-rulesets'), 'in the way')
    const before = everything()
    expect(() => installRuleset(folders, game('# new'), own('game'))).toThrow('Not saved')
    expect(everything()).toEqual(before)
  })
})
