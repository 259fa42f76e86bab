import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { BASICS, ROOT } from '../dsl/game'
import { expectRefusal, json, shirma } from './shirma'

const scratch = mkdtempSync(join(tmpdir(), 'shirma-cli-'))
afterAll(() => rmSync(scratch, { recursive: true }))

function ruleset(name: string, text: string): string {
  mkdirSync(join(scratch, name), { recursive: true })
  writeFileSync(join(scratch, name, 'a.rules'), BASICS + text)
  return join(scratch, name)
}

describe('roll', () => {
  it.each([
    [['3к6+2', '--dice', '1,2,6'], 11],
    [['2d6', '+', '1', '--dice', '3 4'], 8],
    [['2d6', '-1', '--dice=3,4'], 6],
    [['--json', '-d6', '--dice', '4'], -4],
    [['2dF', '--dice', '-1,-1'], -2],
    [['d100b', '--dice', '00,30,0'], 30],
    [['2+8-2+8'], 16],
  ])('%j totals %i', async (args, total) => {
    expect(await json('roll', ...args)).toMatchObject({ total })
  })

  it('shows each die and the note', async () => {
    expect((await shirma('roll', '3d6kh2 # Door', '--dice', '1,5,6')).out).toBe('Door: 3d6kh2 [(1) 5 6] = 11')
    expect((await shirma('roll', 'd6', '--dice', '2', '--lang', 'ru')).out).toBe('Бросок: 1d6 = 2')
  })

  it('repeats with a seed, and not without', async () => {
    const [seeded, free] = [() => json('roll', '20d100', '--seed', '4294967295'), () => json('roll', '20d100')]
    expect(await seeded()).toEqual(await seeded())
    expect(await free()).not.toEqual(await free())
  })

  it.each([
    [['roll', '4d6r1'], 'rerolls'],
    [['roll', '2d6', '--dice', '1'], 'Too few'],
    [['roll', 'd6', '--dice', '7'], 'cannot be 7'],
    [['roll', 'd6', '--seed', '4294967296'], '--seed takes'],
    [['roll', 'd6', '--seed', '1', '--dice', '1'], 'not both'],
    [['roll'], 'missing required argument'],
    [['roll', 'd6', '--jsno'], 'unknown option'],
    [['rol', 'd6'], 'Did you mean roll?'],
  ])('refuses %j', expectRefusal)
})

describe('check', () => {
  it('passes a sound ruleset, and one with only warnings', async () => {
    expect(await shirma('check', 'cursed-world')).toMatchObject({ status: 0, err: '' })
    const warned = await shirma('check', ruleset('warned', 'condition c "C" { cannot fly }'))
    expect(warned).toEqual({
      status: 0,
      out: 'Test: 1 file, no errors, 1 warning.',
      err: expect.stringContaining('warning: '),
    })
  })

  it('lists every problem as file:line:column: message', async () => {
    const folder = ruleset('broken', 'derived x "X" = mihgt\nstta y "Y"')
    const { status, out, err } = await shirma('check', folder)
    expect([status, out]).toEqual([1, ''])
    expect(err.split('\n')).toEqual([
      `${join(folder, 'a.rules')}:6:17: Nothing here is called “mihgt”. Did you mean “might”?`,
      expect.stringContaining('a.rules:7:1: '),
      '2 errors.',
    ])
    expect(JSON.parse((await shirma('check', folder, '--json')).out)).toMatchObject({
      ok: false,
      problems: [{ file: 'a.rules', line: 6, column: 17, severity: 'error' }, { line: 7 }],
    })
    await expectRefusal(['test', folder], 'is not run')
    await expectRefusal(['run', folder, 'a'], 'is not run')
  })

  it('names a ruleset that is not there', () => expectRefusal(['check', 'cursed'], 'neither a folder nor'))
})

describe('test', () => {
  it('counts the examples, and points at the line that fails', async () => {
    const examples = [10, 11].map((value) => `example "Is ${value}" {\n  given a\n  then a: might ${value}\n}\n`)
    expect(await json('test', ruleset('good', examples[0]!))).toEqual({ passed: 1, failed: 0 })
    expect(await shirma('test', ruleset('mixed', examples.join('')))).toEqual({
      status: 1,
      out: '1 passed, 1 failed',
      err: expect.stringContaining('a.rules:12:11: “Is 11” fails. Expected “a: might 11”, but found 10.'),
    })
  })
})

describe('help and language', () => {
  it('has help in both languages, and a version', async () => {
    expect(await shirma('run', '--help')).toMatchObject({ status: 0, out: expect.stringContaining('--no-encounter') })
    expect(await shirma('--help', '--lang=ru')).toMatchObject({ status: 0, out: expect.stringContaining('Команды:') })
    expect((await shirma('--version')).out).toMatch(/^\d+\.\d+\.\d+$/)
  })

  it('refuses a language that it lacks', async () => {
    expect(await shirma('roll', 'd6', '--lang', 'fr')).toMatchObject({ status: 1, err: expect.stringContaining('fr') })
  })
})

describe('the real command, freshly built', () => {
  const installed = join(scratch, 'installed')
  beforeAll(async () => {
    for (const part of ['bin', 'launcher', 'package.json'])
      cpSync(join(ROOT, part), join(installed, part), { recursive: true })
    const outDir = join(installed, 'out/cli')
    await build({ root: ROOT, configFile: join(ROOT, 'vite.cli.config.ts'), logLevel: 'silent', build: { outDir } })
  }, 60_000)
  const spawn = (locale: string, ...args: string[]) =>
    spawnSync(process.execPath, [join(installed, 'bin/shirma.js'), ...args], {
      cwd: installed,
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: locale, SHIRMA_HOME: scratch },
    })

  it('prints its answer, and exits with 0', () => {
    const { status, stdout, stderr } = spawn('C', 'roll', '3д6', '--dice', '1,2,3', '--json')
    expect([status, JSON.parse(stdout).total, stderr]).toEqual([0, 6, ''])
  })

  it('refuses in the system’s language, and exits with 1', () => {
    expect(spawn('ru_RU.UTF-8', 'roll', 'd0')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('граней'),
    })
  })

  it('finds a ruleset installed under SHIRMA_HOME, even beside a file of that name', () => {
    writeFileSync(join(installed, 'mine'), '')
    ruleset('rulesets/mine', 'action rest "Rest" { actor gains 1 might }')
    expect(spawn('C', 'run', 'mine', 'rest', '--actor', 'name=Пётр').stdout).toBe('Пётр: Rest\n  Пётр: Might 10 → 11\n')
  })
})
