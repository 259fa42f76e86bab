import { writeFileSync } from 'node:fs'
import { afterEach, expect, it, vi } from 'vitest'
import { backupNames, backupsToKeep, readBackup } from '../../src/disk/backups'
import { restoreBackup } from '../../src/disk/restore'
import { Played, wholeLog } from './played'

const MINUTE = 60_000
const pass = (minutes: number) => vi.setSystemTime(Date.now() + minutes * MINUTE)
afterEach(() => vi.useRealTimers())

const lengthsIn = (folder: string) =>
  backupNames(folder).map((name) => {
    const read = readBackup(folder, name)
    return read.status === 'read' ? read.data.campaign.logLength : read.status
  })

it('makes a backup before the first change, and then every ten minutes of play', () => {
  const game = new Played()
  for (let count = 0; count < 8; count++) {
    pass(3)
    game.do({ kind: 'note', text: 'On it goes' })
  }
  expect(lengthsIn(game.folder)).toEqual([8, 4, 0])
})

it('keeps a few dozen after two years of weekly evenings, the oldest from months ago', () => {
  let kept: string[] = []
  for (let week = 0; week < 104; week++)
    for (let minute = 0; minute < 240; minute += 10) {
      const time = new Date(Date.UTC(2030, 0, 1 + 7 * week, 18, minute)).toISOString().replace(/[:.]/g, '-')
      kept = [...backupsToKeep([time, ...kept])].sort().reverse()
    }
  expect(kept).toHaveLength(26)
  expect([kept[0], kept[7], kept.at(-1)].map((name) => name!.slice(0, 16))).toEqual([
    '2031-12-23T21-50',
    '2031-12-23T20-40',
    '2031-05-27T21-50',
  ])
})

it('rotates old backups out, but never a damaged or a newer one', () => {
  vi.setSystemTime('2030-01-01T18:00:00Z')
  const game = new Played()
  const backUp = (times: number) => {
    for (let count = 0; count < times; count++) {
      pass(1)
      game.do({ kind: 'note', text: 'On it goes' }).store.backUp()
    }
  }
  backUp(2)
  const [first, second] = backupNames(game.folder)
  writeFileSync(game.path(`backups/${first}.json`), 'garbled')
  writeFileSync(game.path(`backups/${second}.json`), '{"format":4}')
  backUp(10)
  expect(lengthsIn(game.folder)).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 'newer'])
  expect([...game.files.values()]).toContain('garbled')
})

it('makes no second backup of the same moment, unless the first is damaged', () => {
  const game = new Played()
  game.store.backUp()
  pass(1)
  game.store.save()
  game.store.backUp()
  expect(lengthsIn(game.folder)).toEqual([1, 0])
  writeFileSync(game.path(`backups/${backupNames(game.folder)[0]}.json`), 'garbled')
  game.store.backUp()
  expect(lengthsIn(game.folder)).toEqual([1, 0])
  expect([...game.files.values()]).toContain('garbled')
})

it('restores a backup as a campaign of its own, and leaves the present one as it is', () => {
  const game = new Played().fillParts(2)
  const [then, log] = [game.store.campaign, wholeLog(game.store)]
  game.store.backUp()
  const { files } = game.fillParts(2)
  game.store = game.reopen(restoreBackup(game.folder, backupNames(game.folder)[0]!, () => 'Earlier'))
  expect(game.store).toMatchObject({ notice: null, campaign: { ...then, name: 'Earlier' } })
  expect(wholeLog(game.store)).toEqual(log)
  game.fillParts(2)
  expect(game.files).toEqual(files)
  expect(() => restoreBackup(game.folder, '../campaign', () => 'No')).toThrow('That backup is no longer there.')
})

it('keeps backups as usual after the clock was set back', () => {
  vi.setSystemTime('2030-01-01T18:00:00Z')
  const game = new Played()
  const sitDown = () => {
    pass(24 * 60)
    game.store = game.reopen()
    game.do({ kind: 'endTurn', who: null }).store.backUp()
  }
  for (let evening = 0; evening < 10; evening++) sitDown()
  vi.setSystemTime('2020-01-01T18:00:00Z')
  for (let evening = 0; evening < 6; evening++) sitDown()
  expect(backupNames(game.folder).filter((name) => name.startsWith('2020'))).toHaveLength(6)
  expect(game.reopen().rival).toBeNull()
})
