import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { afterAll, expect, it, vi } from 'vitest'
import { cacheCompiledRules, compiledOnce } from '../../src/disk/compiled-rules'
import { foldersFor } from '../../src/disk/home'
import { readRuleset, rulesetFolders } from '../../src/disk/rulesets'
import { runExample } from '../../src/analysis/examples'

const folder = mkdtempSync(join(tmpdir(), 'shirma compiled '))
const file = join(folder, 'rules')
afterAll(() => rmSync(folder, { recursive: true }))
// The cache cannot be turned off, and later test files would share it.
afterAll(() => void vi.resetModules())

it.each(rulesetFolders({ ...foldersFor('.'), installedRulesets: folder }))(
  '%s comes back from the file the same, and passes its examples',
  (game) => {
    cacheCompiledRules(file, Buffer.from('build'))
    const original = compiledOnce(game, () => readRuleset(game).ruleset!)
    const kept = compiledOnce(game, () => expect.unreachable())
    expect(isDeepStrictEqual(kept, original)).toBe(true)
    expect(kept.examples.flatMap((example) => runExample(kept, example) ?? [])).toEqual([])
  },
)

it('compiles afresh for other rules, another build, or a file that is spoilt or cannot be written', () => {
  const { ruleset } = readRuleset('rulesets/cursed-world')
  const compiles = (digest: string) => {
    const compile = vi.fn(() => ruleset!)
    expect(compiledOnce(digest, compile).title).toEqual(ruleset!.title)
    return compile.mock.calls.length > 0
  }
  cacheCompiledRules(file, Buffer.from('old'))
  expect(['a', 'a', 'b', 'b'].map(compiles)).toEqual([true, false, true, false])

  cacheCompiledRules(file, Buffer.from('new'))
  expect(compiles('b')).toBe(true)

  const oneBitOff = readFileSync(file).map((byte, index) => (index === 100_000 ? byte ^ 1 : byte))
  for (const spoilt of ['', oneBitOff]) {
    writeFileSync(file, spoilt)
    expect(['b', 'b'].map(compiles)).toEqual([true, false])
  }

  cacheCompiledRules(join(file, 'nowhere'), Buffer.from('new'))
  expect(['b', 'b'].map(compiles)).toEqual([true, true])
})
