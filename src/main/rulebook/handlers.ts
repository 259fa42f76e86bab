import { existsSync } from 'node:fs'
import type { RulebookRequests } from '../../ipc/rulebook'
import type { HandlersOf, Host } from '../host'
import { tell } from '../window'
import { campaignRulesOf } from './campaign-rules'
import { applyRules, offerOf, reviewOf } from './review'
import { rulebookView } from './view'

export function rulebookHandlers({ desk, windows, rulesetWatch, thenView }: Host): HandlersOf<RulebookRequests> {
  rulesetWatch.subscribe(() => tell(windows.console, { kind: 'rulesChanged' }))
  return {
    rulebook: () =>
      rulebookView(campaignRulesOf(desk), desk.requireStore().campaign.state, desk.folders, desk.language),
    rulesOffer: () => {
      // The window asks unprompted, perhaps just as the campaign closes.
      if (!desk.openStore) return null
      const rules = campaignRulesOf(desk)
      if (existsSync(rules.houseFolder)) rulesetWatch.follow(rules.houseFolder)
      return offerOf(rules, desk.language)
    },
    putOffRules: () => {
      const rules = campaignRulesOf(desk)
      const candidate = rules.candidate()
      if (candidate) rules.putOff(candidate)
      return offerOf(rules, desk.language)
    },
    reviewRules: (proposal) =>
      desk.look((table, campaign) => reviewOf(table, campaign, campaignRulesOf(desk), proposal)),
    applyRules: thenView((asked) =>
      desk.play((table, campaign) => applyRules(table, campaign, campaignRulesOf(desk), asked)),
    ),
    houseRule: ({ key }) => campaignRulesOf(desk).houseRule(key),
  }
}
