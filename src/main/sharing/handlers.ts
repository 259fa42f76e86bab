import { basename } from 'node:path'
import { writeDurably } from '../../disk/durable'
import { causeOf } from '../../disk/failure'
import { houseRulesFolder } from '../../disk/house-rules'
import { counterpartOf, installRuleset } from '../../disk/install'
import { packRuleset, unpackRuleset, type SharedRuleset } from '../../disk/ruleset-file'
import { listRulesets, readFolder, rulesetFolders } from '../../disk/rulesets'
import { pathInLayer } from '../../dsl/layers'
import { headingOf } from '../../dsl/load'
import type { RulesetView } from '../../ipc/home'
import { RULESET_EXTENSIONS, type Installation, type SharingRequests } from '../../ipc/sharing'
import { appMessages } from '../../messages/app'
import { diskMessages } from '../../messages/disk'
import { attempt, refuse } from '../../messages/outcome'
import { sharingMessages as messages } from '../../messages/sharing'
import type { Localised } from '../../messages/text'
import type { Desk } from '../desk'
import { askForFile, askWhereToSave } from '../file-dialogs'
import { coverOf, errorsAmong, rulesetView } from '../home/covers'
import type { HandlersOf, Host } from '../host'
import { campaignRulesOf } from '../rulebook/campaign-rules'

const FILES = { kind: messages.kind, extensions: RULESET_EXTENSIONS }

function explained<Result>(explain: (why: Localised) => Localised, work: () => Result): Result {
  const outcome = attempt(work)
  return outcome.ok ? outcome.value : refuse(explain(outcome.reason))
}

/** A listed ruleset, or the open campaign's house rules, which become an ordinary add-on. */
function sharedFrom(desk: Desk, folder: string): SharedRuleset {
  const store = desk.openStore
  const isHouse = store !== null && folder === houseRulesFolder(store.folder)
  if (!isHouse && !rulesetFolders(desk.folders).includes(folder)) refuse(appMessages.gameGone)
  const rules = isHouse ? campaignRulesOf(desk) : null
  const { files, problems } = rules?.houseRules() ?? readFolder(folder)
  const [unread] = errorsAmong(problems)
  if (unread) refuse(unread.at.file === '' ? unread.message : messages.about(unread.at.file, unread.message))
  return {
    name: rules ? `${rules.copy.ruleset}-house-rules` : basename(folder),
    files: files.map((file) => ({ name: pathInLayer(file), text: file.text })),
  }
}

const namesOf = ({ name, files }: SharedRuleset, folder: string): Pick<Installation, 'name' | 'title'> => ({
  name: basename(folder),
  title: headingOf(files).title ?? name,
})

function install({ folders, language }: Desk, shared: SharedRuleset, replacing: string | null): Installation {
  const { folder, replaced } = installRuleset(folders, shared, replacing)
  const listed = listRulesets(folders)
  const one = listed.find((other) => other.folder === folder)!
  const view = (of: typeof one): RulesetView => rulesetView(of, coverOf(folders, of, listed), language)
  const game = listed.find(({ id }) => id === one.gameId)
  const { title, problems } = view(one)
  return {
    ...{ status: 'installed', title, name: one.id, folder, replaced, problem: problems[0] ?? null },
    addOnFor: one.extends === null ? null : game ? view(game).title : one.gameId,
  }
}

export function sharingHandlers(host: Host): HandlersOf<SharingRequests> {
  const { desk } = host
  let asked: { file: string; shared: SharedRuleset; folder: string } | null = null
  const about = (file: string) => (why: Localised) => messages.notInstalled(file, why)
  return {
    exportRuleset: async ({ folder }) => {
      const shared = explained(messages.notExported, () => sharedFrom(desk, folder))
      const packed = explained(messages.notExported, () => packRuleset(shared))
      const request = { ...FILES, title: messages.export, extensions: RULESET_EXTENSIONS.slice(0, 1) }
      const path = await askWhereToSave(host, request, shared.name)
      try {
        if (path !== null) writeDurably(path, packed)
      } catch (error) {
        refuse(diskMessages.cannotWrite(causeOf(error)))
      }
      return path
    },
    installRuleset: async ({ file: given }) => {
      const file = given ?? (await askForFile(host, { ...FILES, title: messages.install }))
      if (!file) return null
      return explained(about(file.name), () => {
        const shared = unpackRuleset(file.name, file.bytes)
        const known = counterpartOf(desk.folders, shared)
        if (known?.same) return { status: 'present', ...namesOf(shared, known.folder) }
        if (!known || known.shipped) return install(desk, shared, null)
        asked = { file: file.name, shared, folder: known.folder }
        return { status: 'taken', ...namesOf(shared, known.folder) }
      })
    },
    finishInstall: ({ replace }) => {
      const { file, shared, folder } = asked ?? refuse(appMessages.badRequest)
      const done = explained(about(file), () => install(desk, shared, replace ? folder : null))
      asked = null
      return done
    },
  }
}
