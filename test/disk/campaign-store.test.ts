import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { adoptCampaign } from '../../src/disk/adopt'
import { backupNames } from '../../src/disk/backups'
import { listCampaigns } from '../../src/disk/campaign-list'
import { restoreBackup } from '../../src/disk/restore'
import { RuleCopies } from '../../src/disk/rule-copies'
import { readCampaign, SavedCampaign } from '../../src/disk/saved-campaign'
import { Played, wholeLog } from './played'
import { replayedFromNothing } from './replayed'

it('opens as it was saved, with a waiting action', () => {
  const game = new Played()
  const intent = { action: 'shoot', actors: ['c1-1'], targets: ['c1-5'], inputs: [] }
  game.do({ kind: 'act', ...intent, override: false, realDice: true })
  const again = game.reopen()
  expect(again.campaign).toEqual(game.store.campaign)
  expect(again.campaign.waiting).toHaveLength(1)
  expect(wholeLog(again)).toEqual(wholeLog(game.store))
  expect(listCampaigns(game.parent)).toMatchObject([{ name: 'Пётр и другие', game: { en: 'Cursed World' } }])
})

it('keeps the document small as the log grows, and undoes through the closed parts after a restart', () => {
  const game = new Played()
  const start = game.store.campaign.state
  game.fillParts(12)
  expect(statSync(game.path('campaign.json')).size).toBeLessThan(20_000)
  expect(JSON.parse(readFileSync(game.path('campaign.json'), 'utf8')).parts).toEqual([24])
  expect(readdirSync(game.path('log'))).toHaveLength(12)
  game.store = game.reopen()
  for (let count = 0; count < 24; count++) game.undo()
  expect(game.reopen().campaign.state).toEqual(start)
})

it('keeps the document small as old entries are amended, through undo, copies, backups and damage', () => {
  const game = new Played()
  for (let count = 0; count < 20; count++) {
    game.do({ kind: 'note', text: 'First thought' })
    game.do({ kind: 'rewrite', entry: game.store.campaign.logLength, text: `${count}`.repeat(3000) })
  }
  game.store.backUp()
  const backedUp = game.store.campaign.state
  game.store = game.reopen()
  for (let count = 0; count < 7; count++) game.undo()
  const { state } = game.fillParts(1).store.campaign
  expect(state.amendments.size).toBe(16)
  expect(statSync(game.path('campaign.json')).size).toBeLessThan(20_000)
  expect([game.reopen().campaign.state, replayedFromNothing(game.reopen())]).toEqual([state, state])
  expect(SavedCampaign.from(game.store.snapshot()).campaign.state).toEqual(state)

  game.store.copy('Twin')
  const twin = listCampaigns(game.parent).find(({ id }) => id !== game.store.id)!
  expect(game.reopen(twin.id).campaign.state).toEqual(state)
  const restored = restoreBackup(game.folder, backupNames(game.folder)[0]!, () => 'Earlier')
  expect(game.reopen(restored).campaign.state).toEqual(backedUp)

  const parts = readdirSync(game.path('state')).map((name) => `state/${name}`)
  game.removeTwins()
  for (const name of [...parts, 'campaign.json', 'campaign.json.previous']) writeFileSync(game.path(name), '')
  expect(game.reopen().campaign.state.amendments).toEqual(state.amendments)
})

it('keeps a large bestiary out of the document, through removals, undo and the loss of its files', () => {
  const game = new Played()
  const [{ name, ...sheet }] = game.store.campaign.state.world.characters.values()
  for (let count = 0; count < 40; count++) {
    game.do({ kind: 'edit', who: sheet.id, edit: { kind: 'name', key: '', value: `${name} ${count}` } })
    game.do({ kind: 'keepTemplate', who: sheet.id })
  }
  const [first, second] = game.store.campaign.state.bestiary.keys()
  game.do({ kind: 'dropTemplate', id: first }).do({ kind: 'dropTemplate', id: second }).undo()
  const { state } = game.store.campaign
  expect(state.bestiary.size).toBe(39)
  expect(JSON.parse(readFileSync(game.path('campaign.json'), 'utf8')).campaign.state.bestiary.$map).toHaveLength(1)
  expect(game.reopen().campaign.state).toEqual(state)

  for (const name of ['state', 'backups/state']) rmSync(game.path(name), { recursive: true })
  const store = game.reopen()
  store.restoreState()
  expect(store.campaign.state).toEqual(state)
})

it('clears up after a kill between a part and its document', () => {
  const game = new Played().do({ kind: 'note', text: 'ё'.repeat(33_000) })
  const [before, log] = [readFileSync(game.path('campaign.json')), wholeLog(game.store)]
  game.do({ kind: 'endTurn', who: null }).removeTwins()
  writeFileSync(game.path('campaign.json'), before)
  writeFileSync(game.path('campaign.json.123.tmp'), '{"for')
  game.store = game.reopen()
  expect(game.store.notice).toBeNull()
  expect(existsSync(game.path('campaign.json.123.tmp'))).toBe(false)
  game.fillParts(2)
  expect(wholeLog(game.reopen()).slice(0, 2)).toEqual(log)
  expect(replayedFromNothing(game.reopen())).toEqual(game.store.campaign.state)
})

it('is read while it is played, as it was at that moment, and a snapshot of it can be posted', () => {
  const game = new Played().fillParts(2)
  const [log, files] = [wholeLog(game.store), game.files]
  const read = readCampaign(game.parent, game.store.id)
  const posted = SavedCampaign.from(structuredClone(game.store.snapshot()))
  expect(game.files).toEqual(files)
  game.fillParts(10)
  expect(wholeLog(read)).toEqual(log)
  expect(wholeLog(posted)).toEqual(log)
})

it('makes a copy with the whole log', () => {
  const game = new Played().fillParts(3)
  game.store.copy('Twin')
  const twin = game.reopen(listCampaigns(game.parent).find(({ id }) => id !== game.store.id)!.id)
  expect(twin.campaign).toEqual({ ...game.store.campaign, name: 'Twin' })
  expect(wholeLog(twin)).toEqual(wholeLog(game.store))
})

it('takes in a whole campaign, and leaves nothing of one whose log is short', async () => {
  const { store, parent, reopen } = new Played().fillParts(3)
  const { game, campaign, rules } = store
  const writeFiles = (files) => new RuleCopies(files).add(rules.read(campaign.state.rules))
  const short = adoptCampaign(parent, { game, campaign, entries: wholeLog(store).slice(0, -1), writeFiles })
  await expect(short).rejects.toThrow('entries missing')
  expect(readdirSync(parent)).toEqual([store.id])
  const id = await adoptCampaign(parent, { game, campaign, entries: wholeLog(store), writeFiles })
  expect(wholeLog(reopen(id))).toEqual(wholeLog(store))
})
