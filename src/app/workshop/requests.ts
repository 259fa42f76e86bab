import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { z } from 'zod'
import { setupOf } from '../../analysis/setup-of'
import { causeOf } from '../../disk/failure'
import { isShipped } from '../../disk/rule-writing'
import { errorsAmong } from '../../dsl/problem'
import { allCharacters } from '../../engine/roster'
import { attempt, refuse } from '../../messages/outcome'
import { workshopMessages as messages } from '../../messages/workshop'
import type { App } from '../app'
import { changing, doing, nothing, request } from '../request'
import { benchOdds, benchScene, benchSweep, rollOnce } from './bench'
import { createRuleset } from './new-rulesets'
import { rulesetList } from './ruleset-list'
import { listStarters, STARTERS } from './starters'
import { playTrial } from './trial-campaign'
import { tutorialIn } from './tutorial'

const of = z.strictObject({ ruleset: z.string() })
const ofFile = of.extend({ file: z.string() })
const withDrafts = of.extend({
  drafts: z.array(z.strictObject({ file: z.string(), from: z.string().nullable(), text: z.string() })),
})
const withScene = of.extend({ scene: benchScene })

async function trash(app: App, path: string): Promise<void> {
  if (isShipped(app.folders, path)) refuse(messages.shipped)
  if (existsSync(path))
    await app.trash(path).catch((error: unknown) => refuse(messages.cannotWrite(basename(path), causeOf(error))))
}

export const workshopRequests = {
  workshopRulesets: request(nothing, ({ folders, workshop, language }) => ({
    rulesets: rulesetList(folders, workshop.unsaved, language),
    folder: folders.installedRulesets,
  })),
  workshopStarters: request(nothing, ({ language }) => listStarters(language)),
  workshopTutorial: request(nothing, ({ language }) => tutorialIn(language)),

  /** Gives the new ruleset's folder. */
  workshopCreate: request(
    z.strictObject({
      kind: z.enum(['game', 'addOn', 'copy']),
      from: z.string().nullable(),
      starter: z.enum(STARTERS).optional(),
    }),
    ({ folders, workshop, language }, { kind, from, starter }) => {
      const wish = { kind, from: from === null ? null : workshop.known(from), starter, language }
      const folder = createRuleset(folders, wish, workshop.unsaved.folders)
      workshop.forget(folder)
      return folder
    },
  ),
  workshopTrash: doing(of, async (app, { ruleset }) => {
    if (app.workshop.unsaved.of(ruleset).length > 0) refuse(messages.saveBeforeTrash)
    await trash(app, app.workshop.known(ruleset))
    app.workshop.forget(ruleset)
  }),
  workshopShowFolder: doing(of, async ({ host, workshop }, { ruleset }) => {
    if (!(await host.showFolder(workshop.known(ruleset)))) refuse(messages.cannotOpenFolder(ruleset))
  }),

  workshopRead: request(of, (app, { ruleset }) => {
    const view = app.workshop.read(ruleset, app.language)
    const { installedRulesets, shippedRulesets } = app.folders
    if (![installedRulesets, shippedRulesets].includes(dirname(ruleset))) app.alsoWatch(ruleset)
    return view
  }),
  /** Gives the reason if the drafts would not survive a restart. */
  workshopKeep: request(withDrafts, ({ workshop, language }, { ruleset, drafts }) => {
    workshop.unsaved.keep(workshop.known(ruleset), drafts)
    return workshop.unsaved.trouble?.[language] ?? null
  }),
  /** A file that is no longer what its draft started from is left alone. */
  workshopSave: request(withDrafts, ({ workshop, language }, { ruleset, drafts }) => {
    const { saved, failure } = workshop.save(ruleset, drafts)
    return { saved, failure: failure?.[language] ?? null }
  }),
  /** Before the user's text is saved over somebody else's. Gives the copy's path. */
  workshopKeepBeside: request(ofFile, ({ workshop }, { ruleset, file }) => workshop.files(ruleset).keepBeside(file)),
  workshopHasUnsaved: request(of, ({ workshop }, { ruleset }) => workshop.unsaved.of(ruleset).length > 0),
  workshopSaveKept: doing(of, ({ workshop }, { ruleset }) => workshop.saveKept(ruleset)),
  /** These two give the file's name, with its ending. */
  workshopAddFile: request(of.extend({ name: z.string() }), ({ workshop }, { ruleset, name }) =>
    workshop.files(ruleset).add(name),
  ),
  workshopRenameFile: request(ofFile.extend({ name: z.string() }), ({ workshop }, { ruleset, file, name }) =>
    workshop.files(ruleset).rename(file, name),
  ),
  workshopTrashFile: doing(ofFile, (app, { ruleset, file }) => trash(app, app.workshop.files(ruleset).pathOf(file))),

  workshopCheck: request(of, ({ workshop, language, openIfAny: open }, { ruleset }) => {
    const world = open?.rules.houseFolder === ruleset ? open.campaign.state.world : null
    const cast =
      world &&
      allCharacters(world).flatMap((who) => {
        const setup = attempt(() => setupOf(open!.store.ruleset, world, world.characters.get(who)!))
        return setup.ok ? setup.value : []
      })
    return workshop.bench(ruleset).check(workshop.unsaved.of(ruleset), language, cast)
  }),
  workshopReplacement: request(ofFile.extend({ line: z.int() }), ({ workshop, language }, { ruleset, file, line }) =>
    workshop.bench(ruleset).replacement(file, line, language),
  ),
  /** Null if the rules changed meanwhile, or have never been sound. */
  workshopExamples: request(of, ({ workshop, language }, { ruleset }) => workshop.bench(ruleset).runExamples(language)),
  /** Null if another was asked for meanwhile. `before` is null while the rules are the baseline's. */
  workshopOdds: request(
    withScene.extend({ baseline: z.enum(['opened', 'base']) }),
    async ({ workshop, odds, language }, { ruleset, scene, baseline }) => {
      const bench = workshop.bench(ruleset)
      const earlier = bench.rulesBefore(baseline)
      const after = await benchOdds(odds, 'after', bench.rules, scene, language)
      const before = after && earlier && (await benchOdds(odds, 'before', earlier, scene, language))
      return after && (before || !earlier) ? { before, after } : null
    },
  ),
  /** Null if another was asked for meanwhile. */
  workshopSweep: request(
    withScene.extend({ baseline: z.enum(['opened', 'base']), vary: z.string() }),
    async ({ workshop, odds, language }, { ruleset, scene, baseline, vary }) => {
      const bench = workshop.bench(ruleset)
      const earlier = bench.rulesBefore(baseline)
      const after = await benchSweep(odds, bench.rules, scene, vary, language)
      const before = after && earlier && (await benchSweep(odds, earlier, scene, vary, language))
      return after && (before || !earlier) ? { before, after } : null
    },
  ),
  workshopRoll: request(withScene, ({ workshop, language }, { ruleset, scene }) =>
    rollOnce(workshop.bench(ruleset).rules, scene, language, workshop.faces),
  ),
  /** Makes the rules as they are now the bench's "before". */
  workshopPin: doing(of, ({ workshop }, { ruleset }) => workshop.bench(ruleset).pin()),
  workshopPlay: changing(of, (app, { ruleset }) => {
    const bench = app.workshop.bench(ruleset)
    const { title, problems } = bench.check([], app.language)
    if (errorsAmong(problems).length > 0) refuse(messages.mendFirst)
    playTrial(app, ruleset, title)
  }),
}
