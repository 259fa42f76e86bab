import { writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import type { Notice } from '../../src/app/notices'
import { foldersFor } from '../../src/disk/home'
import { verbatim } from '../../src/messages/text'
import { Played, scratchFolder } from '../disk/played'
import { startApp } from './host'

it('shows the damage that an export comes upon, beside the warning that is up', async () => {
  const game = new Played().fillParts(3)
  writeFileSync(game.path(game.part(4)), '{')
  const told: Notice[] = []
  const { app } = startApp({ ...foldersFor('.'), home: scratchFolder(), campaigns: game.parent }, (notice) =>
    told.push(notice),
  )
  app.openCampaign(game.store.id)
  app.announce(verbatim('An earlier warning.'))
  const order = { format: 'text', range: { kind: 'all' }, reader: 'gm', language: 'en' } as const
  await app.exporter.watched((watch) => app.exporter.run('text', { ...order, brief: false, closing: false }, watch))
  expect(told).toContainEqual({ kind: 'changed' })
  expect(app.view().notice).toMatch(/^An earlier warning\..*00000004\.\w+\.json/s)
})
