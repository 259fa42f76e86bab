import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { foldersFor } from '../../src/disk/home'
import { findRuleset, listRulesets, readRuleset } from '../../src/disk/rulesets'
import { formatProblem } from '../../src/dsl/problem'
import { addOnHeading } from '../../src/dsl/starter'
import { shirma } from '../cli/shirma'
import { BASICS, ROOT } from '../dsl/game'

function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'shirma правила '))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), contents)
  }
  return folder
}

const problemsOf = (files: Parameters<typeof folderOf>[0]): string[] =>
  readRuleset(folderOf(files)).problems.map((problem) => formatProblem(problem, 'en'))

describe('a rule file as people save it', () => {
  const TEXT = 'игра "Мой ёж" {\n  язык 1\n}\nпараметр ёмкость "Ёмкость" = 3\n'
  const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le')
  const cyrillic = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))

  it.each<[string, string | Uint8Array, number?]>([
    ['UTF-8', TEXT],
    ['a BOM', `\uFEFF${TEXT}`],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['CR', TEXT.replaceAll('\n', '\r')],
    ['no last newline', TEXT.trimEnd()],
    ['decomposed letters', TEXT.normalize('NFD')],
    ['tabs and non-breaking spaces', TEXT.replace('  ', '\t').replace(' = ', '\u00a0=\u00a0')],
    ['typographic quotes', TEXT.replace(/"(.*)"/g, '«$1»')],
    ['UTF-16', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16 without a BOM', utf16(TEXT)],
    ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
    ['Windows-1251', Uint8Array.from(TEXT, (letter) => cyrillic.indexOf(letter)), 1],
  ])('gives the same rules with %s', (_, contents, warnings = 0) => {
    const { ruleset, problems } = readRuleset(folderOf({ 'моя игра.rules': contents }))
    expect([ruleset?.title.ru, ruleset?.stats.get('ёмкость')?.label.ru]).toEqual(['Мой ёж', 'Ёмкость'])
    expect(problems).toHaveLength(warnings)
  })

  it('is read as Windows-1251 when its only Russian word comes after a megabyte of English', () => {
    const text = `${BASICS}${'# So much for that.\n'.repeat(55_000)}stat zeal "Пыл"`
    const bytes = Uint8Array.from(text, (letter) => cyrillic.indexOf(letter))
    const { ruleset, problems } = readRuleset(folderOf({ 'a.rules': bytes }))
    expect([ruleset?.stats.get('zeal')?.label.en, problems.length]).toEqual(['Пыл', 1])
  })

  it('has its mistakes at the same place with CRLF and a BOM', () => {
    const text = `\uFEFF${BASICS}derived x "X" = mihgt`.replaceAll('\n', '\r\n')
    expect(problemsOf({ 'a.rules': text })).toEqual([expect.stringMatching(/^a.rules:6:17: /)])
  })
})

