import { existsSync } from 'node:fs'
import { z } from 'zod'
import { asRetold, stepsSince } from '../../campaign/timeline'
import { copiesOfGame } from '../../disk/rule-sources'
import { isShipped } from '../../disk/rule-writing'
import { listRulesets, rulesetFolders } from '../../disk/rulesets'
import { filesOf, HOUSE_RULES } from '../../dsl/rewrite/rule-text'
import { formMessages } from '../../messages/forms'
import { playedExample } from '../../views/gm/played-example'
import { whyView } from '../../views/gm/why'
import { gmOrder } from '../book/requests'
import { coverOf, rulesetView } from '../home/covers'
import { changing, nothing, request } from '../request'
import { proposalSchema } from './campaign-rules'
import { removalForm, ruleForm } from './forms'
import { applyRules, offerOf, reviewOf } from './review'
import { ruleDetail } from './rule-detail'
import { rulebookView } from './view'

const ofEntry = z.strictObject({ entry: z.int() })
const ofRule = z.strictObject({ key: z.string() })

export const rulebookRequests = {
  rulebook: request(nothing, ({ open, folders, language }) =>
    rulebookView(open.rules, open.campaign.state, folders, language),
  ),
  ruleDetail: request(ofRule, (app, { key }) => ruleDetail(app.open.rules.inPlay, key, gmOrder(app))),
  ruleForm: request(ofRule, ({ open, language }, { key }) => ruleForm(open.rules, key, language)),
  removalForm: request(ofRule, ({ open, language }, { key }) => removalForm(open.rules, key, language)),
  /** The copies of the campaign's game that it could play on by. */
  gameCopies: request(nothing, ({ openIfAny: open, folders, language }) => {
    const hasOwn = rulesetFolders(folders).some((folder) => !isShipped(folders, folder))
    const listed = open && hasOwn ? listRulesets(folders) : []
    return (open ? copiesOfGame(listed, open.rules.copy) : []).map((one) =>
      rulesetView(one, coverOf(folders, one, listed), language),
    )
  }),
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
  newHouseRule: request(nothing, ({ open: { rules }, language }) =>
    rules.append(formMessages.files.fresh, formMessages.newRules[language]),
  ),
  why: request(ofEntry.extend({ line: z.int().min(0) }), ({ open }, { entry, line }) =>
    whyView(open.context, open.campaign, (digest) => open.rules.playedBy(digest), entry, line),
  ),
  /** Writes a played action into the house rules as an example. Where the campaign only `tried` the user's own rules, it is for those. */
  keepExample: request(
    ofEntry.extend({ tried: z.string().nullable() }),
    ({ open: { context, campaign, rules }, folders, language }, { entry, tried }) => {
      const step = asRetold(context, campaign.state, stepsSince(context, campaign, entry)[0]!)
      const written = rules.asWritten()
      if (tried !== null && !isShipped(folders, tried) && filesOf(written.files, HOUSE_RULES).length === 0)
        return { ruleset: tried, append: playedExample(written, step, language) }
      const known = written.parts.find(
        ({ keyword, name, addOn }) => keyword === 'example' && addOn === HOUSE_RULES && name.endsWith(` (${entry})`),
      )
      return known
        ? rules.placeOf(known.whole, new Map())!
        : rules.append(formMessages.files.played, playedExample(written, step, language))
    },
  ),
}
