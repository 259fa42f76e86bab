import { basename } from 'node:path'
import { counterpartOf, installRuleset } from '../../disk/install'
import { unpackRuleset, type SharedRuleset } from '../../disk/ruleset-file'
import { listRulesets } from '../../disk/rulesets'
import { headingOf } from '../../dsl/load'
import { appMessages } from '../../messages/app'
import { installMessages as messages } from '../../messages/install'
import { explained, refuse } from '../../messages/outcome'
import type { Localised } from '../../messages/text'
import type { App } from '../app'
import type { GivenFile } from '../files'
import { coverOf, rulesetView, type RulesetView } from '../home/covers'

/** How an install ended, or the question that it has stopped at. */
export type Installation = { title: string; name: string } &
  /** `name` is the folder that already holds rules of this title. */
  (
    | { status: 'taken' | 'present' }
    /** `replaced` is where the folder that made way now is. */
    | { status: 'installed'; folder: string; replaced: string | null; addOnFor: string | null; problem: string | null }
  )

const namesOf = ({ name, files }: SharedRuleset, folder: string): Pick<Installation, 'name' | 'title'> => ({
  name: basename(folder),
  title: headingOf(files).title ?? name,
})

function install({ folders, language }: App, shared: SharedRuleset, replacing: string | null): Installation {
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

const about = (file: string) => (why: Localised) => messages.notInstalled(file, why)

/** Installs rulesets from files, and holds the one whose title is taken until the GM says what to do. */
export class Installer {
  private asked: { file: string; shared: SharedRuleset; folder: string } | null = null

  constructor(private readonly app: App) {}

  start({ name, bytes }: GivenFile): Installation {
    return explained(about(name), () => {
      const shared = unpackRuleset(name, bytes)
      const known = counterpartOf(this.app.folders, shared)
      if (known?.same) return { status: 'present', ...namesOf(shared, known.folder) }
      if (!known || known.shipped) return install(this.app, shared, null)
      this.asked = { file: name, shared, folder: known.folder }
      return { status: 'taken', ...namesOf(shared, known.folder) }
    })
  }

  finish(replace: boolean): Promise<Installation> {
    const { asked } = this
    const { file, shared, folder } = asked ?? refuse(appMessages.badRequest)
    return this.app.whileMoving(folder, () => {
      // A double click must not install twice.
      if (this.asked !== asked) refuse(appMessages.badRequest)
      const done = explained(about(file), () => install(this.app, shared, replace ? folder : null))
      this.asked = null
      return done
    })
  }
}