describe('a ruleset’s folder', () => {
  it('is read with its subfolders, and without hidden or other files', () => {
    const folder = folderOf({ 'a.rules': BASICS, 'more/B.RULES': '', '.a.rules': '?', 'notes.txt': '?' })
    expect(readRuleset(folder)).toMatchObject({ problems: [], files: [{ name: 'a.rules' }, { name: 'more/B.RULES' }] })
  })

  it.each([
    [{}, 'no files that end in .rules'],
    [{ 'a.rules': '{\\rtf1\\ansi stat}' }, 'not a plain text'],
    [{ 'a.rules': BASICS, 'b.rules.txt': '' }, 'b.rules.txt:1:1: warning: '],
    [
      { 'a.rules': BASICS, 'b.rules': Uint8Array.of(80, 75, 3, 4, 20, 0, 6, 1, 8, 9, 9, 9, 9, 9, 9, 9) },
      'not a plain text',
    ],
  ])('says what it cannot read', (files, words) => {
    expect(problemsOf(files)).toEqual([expect.stringContaining(words)])
  })

  it('may have files of 2 MB', () => {
    const ofSize = (bytes: number) => ({ 'a.rules': `${BASICS}#`.padEnd(bytes, 'x') })
    expect(problemsOf(ofSize(2 ** 21))).toEqual([])
    expect(problemsOf(ofSize(2 ** 21 + 1))).toEqual([expect.stringContaining('2 MB')])
  })

  it('may have 200 files', () => {
    const some = (count: number) =>
      Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.rules`, index ? '' : BASICS]))
    expect(problemsOf(some(200))).toEqual([])
    expect(problemsOf(some(201))).toEqual([expect.stringContaining('200')])
  })

  it('is found by its path, or by name among the shipped and the installed', () => {
    const installedRulesets = folderOf({ 'mine/a.rules': BASICS })
    const find = (name: string) => findRuleset({ ...foldersFor(ROOT), installedRulesets }, name)
    expect(find(installedRulesets)).toBe(installedRulesets)
    expect(find('mine')).toBe(join(installedRulesets, 'mine'))
    expect(find('cursed-world')).toBe(join(ROOT, 'rulesets/cursed-world'))
    expect(() => find('cursed-wrold')).toThrow('“cursed-world”?')
    expect(() => find(join(installedRulesets, 'mine/a.rules'))).toThrow('is a file')
  })
})

describe('an add-on’s folder', () => {
  const addOn = (title: string, base: string, rest = '') => addOnHeading('en', title, base) + rest
  const SHELF = {
    'моя игра/a.rules': BASICS,
    'luck/a.rules': addOn('Luck', 'моя игра', 'stat luck "Luck"\nchange stat might = 1'),
    'more luck/a.rules': addOn('More luck', 'luck', 'change stat luck = 5\nchange stat might = 2'),
    'strong/a.rules': addOn('Strong', 'моя игра', 'change stat might = 20'),
    'broken/deep/a.rules': addOn('Broken', 'моя игра', 'derived x "X" = mihgt'),
    'lost/a.rules': addOn('Lost', 'cursed-wrold'),
    'dread/a.rules': addOn('Dread', 'cursed-world'),
    'hen/a.rules': addOn('Hen', 'egg'),
    'egg/a.rules': addOn('Egg', 'hen'),
  }
  function read(name: string, ...addOns: string[]) {
    const shelf = folderOf(SHELF)
    const folders = { ...foldersFor(ROOT), installedRulesets: shelf }
    return readRuleset(join(shelf, name), { folders, addOns: addOns.map((one) => join(shelf, one)) })
  }

  it('is read with all that it builds on, each once, wherever that is', () => {
    const layersOf = (...names: [string, ...string[]]) => read(...names).layers.map((layer) => layer.addOn)
    expect(read('more luck')).toMatchObject({ problems: [], id: 'more luck', extends: 'luck', gameId: 'моя игра' })
    expect(layersOf('more luck')).toEqual([null, 'luck', 'more luck'])
    expect(layersOf('моя игра', 'more luck', 'luck', 'more luck')).toEqual([null, 'luck', 'more luck'])
    expect(read('dread').ruleset?.title.en).toBe('Cursed World')
  })

  it.each([
    [
      ['lost'],
      'no game in a folder called “cursed-wrold”. Install it, or put it beside this add-on. Did you mean “cursed-world”?',
    ],
    [['hen'], 'in a circle: hen → egg → hen'],
    [['моя игра', 'dread'], 'is for “cursed-world”, not for “моя игра”'],
    [['dread', 'моя игра'], 'a whole game, not an add-on'],
    [['luck', 'strong'], '“Luck” (+luck/a.rules:7) and “Strong” both change “might”'],
  ])('says what is wrong with %j', ([name, ...addOns], words) => {
    expect(read(name!, ...addOns).problems.map(({ message }) => message.en)).toEqual([expect.stringContaining(words)])
  })

  it('is listed with its game', () => {
    const listed = listRulesets({ ...foldersFor(ROOT), installedRulesets: folderOf(SHELF) })
    expect(
      listed.filter(({ id }) => /luck|magic/.test(id)).map(({ id, gameId, shipped }) => [id, gameId, shipped]),
    ).toEqual([
      ['cursed-world-magic', 'cursed-world', true],
      ['luck', 'моя игра', false],
      ['more luck', 'моя игра', false],
    ])
  })

  it('has its problems named by their real files on the command line', async () => {
    const shelf = folderOf(SHELF)
    const { status, out, err } = await shirma('check', join(shelf, 'luck'), '--add-on', join(shelf, 'broken'), '--json')
    expect(status).toBe(1)
    expect(err).toContain(`${join(shelf, 'broken/deep/a.rules')}:6:17: `)
    expect(JSON.parse(out).problems).toMatchObject([{ addOn: 'broken', file: 'deep/a.rules', line: 6 }])
  })
})

describe('a character that the rules describe but that cannot be made', () => {
  it.each([
    ['template t "T" { vigour 11 }', 'b.rules:1:1: Vigour must be from 0 to 10, not 11.'],
    ['demo "D" {\n  given a with vigour -1\n  given b with dazed from a\n}', 'b.rules:2:3: Vigour must be'],
    ['demo "D" {\n  given a with not dazed\n}', 'b.rules:2:3: The template has no “dazed”'],
    ['kind k "K" { pool uses "Uses" from 0 to 2 }\nitem i "I": k { uses 3 }', 'b.rules:2:1: Uses must be'],
    ['derived x "X" = 5 / might\ntemplate t "T" { might 0 }', 'b.rules:2:1: The rule at b.rules:1 went wrong'],
  ])('is an error: %j', (text, words) => {
    const files = { 'a.rules': BASICS, 'b.rules': text }
    expect(problemsOf(files)).toEqual([expect.stringContaining(words)])
    expect(readRuleset(folderOf(files)).ruleset).toBeNull()
  })
})
