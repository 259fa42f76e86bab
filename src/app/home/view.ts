import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { listCampaigns } from '../../disk/campaign-list'
import type { Folders } from '../../disk/home'
import { suitsGame } from '../../disk/rule-sources'
import { listRulesets, type ListedRuleset } from '../../disk/rulesets'
import type { Language } from '../../messages/text'
import { coverOf, rulesetView, type RulesetView } from './covers'
import { titleOfScenario } from './scenario'

export interface GameView extends RulesetView {
  addOns: RulesetView[]
  /** The title of the one that it ships. */
  scenario: string | null
}

export interface HomeView {
  games: GameView[]
  /** Add-ons for games that are not here. */
  strays: RulesetView[]
  campaigns: { id: string; name: string; game: string; savedAt: string | null; trouble: string | null }[]
  rulesetFolder: string
}

/** The shipped games that come first. */
function shippedOrder({ shippedRulesets }: Folders): string[] {
  const file = join(shippedRulesets, 'order.txt')
  return existsSync(file) ? readFileSync(file, 'utf8').split(/\s+/) : []
}

export function homeView(folders: Folders, language: Language): HomeView {
  const campaigns = listCampaigns(folders.campaigns).map((summary) =>
    'trouble' in summary
      ? { id: summary.id, name: summary.id, game: '', savedAt: null, trouble: summary.trouble[language] }
      : { ...summary, game: summary.game[language], trouble: null },
  )
  const listed = listRulesets(folders)
  const covers = new Map(listed.map((one) => [one, coverOf(folders, one, listed)]))
  const view = (one: ListedRuleset): RulesetView => rulesetView(one, covers.get(one)!, language)
  // The user's own come first, where a laptop's screen has room for them.
  const order = shippedOrder(folders)
  const placeOf = ({ id, shipped }: ListedRuleset): number =>
    !shipped ? -1 : order.includes(id) ? order.indexOf(id) : order.length
  const games = listed.filter((one) => one.extends === null).sort((a, b) => placeOf(a) - placeOf(b))
  return {
    games: games.map((game) => ({
      ...view(game),
      scenario: game.shipped ? titleOfScenario(game.folder, language) : null,
      addOns: listed.filter((one) => suitsGame(one, game.id)).map(view),
    })),
    strays: listed.filter((one) => one.extends !== null && !games.some(({ id }) => suitsGame(one, id))).map(view),
    campaigns,
    rulesetFolder: folders.installedRulesets,
  }
}
