import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { handleRequest, requests } from '../../src/app/requests'
import { foldersFor } from '../../src/disk/home'
import { filesIn } from '../disk/files-in'
import { Played } from '../disk/played'
import { startApp } from './host'

function open(game: Played) {
  const home = game.parent
  const folders = { ...foldersFor(join(import.meta.dirname, '../..')), home, campaigns: home }
  const started = startApp({ ...folders, installedRulesets: join(home, 'rulesets') })
  started.app.openCampaign(game.store.id)
  return started
}

it('lets the players’ window ask for its view, its pictures and nothing else, and a stranger nothing', () => {
  const { app } = open(new Played())
  expect(Object.keys(requests).filter((name) => requests[name].senders.includes('players'))).toEqual([
    'players',
    'shownPicture',
  ])
  expect(handleRequest(app, 'players', 'players', {})).toHaveProperty('table')
  expect(() => handleRequest(app, 'players', 'view', {})).toThrow('not understood')
  expect(() => handleRequest(app, null, 'players', {})).toThrow('not understood')
})

it('writes nothing while it draws, even on finding damage, and mends that afterwards', () => {
  const game = new Played().fillParts(3)
  const part = game.part(4)
  const entries = () => JSON.parse(readFileSync(game.path(part), 'utf8')).entries
  const whole = entries()
  writeFileSync(game.path(part), '{')
  const { app, ask } = open(game)
  const before = filesIn(game.parent)
  expect(ask('view').notice).toMatch(/00000004\.\w+\.json is damaged/)
  for (const name of ['players', 'rulebook', 'rulesOffer', 'unsavedRules', 'exportOptions', 'workshopRulesets'])
    ask(name)
  ask('backups', { id: game.store.id })
  expect(filesIn(game.parent)).toEqual(before)
  app.maintain()
  expect(entries()).toEqual(whole)
})
