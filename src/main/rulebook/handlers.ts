import { existsSync } from 'node:fs'
import type { RulebookRequests } from '../../ipc/rulebook'
import type { HandlersOf, Host } from '../host'
import { tell } from '../window'
import { workshopOf } from '../workshop/opened'
import { campaignRulesOf } from './campaign-rules'
import { applyRules, offerOf, reviewOf } from './review'
import { ruleDetail } from './rule-detail'
import { rulebookView } from './view'

export function rulebookHandlers(host: Host): HandlersOf<RulebookRequests> {
  const { desk, windows, rulesetWatch, thenView } = host
  rulesetWatch.subscribe(() => tell(windows.console, { kind: 'rulesChanged' }))
  return {
    rulebook: () =>
      rulebookView(campaignRulesOf(desk), desk.requireStore().campaign.state, desk.folders, desk.language),
    ruleDetail: ({ key }) => ruleDetail(campaignRulesOf(desk).inPlay, key),
    rulesOffer: () => {
      // The window also asks as a campaign closes, and its folder is then let go of.
      const rules = desk.openStore && campaignRulesOf(desk)
      rulesetWatch.follow(rules && existsSync(rules.houseFolder) ? rules.houseFolder : null)
      return rules && offerOf(rules, desk.language)
    },
    unsavedRules: () => {
      const { unsaved } = workshopOf(host)
      if (!desk.openStore || unsaved.folders.length === 0) return []
      const rules = campaignRulesOf(desk)
      const sources = [...rules.gather().sources.values()].flatMap((source) => source?.folder ?? [])
      return [rules.houseFolder, ...sources].filter((folder) => unsaved.of(folder).length > 0)
    },
    putOffRules: () => {
      const rules = campaignRulesOf(desk)
      const candidate = rules.candidate()
      if (candidate) rules.putOff(candidate)
      return offerOf(rules, desk.language)
    },
    reviewRules: (proposal) =>
      desk.look((context, campaign) => reviewOf(context, campaign, campaignRulesOf(desk), proposal)),
    applyRules: thenView((asked) =>
      desk.play((context, campaign) => applyRules(context, campaign, campaignRulesOf(desk), asked)),
    ),
    houseRule: ({ key }) => campaignRulesOf(desk).houseRule(key),
  }
}
