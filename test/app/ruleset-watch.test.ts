import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { RulesetWatch } from '../../src/app/ruleset-watch'

it('names the ruleset that was made, saved by renaming, or deleted', async () => {
  const home = mkdtempSync(join(tmpdir(), '.ширма watch '))
  const game = join(home, 'rulesets', 'моя игра')
  const watch = new RulesetWatch(join(home, 'rulesets'))
  onTestFinished(() => watch.close().then(() => rmSync(home, { recursive: true })))
  await watch.ready
  const seenAfter = (change: () => void) => new Promise((resolve) => (watch.subscribe(resolve), change()))

  const make = () => {
    mkdirSync(join(game, 'deep'), { recursive: true })
    writeFileSync(join(game, 'deep', 'a.rules'), 'one')
  }
  const save = () => {
    writeFileSync(join(game, 'deep', '.a.swap'), 'two, longer')
    renameSync(join(game, 'deep', '.a.swap'), join(game, 'deep', 'a.rules'))
  }
  expect(await seenAfter(make)).toEqual([game])
  expect(await seenAfter(save)).toEqual([game])

  const elsewhere = join(home, 'campaign', 'own')
  mkdirSync(elsewhere, { recursive: true })
  watch.follow(elsewhere)
  await watch.ready
  expect(await seenAfter(() => writeFileSync(join(elsewhere, 'a.rules'), 'one'))).toEqual([elsewhere])
  expect(await seenAfter(() => rmSync(game, { recursive: true }))).toEqual([game])
})
