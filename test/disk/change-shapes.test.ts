import { expect, it } from 'vitest'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fitsShape } from '../../src/disk/change-shapes'
import { stateSchema } from '../../src/disk/schemas/campaign'
import { importCampaign, writeCampaignFile } from '../../src/disk/transfer/campaign-file'
import { Game } from '../campaign/game'
import { randomPlay } from '../campaign/random-play'
import { runs } from '../runs'
import { Played, scratchFolder } from './played'

it.each(['cursed-world', 'dusk-till-dawn', 'lantern-and-blade', 'night-job'])(
  'takes every change of random play in %s',
  (name) => {
    const game = new Game(name, 1)
    const play = randomPlay(game, 1)
    for (let count = 0; count < runs(150, 1500); count++)
      play((command) => (count % 7 ? command : { ...command, audience: 'gm' }))
    const changes = game.entries.flatMap((entry) => (entry.kind === 'command' ? entry.changes : []))
    expect(changes.length).toBeGreaterThan(100)
    expect(changes.filter((change) => !fitsShape(stateSchema, change))).toEqual([])
  },
)

it.each([
  { path: ['world', 'clock'], before: 'noon', after: 0 },
  { path: ['world', 'characters'], after: new Map() },
  { path: ['world', 'characters', 'c1-1', 'name'], before: 7, after: 'Anna' },
  { path: ['world', 'weather'], before: 1, after: 2 },
])('refuses a campaign whose log has the change %j', async (change) => {
  const game = new Played().do({ kind: 'endTurn', who: null })
  const entry = game.store.entry(2)
  if (entry.kind === 'command') entry.changes.push(change)
  const path = join(scratchFolder(), 'bad.shirma-campaign')
  writeCampaignFile(path, game.store)
  await expect(importCampaign(scratchFolder(), 'bad', readFileSync(path))).rejects.toThrow(/entry 2/i)
})
