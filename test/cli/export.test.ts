import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it, vi } from 'vitest'
import { expectRefusal, shirma } from './shirma'

const home = mkdtempSync(join(tmpdir(), 'ширма export '))
const campaigns = join(home, 'campaigns')
cpSync(join(import.meta.dirname, '../fixtures/format-1'), campaigns, { recursive: true })
vi.stubEnv('SHIRMA_HOME', home)
afterAll(() => void vi.unstubAllEnvs())
afterAll(() => rmSync(home, { recursive: true }))

const TEXT = ['export', 'cursed-world', '--format', 'text']
const everyFile = (folder: string) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, `${name}`)).mtimeMs])

it('exports a campaign of the first release for the players, unless it is told whom for', async () => {
  const { status, out, err } = await shirma(...TEXT)
  expect({ status, err }).toEqual({ status: 0, err: '' })
  expect(out).toMatch(/^Пётр и другие\n[^]*Anna, Attack: d100 = 12 against STR 45 — hard success[^]*Where things stand/)
  expect(out).not.toContain('A gate')
  expect((await shirma(...TEXT, '--audience', 'gm')).out).toContain('Not public:\n  A gate')
  expect((await shirma(...TEXT, '--audience', 'doctor vera', '--range', '1', '--no-state', '--brief')).out).toBe(
    'Пётр и другие\n\nFor Doctor Vera\n\nThree investigators have interrupted a rite.\n\n=== The encounter starts ===\n\n== Round 1 ==',
  )
})

it('writes the same text to a file', async () => {
  const csv = ['export', 'dusk-till-dawn', '--format', 'csv']
  expect(await shirma(...csv, '--out', join(home, 'броски.csv'))).toEqual({ status: 0, out: '', err: '' })
  expect(readFileSync(join(home, 'броски.csv'), 'utf8')).toBe(`${(await shirma(...csv)).out}\n`)
})

it('takes the format from the file’s ending, and finds a character by one word of the name', async () => {
  const file = join(home, 'log.HTML')
  expect(await shirma('export', 'cursed-world', '--out', file, '--audience', 'vera')).toMatchObject({ status: 0 })
  expect(readFileSync(file, 'utf8')).toMatch(/^<!doctype html>[^]*For Doctor Vera/)
  await expectRefusal(['export', 'cursed-world', '--out', join(home, 'log.docx')], 'Add --format')
  await expectRefusal(['export', 'cursed-world'], 'Add --format')
})

it('reads a damaged campaign’s previous save, says so, and changes nothing in its folder', async () => {
  const folder = join(home, 'damaged')
  cpSync(join(campaigns, 'cursed-world'), folder, { recursive: true })
  cpSync(join(folder, 'campaign.json'), join(folder, 'campaign.json.previous'))
  writeFileSync(join(folder, 'campaign.json'), '{"form')
  const before = everyFile(folder)
  const { status, out, err } = await shirma('export', folder, '--format', 'text')
  expect([status, out, err !== '']).toEqual([0, (await shirma(...TEXT)).out, true])
  await expectRefusal(['export', folder, '--format', 'json', '--out', join(folder, 'campaign.json')], 'somewhere else')
  expect(everyFile(folder)).toEqual(before)
})

it('says why a file cannot be written, and leaves nothing beside it', async () => {
  mkdirSync(join(home, 'out', 'taken'), { recursive: true })
  await expectRefusal([...TEXT, '--out', join(home, 'out', 'taken')], 'was not saved')
  expect(readdirSync(join(home, 'out'))).toEqual(['taken'])
  await expectRefusal([...TEXT, '--range', 'session', '--out', join(home, 'none.txt')], 'No game session')
  expect(existsSync(join(home, 'none.txt'))).toBe(false)
})

it.each([
  [['export', 'пётр и другие', '--format', 'text'], 'cursed-world'],
  [['export', 'Nowhere', '--format', 'text'], 'no campaign called'],
  [['export', 'cursed-world', '--format', 'xenfor'], '“xenforo”?'],
  [[...TEXT, '--audience', 'Ana'], '“Anna”?'],
  [[...TEXT, '--range', 'yesterday'], 'not a range'],
  [[...TEXT, '--range', '9-2'], 'from an earlier entry'],
  [[...TEXT, '--out', join(campaigns, 'dusk-till-dawn', 'campaign.json')], 'somewhere else'],
])('refuses %j', expectRefusal)

it('runs one action into any format', async () => {
  const run = ['run', 'cursed-world', 'check', '--actor', 'investigator', '--rolls', '10', '--format']
  expect((await shirma(...run, 'dm')).out).toMatch(/^\[b\]Investigator: Check[^]*\[b\]hard success\[\/b\]/)
  expect((await shirma(...run, 'csv')).out.split('\r\n')).toHaveLength(2)
  expect(JSON.parse((await shirma(...run, 'json')).out).entries[0].lines[1]).toMatchObject({ total: 10 })
})
