import { existsSync } from 'node:fs'
import { z } from 'zod'
import { changing, nothing, request } from '../request'
import { proposalSchema } from './campaign-rules'
import { applyRules, offerOf, reviewOf } from './review'
import { ruleDetail } from './rule-detail'
import { rulebookView } from './view'

const ofRule = z.strictObject({ key: z.string() })

export const rulebookRequests = {
  rulebook: request(nothing, ({ open, folders, language }) =>
    rulebookView(open.rules, open.campaign.state, folders, language),
  ),
  ruleDetail: request(ofRule, ({ open }, { key }) => ruleDetail(open.rules.inPlay, key)),
  rulesOffer: request(nothing, (app) => {
    // The window also asks as a campaign closes, and its folder is then let go of.
    const rules = app.openIfAny?.rules ?? null
    app.alsoWatch(rules && existsSync(rules.houseFolder) ? rules.houseFolder : null)
    return rules && offerOf(rules, app.language)
  }),
  /** The folders of the campaign's game, add-ons and house rules that have unsaved text in the workshop. */
  unsavedRules: request(nothing, ({ openIfAny: open, workshop: { unsaved } }) => {
    if (!open || unsaved.folders.length === 0) return []
    const sources = [...open.rules.gather().sources.values()].flatMap((source) => source?.folder ?? [])
    return [open.rules.houseFolder, ...sources].filter((folder) => unsaved.of(folder).length > 0)
  }),
  putOffRules: request(nothing, ({ open: { rules }, language }) => {
    const candidate = rules.candidate()
    if (candidate) rules.putOff(candidate)
    return offerOf(rules, language)
  }),
  reviewRules: request(proposalSchema, ({ open }, proposal) =>
    reviewOf(open.context, open.campaign, open.rules, proposal),
  ),
  /** `digest` is the review's, so that nothing is applied unseen. */
  applyRules: changing(proposalSchema.extend({ digest: z.string(), updateExamples: z.boolean() }), ({ open }, asked) =>
    applyRules(open, asked),
  ),
  /** Copies a part into the house rules, unless it is there, and says where it is. */
  houseRule: request(ofRule, ({ open }, { key }) => open.rules.houseRule(key)),
}
