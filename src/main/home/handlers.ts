import { clashesIn } from '../../dsl/rewrite/rule-text'
import { formatProblem } from '../../dsl/problem'
import type { HomeRequests } from '../../ipc/home'
import type { HandlersOf, Host } from '../host'
import { tell } from '../window'
import { errorsAmong } from './covers'
import { readPicked, startCampaign } from './start'

export function homeHandlers({ desk, windows, rulesetWatch, thenView }: Host): HandlersOf<HomeRequests> {
  rulesetWatch.subscribe(() => {
    if (!desk.openStore) tell(windows.console, { kind: 'changed' })
  })
  return {
    createCampaign: thenView(({ game, name, addOns }) => startCampaign(desk, game, name, addOns)),
    tryAddOns: ({ game, addOns }) => {
      const rules = readPicked(desk.folders, game, addOns)
      return {
        problems: errorsAmong(rules.problems).map((problem) => formatProblem(problem, desk.language)),
        clashes: clashesIn(rules).map((clash) => clash[desk.language]),
      }
    },
  }
}
