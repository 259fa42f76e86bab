import { renameSync, rmSync } from 'node:fs'
import { expect, it } from 'vitest'
import type { Notice } from '../../src/app/notices'
import { foldersFor } from '../../src/disk/home'
import { verbatim } from '../../src/messages/text'
import { Played, scratchFolder } from '../disk/played'
import { startApp } from './host'

it('takes back the warning about each part of the log that comes late, and no other', () => {
  const game = new Played().fillParts(3)
  rmSync(game.path('backups/log'), { recursive: true })
  for (const last of [2, 6]) renameSync(game.path(game.part(last)), game.path(`${last}.away`))
  const told: Notice[] = []
  const { app } = startApp({ ...foldersFor('.'), home: scratchFolder(), campaigns: game.parent }, (notice) =>
    told.push(notice),
  )
  const noticeAfter = (last: number) => {
    renameSync(game.path(`${last}.away`), game.path(game.part(last)))
    told.length = 0
    app.maintain()
    expect(told).toContainEqual({ kind: 'changed' })
    return app.view().notice
  }
  app.openCampaign(game.store.id)
  app.announce(verbatim('An earlier warning.'))
  expect(app.view().notice).toMatch(/Entries 5–6.*Entries 1–2/)
  expect(noticeAfter(6)!.match(/Entries \S+/g)).toEqual(['Entries 1–2'])
  expect(noticeAfter(2)).toBe('An earlier warning.')
})
