import { cpSync, rmSync } from 'node:fs'
import { expect, it } from 'vitest'
import { foldersFor } from '../../src/disk/home'
import { saveNames } from '../../src/disk/save-files'
import { expectRefusal, shirma } from '../cli/shirma'
import { Played, scratchFolder } from '../disk/played'
import { startApp } from './host'

const WITHHELD = 'the players are shown nothing'
const order = { format: 'text', range: { kind: 'all' }, language: 'en', brief: false, closing: true }

/** A concealment that has left the document for a file of its own. */
function withSecret() {
  const game = new Played()
  for (const text of ['The butler did it', 'It rains']) game.do({ kind: 'note', text })
  game.do({ kind: 'conceal', entry: 2, to: 'gm' }).do({ kind: 'strike', entry: 3 }).undo()
  return game.do({ kind: 'rewrite', entry: 3, text: 'It pours. '.repeat(900) })
}

function takeAway(game: Played, inside: string) {
  const away = scratchFolder()
  cpSync(game.path(inside), away, { recursive: true })
  for (const name of [inside, `backups/${inside}`]) rmSync(game.path(name), { recursive: true })
  return () => cpSync(away, game.path(inside), { recursive: true })
}

function opened(game: Played) {
  const started = startApp({ ...foldersFor('.'), home: scratchFolder(), campaigns: game.parent })
  started.app.openCampaign(game.store.id)
  return started
}

function expectSecretKept({ app }: ReturnType<typeof opened>) {
  const shown = JSON.stringify(app.playersScreen().table)
  expect(shown).toContain('It pours')
  expect(shown).not.toContain('butler')
  expect(app.view()).toMatchObject({ withheld: null, notice: null })
}

it('gives the players nothing until the amendments have come, and lets play go on', async () => {
  const game = withSecret()
  const bring = takeAway(game, 'state')
  const { app, ask } = opened(game)
  expect(app.playersScreen().table).toBeNull()
  expect(app.view()).toMatchObject({ withheld: expect.stringContaining(WITHHELD) })
  const [character] = game.store.campaign.state.world.characters.keys()
  for (const reader of ['players', { character }])
    for (const name of ['previewExport', 'saveExport', 'copyExport'])
      await expect(ask(name, { ...order, reader })).rejects.toThrow(WITHHELD)
  await expect(ask('nextPost')).rejects.toThrow(WITHHELD)
  await expect(ask('exportCampaign', { id: null })).rejects.toThrow(WITHHELD)
  await expectRefusal(['export', game.folder, '--format', 'text'], WITHHELD)
  expect((await shirma('export', game.folder, '--format', 'text', '--audience', 'gm')).out).toContain('butler')
  expect(() => app.open.apply({ kind: 'rewrite', entry: 2, text: 'The butler, surely' })).toThrow(WITHHELD)
  app.open.apply({ kind: 'note', text: 'They go on' })
  expect(game.reopen().withheld).not.toBeNull()

  bring()
  app.maintain()
  expectSecretKept({ app, ask })
  expect(await ask('previewExport', { ...order, reader: 'players' })).toMatchObject({
    text: expect.stringContaining('It pours'),
  })
})

it('restores lost amendments from the log, but not from one with a gap', async () => {
  const game = withSecret().fillParts(2).do({ kind: 'rewrite', entry: 3, text: 'It pours' })
  takeAway(game, 'state')
  const bringLog = takeAway(game, 'log')
  const { app, ask } = opened(game)
  await expect(ask('restoreState')).rejects.toThrow('whole log')
  expect(app.playersScreen().table).toBeNull()
  bringLog()
  app.maintain()
  await ask('restoreState')
  expectSecretKept({ app, ask })
  const again = game.reopen()
  expect([again.campaign, again.withheld]).toEqual([game.store.campaign, null])
})

it('does not forget a missing part when a backup is brought forward', () => {
  const game = withSecret()
  game.store.backUp()
  const { amendments } = game.fillParts(2).store.campaign.state
  takeAway(game, 'state')
  for (const name of saveNames(game.folder)) rmSync(game.path(name))
  expect(game.reopen().campaign.state.amendments).toEqual(amendments)
})
