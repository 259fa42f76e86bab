import { dirname } from 'node:path'
import { listCampaigns } from '../disk/campaign-list'
import type { Folders } from '../disk/home'
import { readRuleset, rulesetFolders } from '../disk/rulesets'
import { formatProblem } from '../dsl/problem'
import type { GameView, HomeView } from '../ipc/contract'
import type { Language } from '../messages/text'

function gameView(folder: string, own: boolean, language: Language): GameView {
  const { id, ruleset, problems } = readRuleset(folder)
  return {
    id: folder,
    own: own ? id : null,
    title: ruleset?.title[language] ?? id,
    about: ruleset?.about?.[language] ?? null,
    demo: ruleset?.demo?.label[language] ?? null,
    problems: problems
      .filter(({ severity }) => severity === 'error')
      .map((problem) => formatProblem(problem, language)),
  }
}

export function homeView(folders: Folders, language: Language): HomeView {
  const campaigns = listCampaigns(folders.campaigns).map((summary) =>
    'trouble' in summary
      ? { id: summary.id, name: summary.id, game: '', savedAt: null, trouble: summary.trouble[language] }
      : { ...summary, game: summary.game[language], trouble: null },
  )
  return {
    games: rulesetFolders(folders).map((folder) =>
      gameView(folder, dirname(folder) === folders.installedRulesets, language),
    ),
    campaigns,
    rulesetFolder: folders.installedRulesets,
  }
}
