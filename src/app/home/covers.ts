import type { Folders } from '../../disk/home'
import { hashOfRules } from '../../disk/rule-copies'
import { readFolder } from '../../disk/rule-files'
import { readRuleset, type ListedRuleset } from '../../disk/rulesets'
import { errorsAmong, formatProblem, type Problem } from '../../dsl/problem'
import type { Language, Localised } from '../../messages/text'

/** A folder of rules on the welcome screen. */
export interface RulesetView {
  /** Its folder. */
  id: string
  title: string
  about: string | null
  demo: string | null
  /** For one of the user's own, its folder's name. */
  own: string | null
  /** Its errors. With any, it cannot be played. */
  problems: string[]
}

/** What has to be compiled to be known. */
interface Cover {
  title: Localised | null
  about: Localised | null
  demo: Localised | null
  problems: Problem[]
}

const covers = new Map<string, Cover & { text: string }>()

/** An add-on is checked with what it builds on, so a change in any folder of its game counts for it too. */
function textBehind(one: ListedRuleset, all: ListedRuleset[]): string {
  const family = one.extends === null ? [one] : all.filter(({ gameId }) => gameId === one.gameId)
  return family
    .map(({ folder }) => {
      const { files, problems } = readFolder(folder)
      return [folder, hashOfRules({ files }), ...problems.map((problem) => formatProblem(problem, 'en'))].join()
    })
    .join()
}

/** A ruleset is compiled again only when its text has changed. */
export function coverOf(folders: Folders, one: ListedRuleset, all: ListedRuleset[]): Cover {
  const text = textBehind(one, all)
  const known = covers.get(one.folder)
  if (known?.text === text) return known
  const { ruleset, layers, problems } = readRuleset(one.folder, { folders })
  const layer = layers.find(({ addOn }) => addOn === (one.extends === null ? null : one.id))
  const cover = {
    text,
    title: layer?.title ?? null,
    about: layer?.about ?? null,
    demo: ruleset?.demo?.label ?? null,
    problems: errorsAmong(problems),
  }
  covers.set(one.folder, cover)
  return cover
}

export const rulesetView = (one: ListedRuleset, cover: Cover, language: Language): RulesetView => ({
  id: one.folder,
  own: one.shipped ? null : one.id,
  title: cover.title?.[language] ?? one.title ?? one.id,
  about: cover.about?.[language] ?? null,
  demo: cover.demo?.[language] ?? null,
  problems: cover.problems.map((problem) => formatProblem(problem, language)),
})
