import { shell } from 'electron'
import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { causeOf } from '../../disk/failure'
import { isShipped } from '../../disk/rule-writing'
import { seededFaces } from '../../dsl/dice/random'
import type { WorkshopRequests } from '../../ipc/workshop'
import { refuse } from '../../messages/outcome'
import { workshopMessages as messages } from '../../messages/workshop'
import { startCampaign } from '../home/start'
import type { HandlersOf, Host } from '../host'
import { tell } from '../window'
import { rollOnce, weigh } from './bench'
import { createRuleset } from './new-rulesets'
import { workshopOf } from './opened'
import { shelf } from './shelf'
import type { Workshop } from './workshop'

export function workshopHandlers(host: Host): HandlersOf<WorkshopRequests> {
  const { desk, windows, rulesetWatch, thenView } = host
  const { folders } = desk
  // The bench has dice of its own, and never touches a campaign's.
  const faces = seededFaces(randomInt(2 ** 32))
  const workshop = (): Workshop => workshopOf(host)
  rulesetWatch.subscribe(() => tell(windows.console, { kind: 'ruleFilesChanged' }))

  async function trash(path: string): Promise<null> {
    if (isShipped(folders, path)) refuse(messages.shipped)
    if (existsSync(path))
      await shell
        .trashItem(path)
        .catch((error: unknown) => refuse(messages.cannotWrite(basename(path), causeOf(error))))
    return null
  }

  return {
    workshopShelf: () => ({
      rulesets: shelf(folders, workshop().unsaved, desk.language),
      folder: folders.installedRulesets,
    }),
    workshopCreate: ({ kind, from }) => {
      const wish = { kind, from: from === null ? null : workshop().known(from), language: desk.language }
      const folder = createRuleset(folders, wish, workshop().unsaved.folders)
      workshop().forget(folder)
      return folder
    },
    workshopTrash: async ({ ruleset }) => {
      if (workshop().unsaved.of(ruleset).length > 0) refuse(messages.saveBeforeTrash)
      await trash(workshop().known(ruleset))
      workshop().forget(ruleset)
      return null
    },
    workshopShowFolder: async ({ ruleset }) =>
      (await shell.openPath(workshop().known(ruleset))) === '' ? null : refuse(messages.cannotOpenFolder(ruleset)),
    workshopRead: ({ ruleset }) => {
      const view = workshop().read(ruleset)
      if (![folders.installedRulesets, folders.shippedRulesets].includes(dirname(ruleset))) rulesetWatch.follow(ruleset)
      return view
    },
    workshopKeep: ({ ruleset, drafts }) => {
      const { unsaved } = workshop()
      unsaved.keep(workshop().known(ruleset), drafts)
      return unsaved.trouble?.[desk.language] ?? null
    },
    workshopSave: ({ ruleset, drafts }) => {
      const { saved, failure } = workshop().save(ruleset, drafts)
      return { saved, failure: failure?.[desk.language] ?? null }
    },
    workshopHasUnsaved: ({ ruleset }) => workshop().unsaved.of(ruleset).length > 0,
    workshopSaveKept: ({ ruleset }) => {
      workshop().saveKept(ruleset)
      return null
    },
    workshopAddFile: ({ ruleset, name }) => workshop().files(ruleset).add(name),
    workshopRenameFile: ({ ruleset, file, name }) => workshop().files(ruleset).rename(file, name),
    workshopTrashFile: ({ ruleset, file }) => trash(workshop().files(ruleset).pathOf(file)),
    workshopCheck: ({ ruleset }) => workshop().bench(ruleset).check(workshop().unsaved.of(ruleset), desk.language),
    workshopReplacement: ({ ruleset, file, start }) => workshop().bench(ruleset).replacement(file, start),
    workshopExamples: ({ ruleset }) => workshop().bench(ruleset).runExamples(),
    workshopOdds: async ({ ruleset, scene, baseline }) => {
      const bench = workshop().bench(ruleset)
      const earlier = bench.rulesBefore(baseline)
      const after = await weigh('after', bench.rules, scene, desk.language)
      const before = after && earlier && (await weigh('before', earlier, scene, desk.language))
      return after && (before || !earlier) ? { before, after } : null
    },
    workshopRoll: ({ ruleset, scene }) => rollOnce(workshop().bench(ruleset).rules, scene, desk.language, faces),
    workshopPin: ({ ruleset }) => {
      workshop().bench(ruleset).pin()
      return null
    },
    workshopPlay: thenView(({ ruleset }) => {
      const bench = workshop().bench(ruleset)
      const { title, problems } = bench.check([], desk.language)
      if (problems.some(({ severity }) => severity === 'error')) refuse(messages.mendFirst)
      startCampaign(desk, ruleset, bench.rules.demo ? null : title)
    }),
  }
}
