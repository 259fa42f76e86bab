import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, it } from 'vitest'
import { main } from '../../src/cli/index'
import { foldersFor } from '../../src/disk/home'
import { rulesetFolders } from '../../src/disk/rulesets'
import { ROOT } from '../dsl/game'
import { shirma } from './shirma'

const UNTIDY = 'ruleset  "Игра"{language 1}   # заметка\n\n\n   stat a "A"=1'
const TIDY = 'ruleset "Игра" { language 1 } # заметка\n\nstat a "A" = 1\n'

let folder: string
const write = (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content)
const read = (name: string) => readFileSync(join(folder, name), 'utf8')

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'ширма format '))
  return () => rmSync(folder, { recursive: true })
})

it('names an untidy file with --check, tidies it without, and then has nothing to do', async () => {
  write('a.rules', UNTIDY)
  const path = join(folder, 'a.rules')
  expect(await shirma('format', folder, '--check')).toEqual({ status: 1, out: '', err: `${path}: needs formatting` })
  expect(read('a.rules')).toBe(UNTIDY)
  expect(await shirma('format', folder)).toEqual({ status: 0, out: `${path}: formatted`, err: '' })
  expect(read('a.rules')).toBe(TIDY)
  expect(await shirma('format', folder, '--check')).toEqual({ status: 0, out: 'Nothing to format: 1 file.', err: '' })
})

it('keeps Windows line ends, and marks what was not UTF-8', async () => {
  write('a.rules', Buffer.from(`\uFEFF${UNTIDY.replaceAll('\n', '\r\n')}`, 'utf16le'))
  write('b.rules', Buffer.from([...Buffer.from('stat  b "'), 0xdf, ...Buffer.from('"')]))
  expect((await shirma('format', folder)).status).toBe(0)
  expect([read('a.rules'), read('b.rules')]).toEqual([`\uFEFF${TIDY.replaceAll('\n', '\r\n')}`, '\uFEFFstat b "Я"\n'])
})

it.each(['stat   b "B', 'derived   b "B" = nobody_knows'])(
  'leaves alone a file with the mistake in %j',
  async (text) => {
    write('a.rules', UNTIDY)
    write('b.rules', text)
    expect(await shirma('format', folder)).toMatchObject({ status: 1, err: expect.stringContaining('b.rules:1:') })
    expect([read('a.rules'), read('b.rules')]).toEqual([TIDY, text])
  },
)

it('formats an add-on’s own files', async () => {
  write('a.rules', 'ruleset "A" {\nlanguage 1\nextends "cursed-world"\n}\nremove   action shoot')
  expect(await shirma('format', folder)).toMatchObject({ status: 0, err: '' })
  expect(read('a.rules')).toBe('ruleset "A" {\n  language 1\n  extends "cursed-world"\n}\nremove action shoot\n')
})

it('never changes a shipped ruleset, by its name or through a link', async () => {
  cpSync(join(ROOT, 'package.json'), join(folder, 'package.json'))
  cpSync(join(ROOT, 'rulesets/dusk-till-dawn'), join(folder, 'rulesets/shipped'), { recursive: true })
  write('rulesets/shipped/more.rules', 'stat   spare "Spare"')
  symlinkSync(join(folder, 'rulesets/shipped'), join(folder, 'link'), 'junction')
  for (const name of ['shipped', join(folder, 'link')]) {
    const said: string[] = []
    expect(await main(['--lang=en', 'format', name], { root: folder, err: (line) => said.push(line) })).toBe(1)
    expect(said).toEqual([expect.stringContaining('never changed in place')])
  }
  expect(read('rulesets/shipped/more.rules')).toBe('stat   spare "Spare"')
})

it.each(rulesetFolders({ ...foldersFor(ROOT), installedRulesets: '' }))('finds %s tidy', async (shipped) => {
  expect(await shirma('format', shipped, '--check')).toMatchObject({ status: 0, err: '' })
})
