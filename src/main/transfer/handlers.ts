import { importCharacters, pack } from '../../import/characters'
import { importRows } from '../../import/tables/reading'
import { arrivalViews, tableView } from '../../views/gm/imports'
import { CAMPAIGN_EXTENSION, importCampaign } from '../../disk/transfer/campaign-file'
import {
  blankTable,
  campaignFor,
  CHARACTER_EXTENSION,
  readCharacterFile,
  writeCharacterFile,
  type CharacterFile,
} from '../../disk/transfer/character-file'
import { kindOfFile, tableText } from '../../disk/transfer/kind-of-file'
import { readCampaign } from '../../disk/saved-campaign'
import { rowsOf } from '../../import/tables/rows'
import { IMPORTED_ENDINGS, type MovingRequests, type OpenedFile } from '../../ipc/transfer'
import type { GivenFile } from '../../ipc/payloads'
import { movingMessages as messages } from '../../messages/transfer'
import { attempt, refuse, valueOf } from '../../messages/outcome'
import type { Localised } from '../../messages/text'
import { askForFile, askWhereToSave } from '../file-dialogs'
import type { HandlersOf, Host } from '../host'
import { runJob } from '../job'
import { tell } from '../window'
import type { ExportJob, Progress } from './export-worker'
import workerPath from './export-worker?modulePath'

export function movingHandlers(host: Host): HandlersOf<MovingRequests> {
  const { desk, windows, thenView } = host
  const parent = desk.folders.campaigns
  let opened: CharacterFile | null = null
  const characters = (): CharacterFile => opened ?? refuse(messages.noFile)
  const report = (done: number, total: number): void => tell(windows.console, { kind: 'movingProgress', done, total })

  async function exportCampaign(id: string | null): Promise<string | null> {
    if (id !== null) desk.folderOf(id)
    const saved = id === null || id === desk.openStore?.id ? desk.requireStore() : valueOf(readCampaign(parent, id))
    const request = { title: messages.exportCampaign, kind: messages.campaignFile, extensions: [CAMPAIGN_EXTENSION] }
    const path = await askWhereToSave(host, request, saved.campaign.name)
    if (path === null) return null
    const job = { path, snapshot: saved.snapshot() }
    const done = await runJob<ExportJob, Progress, { notice: Localised | null }>(workerPath, job, (at) => report(...at))
      .result
    desk.notice = done?.notice ?? saved.notice ?? desk.notice
    return path
  }

  async function exportCharacters(ids: string[]): Promise<string | null> {
    const { campaign, rules } = desk.requireStore()
    const travellers = pack(campaign.state, ids)
    const [first, more] = travellers.characters
    const request = { title: messages.exportCharacter, kind: messages.characterFile, extensions: [CHARACTER_EXTENSION] }
    const path = await askWhereToSave(host, request, more ? messages.bestiary[desk.language] : first!.sheet.name)
    if (path !== null) writeCharacterFile(path, travellers, rules.read(campaign.state.rules))
    return path
  }

  async function open({ name, bytes }: GivenFile): Promise<OpenedFile> {
    const kind = kindOfFile(name, bytes)
    if (kind === 'table') return desk.openStore ? { kind, text: tableText(bytes) } : refuse(messages.needsCampaign)
    if (kind === 'characters') {
      opened = readCharacterFile(name, bytes)
      const sameRules = desk.openStore?.campaign.state.rules === opened.digest
      const { templates, characters } = opened.travellers
      return { kind, game: opened.ruleset.title[desk.language], count: characters.length, templates, sameRules }
    }
    const id = await importCampaign(parent, name, bytes, report)
    const switched = attempt(() => desk.open(id))
    if (!switched.ok) refuse(messages.importedButClosed(switched.reason))
    windows.refresh()
    return { kind, name: desk.requireStore().campaign.name }
  }

  return {
    exportCampaign: ({ id }) => exportCampaign(id),
    exportCharacters: ({ ids }) => exportCharacters(ids),
    openFile: async ({ file }) => {
      const given =
        file ??
        (await askForFile(host, { title: messages.import, kind: messages.anyImport, extensions: IMPORTED_ENDINGS }))
      return given && open(given)
    },
    previewCharacters: ({ to }) => {
      const file = characters()
      if (desk.openStore) return desk.look((context, campaign) => arrivalViews(context, campaign, file, to))
      const { context, campaign } = blankTable(file, desk.language)
      return arrivalViews(context, campaign, file, to)
    },
    importCharacters: thenView(({ to }) =>
      desk.play((context, campaign) => importCharacters(context, campaign, characters(), to)),
    ),
    startWithCharacters: thenView(() => desk.open(campaignFor(parent, characters(), desk.language))),
    previewTable: ({ text, choices }) =>
      desk.look((context, campaign) => {
        const view = attempt(() => tableView(context, campaign, rowsOf(context, text), choices))
        return view.ok ? view.value : { trouble: view.reason[context.language] }
      }),
    importTable: thenView(({ text, choices }) =>
      desk.play((context, campaign) => importRows(context, campaign, rowsOf(context, text), choices)),
    ),
  }
}
