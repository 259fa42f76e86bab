import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../disk/played'
import { IS_LONG } from '../runs'
import { appAt, demo, folderWith, MAP } from './table'

const map = readFileSync(MAP)
const RUSSIAN = 'Старая мельница стоит на берегу реки, и по ночам в ней горит свет.'
const inCp1251 = (words: string) =>
  Uint8Array.from(words, (letter) => (letter > 'z' ? letter.charCodeAt(0) - 0x350 : letter.charCodeAt(0)))

async function withVault() {
  const table = await demo()
  await table.importFolder(
    folderWith({
      'Scenes/Mill.md': '\uFEFF# Mill\r\n\r\n![[map.png]]\r\n',
      'Old.MD': inCp1251(RUSSIAN),
      'Wide.md': Buffer.from(`\uFEFF${RUSSIAN}`, 'utf16le'),
      'Empty.md': '',
      'Who？.md': 'x',
      'art/map.png': map,
      'art/fake.png': '<svg onload="x"/>',
      'Long.md': 'x'.repeat(100_001),
      'rules.pdf': 'x',
      '.obsidian/app.json': '{}',
    }),
  )
  return table
}

const contents = ({ app }) => [new Map(app.open.notebook.pages), new Map(app.open.notebook.pictures)]

it('takes a vault as it was saved, and names what it leaves out', async () => {
  const table = await withVault()
  expect(['Scenes/Mill', 'Old', 'Wide', 'Empty', 'Who?'].map(table.text)).toEqual([
    '# Mill\n\n![[map.png]]\n',
    RUSSIAN,
    RUSSIAN,
    '',
    'x',
  ])
  expect(table.page('Scenes/Mill').pictures).toEqual([['map.png', expect.stringMatching(/\.png$/)]])
  expect(table.app.view().notice).toMatch(/Long.md” is longer.*rules.pdf” is neither.*fake.png” is not a PNG/)
  await table.do({ kind: 'undo' })
  expect(table.ask('notebook').pages).toEqual([])
})

it('gives it back as a folder that comes in unchanged, and never writes over one', async () => {
  const [table, other] = [await withVault(), await demo()]
  const folder = join(scratchFolder(), 'out')
  table.app.host.askWhereToSave = async () => folder
  await table.ask('exportVault')
  await other.importFolder(folder)
  expect(contents(other)).toEqual(contents(table))
  await expect(table.ask('exportVault')).rejects.toThrow('is there already')
  await expect(other.importFolder(folder)).rejects.toThrow('no new')
})

it('keeps pages out of the main document, and moves them with the campaign', async () => {
  const table = await withVault()
  const { folder, id } = table.app.open.store
  expect(readFileSync(join(folder, 'campaign.json'), 'utf8')).not.toContain(RUSSIAN)
  const [, file] = table.ask('notebook').pictures[0]
  const path = join(scratchFolder(), 'a.shirma-campaign')
  table.app.host.askWhereToSave = async () => path
  await table.ask('exportCampaign', { id: null })
  const laptop = appAt()
  await laptop.ask('openFile', { file: { name: 'a.shirma-campaign', bytes: new Uint8Array(readFileSync(path)) } })
  const expected = contents(table)
  await table.ask('copyCampaign', { id })
  await table.ask('openCampaign', { id: readdirSync(join(table.home, 'campaigns')).find((one) => one !== id) })
  for (const copy of [laptop, table]) {
    expect(contents(copy)).toEqual(expected)
    expect(copy.app.open.store.pictures.read(file)).toEqual(map)
  }
})

it('stands a spare in for a damaged page or picture, and waits for what a cloud drive has yet to bring', async () => {
  const table = await withVault()
  await table.write('Later', 'y')
  const { folder } = table.app.open.store
  const [, file] = table.ask('notebook').pictures[0]
  const revision = join(folder, `notebook/${table.app.open.campaign.state.notebook.get('2')}.json`)
  writeFileSync(join(folder, 'pictures', file), 'x')
  writeFileSync(revision, '{')
  const mended = appAt(table.home)
  expect([mended.text('Later'), mended.app.open.store.pictures.read(file)]).toEqual(['y', map])
  mended.app.maintain()

  rmSync(join(folder, 'backups/notebook'), { recursive: true })
  renameSync(revision, `${revision}.away`)
  const waiting = appAt(table.home)
  expect([waiting.text('Later'), waiting.text('Old'), waiting.ask('notebook').trouble]).toEqual([
    undefined,
    RUSSIAN,
    expect.stringContaining('missing'),
  ])
  renameSync(`${revision}.away`, revision)
  expect([waiting.text('Later'), waiting.ask('notebook').trouble]).toEqual(['y', null])
})

it.runIf(IS_LONG)('opens from a few files however often it has been edited, and still undoes', async () => {
  const table = await withVault()
  for (let edit = 1; edit <= 200; edit++) await table.write('Count', `${edit}`)
  expect(table.app.open.campaign.state.notebook.size).toBe(1)
  expect(contents(appAt(table.home))).toEqual(contents(table))
  await table.do({ kind: 'undo' })
  expect([table.text('Count'), table.text('Old')]).toEqual(['199', RUSSIAN])
})
