import { chmodSync, chownSync, existsSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { listCampaigns } from '../../src/disk/campaign-list'
import { temporaryOf } from '../../src/disk/durable'
import { Played, wholeLog } from './played'

const isRoot = process.getuid?.() === 0
const NOBODY = 65_534
const DENIED = 'Not saved: there is no permission, or another program holds the file.'

/** Root may write anywhere, so it plays as somebody else for the while. */
function asOrdinaryUser(game: Played, work: () => void, rootKeeps: string[] = []) {
  if (!isRoot) return work()
  const kept = rootKeeps.map(game.path)
  const all = ['', ...readdirSync(game.parent, { recursive: true, encoding: 'utf8' })]
  for (const path of all.map((name) => join(game.parent, name)))
    if (!kept.includes(path)) chownSync(path, NOBODY, NOBODY)
  process.seteuid!(NOBODY)
  try {
    work()
  } finally {
    process.seteuid!(0)
  }
}

/** Plays on, far enough to fill a part. What was saved before is not harmed. */
function playUnsaved(game: Played, cause: string) {
  const { logLength } = game.store.campaign
  game.fillParts(1)
  expect(game.store.unsaved?.en).toBe(cause)
  expect(game.store.campaign.logLength).toBe(logLength + 2)
}

function expectToCatchUp(game: Played) {
  game.store.save()
  expect(game.store.unsaved).toBeNull()
  const again = game.reopen()
  expect([again.campaign, wholeLog(again), again.notice]).toEqual([game.store.campaign, wholeLog(game.store), null])
}

it.runIf(existsSync('/dev/full')).each(['campaign.json', 'a part of the log'])(
  'says that the disk is full when %s does not fit, and catches up',
  (name) => {
    const game = new Played().fillParts(1).do({ kind: 'note', text: 'ё'.repeat(33_000) })
    const saved = game.store.campaign
    symlinkSync('/dev/full', temporaryOf(game.path(name === 'campaign.json' ? name : game.part(4))))
    game.do({ kind: 'endTurn', who: null })
    expect(game.store.unsaved).toEqual({ en: 'Not saved: the disk is full.', ru: 'Не сохранено: на диске нет места.' })
    expect(JSON.parse(game.files.get('campaign.json')!).campaign.logLength).toBe(saved.logLength)
    expectToCatchUp(game)
  },
)

it.skipIf(process.platform === 'win32')('opens and plays in a read-only folder, even from a damaged document', () => {
  const game = new Played().fillParts(1)
  writeFileSync(game.path('campaign.json'), 'garbled')
  asOrdinaryUser(game, () => {
    chmodSync(game.folder, 0o555)
    game.store = game.reopen()
    playUnsaved(game, DENIED)
    chmodSync(game.folder, 0o755)
    expectToCatchUp(game)
  })
  expect([...game.files.values()]).toContain('garbled')
})

// In a sticky folder, another user's file cannot be replaced: the same refusal that Windows gives for a file held open.
it.runIf(isRoot)('says that another holds the file, and catches up when it is let go', () => {
  const game = new Played()
  chmodSync(game.folder, 0o1777)
  asOrdinaryUser(game, () => playUnsaved(game, DENIED), ['', 'campaign.json'])
  expect([...game.files.keys()].filter((name) => name.endsWith('.tmp'))).toEqual([])
  expectToCatchUp(game)
})

it('does not take a folder that has gone for saved, and catches up when it is back', () => {
  const game = new Played().fillParts(2)
  game.store = game.reopen()
  renameSync(game.folder, `${game.folder}-away`)
  expect([game.store.entry(1), game.store.hasGaps]).toMatchObject([{ lost: true }, true])
  expect(game.store.notice?.en).toBe('The older entries of the log are in the campaign’s folder, which is missing.')
  playUnsaved(game, 'Not saved: the file or its folder is missing.')
  writeFileSync(game.folder, '')
  playUnsaved(game, 'Not saved: a file is in a folder’s place.')
  rmSync(game.folder)
  renameSync(`${game.folder}-away`, game.folder)
  expectToCatchUp(game)
})

it('writes the rules again if they are removed during play', () => {
  const game = new Played()
  for (const name of ['rules', 'backups']) rmSync(game.path(name), { recursive: true })
  expectToCatchUp(game)
})

it.skipIf(process.platform === 'win32')('refuses a copy that cannot be written, and lists no half of one', () => {
  const game = new Played()
  asOrdinaryUser(game, () => {
    chmodSync(game.parent, 0o555)
    expect(() => game.store.copy('Twin')).toThrow(DENIED)
    chmodSync(game.parent, 0o755)
  })
  expect(listCampaigns(game.parent)).toHaveLength(1)
})
