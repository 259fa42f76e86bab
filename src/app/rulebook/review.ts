import { partsAtFault } from '../../analysis/house-rules/edits'
import { apply } from '../../campaign/apply'
import type { Campaign, Context } from '../../campaign/campaign'
import { toldApart } from '../../campaign/rule-changes/moves'
import type { RuleImpact } from '../../campaign/rule-changes/refit-campaign'
import { carryOver, someOf } from '../../campaign/rule-changes/take-up'
import { unplayable } from '../../disk/rule-copies'
import { seededFaces } from '../../dsl/dice/random'
import type { RuleFile } from '../../dsl/layers'
import { textOfFile } from '../../dsl/parts'
import { errorsAmong, formatProblem } from '../../dsl/problem'
import {
  clashesIn,
  isSameText,
  keyOfPart,
  sourceOf,
  titleIn,
  withoutHouseRules,
  withoutReplace,
} from '../../dsl/rewrite/rule-text'
import type { Ruleset } from '../../dsl/ruleset'
import type { Labelled } from '../../knowledge/viewer'
import { formMessages } from '../../messages/forms'
import { attempt, refuse } from '../../messages/outcome'
import { rulebookMessages as messages } from '../../messages/rulebook'
import { verbatim, type Language, type Localised } from '../../messages/text'
import {
  addOnsOnlyIn,
  differenceOf,
  partChanges,
  summaryOfChanges,
  type DiffLine,
  type PartChange,
} from '../../views/gm/part-changes'
import type { OpenCampaign } from '../open-campaign'
import type { CampaignRules, CandidateRules, Proposal, RulePlace } from './campaign-rules'
import { kindBeside, kindOfMoved } from './kinds'

interface ProblemView {
  text: string
  place: RulePlace | null
}

/** The rules on the disk are not those in play. With problems, they cannot be taken up. */
export interface RulesOffer {
  /** The parts that differ, in a few words; empty if none reads differently. */
  changed: string
  problems: ProblemView[]
  putOff: boolean
}

export interface RuleDifference {
  key: string
  how: 'added' | 'changed' | 'removed'
  title: string
  kind: string
  lines: DiffLine[]
}

/** All that taking up some rules would do. */
export interface Review {
  digest: string
  /** The GM's own change comes together with one in the folders of the game or its add-ons, which can be left out. */
  isMixed: boolean
  problems: ProblemView[]
  clashes: string[]
  addOns: Record<'on' | 'off', string[]>
  parts: RuleDifference[]
  examples: RuleDifference[]
  /** Only where no part reads differently. */
  files: RuleDifference[]
  moves: {
    key: string
    label: string
    sort: string
    candidates: Labelled[]
    chosen: string | null
    suggested: string | null
  }[]
  effects: { kind: RuleImpact['kind']; label: string; owners: string }[]
  contradicted: { title: string; how: 'rewritten' | 'removed'; why: string | null; lines: DiffLine[] }[]
}

const NAMED_IN_OFFER = 4

const isExample = ({ part }: PartChange): boolean => part.keyword === 'example'

const problemsOf = (rules: CampaignRules, { problems, sources }: CandidateRules, language: Language): ProblemView[] =>
  errorsAmong(problems).map((problem) => ({
    text: formatProblem(problem, language),
    place: rules.placeOf(problem.at, sources),
  }))

export function offerOf(rules: CampaignRules, language: Language): RulesOffer | null {
  const candidate = rules.candidate()
  if (!candidate) return null
  const { inPlay } = rules
  const changes = candidate.ruleset
    ? partChanges(inPlay, candidate, language).filter((change) => !isExample(change))
    : []
  // A rule that has been copied into the house rules, and not yet edited, is nothing to offer. Nor is an example.
  const onlyCopied =
    changes.length === 0 && isSameText(withoutHouseRules(inPlay.files), withoutHouseRules(candidate.files))
  const titles = changes.map(({ how, part }) =>
    verbatim(titleIn(how === 'removed' ? inPlay : candidate, part, language)),
  )
  return {
    changed: someOf(titles, NAMED_IN_OFFER)[language],
    problems: problemsOf(rules, candidate, language),
    putOff: rules.isPutOff(candidate) || (candidate.ruleset !== null && onlyCopied),
  }
}

function fileDifferences(before: readonly RuleFile[], after: readonly RuleFile[]): RuleDifference[] {
  return [...new Set([...after, ...before].map(({ name }) => name))].flatMap((name): RuleDifference[] => {
    const [was, is] = [textOfFile(before, name), textOfFile(after, name)]
    const how = was === '' ? 'added' : is === '' ? 'removed' : 'changed'
    return was === is ? [] : [{ key: name, how, title: name, kind: '', lines: differenceOf(was, is) }]
  })
}

const nothingNew = (digest: string, isMixed: boolean): Review => ({
  ...{ digest, isMixed, problems: [], clashes: [], addOns: { on: [], off: [] } },
  ...{ parts: [], examples: [], files: [], moves: [], effects: [], contradicted: [] },
})

export function reviewOf(context: Context, { state }: Campaign, rules: CampaignRules, proposal: Proposal): Review {
  const say = (text: Localised): string => text[context.language]
  const candidate = rules.candidate(proposal)
  const isMixed =
    !proposal.edit && (Boolean(proposal.addOns ?? proposal.takeBack) || rules.houseRulesDiffer) && rules.sourcesDiffer
  if (!candidate) return nothingNew(rules.digest, isMixed)
  const { ruleset, digest } = candidate
  if (!ruleset) {
    const isLoss = proposal.takeBack ?? proposal.edit?.kind === 'remove'
    const needing = isLoss && rules.candidate()?.ruleset !== null ? partsAtFault(candidate) : []
    // What a form writes is in no file yet, so there is no line to name.
    const problems =
      needing.length > 0
        ? [{ text: say(formMessages.neededBy(someOf(needing))), place: null }]
        : proposal.edit
          ? errorsAmong(candidate.problems).map(({ message }) => ({ text: say(message), place: null }))
          : problemsOf(rules, candidate, context.language)
    return { ...nothingNew(digest, isMixed), problems }
  }
  const { inPlay } = rules
  const changes = partChanges(inPlay, candidate, context.language)
  const difference = ({ how, part, before, after }: PartChange): RuleDifference => ({
    ...{
      key: keyOfPart(part),
      how,
      title: titleIn(how === 'removed' ? inPlay : candidate, part, context.language),
      kind: kindBeside(part, context.language),
    },
    lines: differenceOf(before, after),
  })
  // Looking must not use up the campaign's own dice.
  const answers = new Map(proposal.moves)
  const carried = attempt(() => carryOver(context.ruleset, state, { ruleset, answers }, seededFaces(1)))
  const { moves, effects } = carried.ok ? carried.value : { moves: [], effects: [] }
  return {
    digest,
    isMixed,
    problems: carried.ok ? [] : [{ text: say(carried.reason), place: null }],
    clashes: clashesIn(candidate).map(say),
    addOns: { on: addOnsOnlyIn(candidate, inPlay).map(say), off: addOnsOnlyIn(inPlay, candidate).map(say) },
    parts: changes.filter((change) => !isExample(change)).map(difference),
    examples: changes.filter(isExample).map(difference),
    files: changes.length > 0 ? [] : fileDifferences(inPlay.files, candidate.files),
    moves: moves.map(({ key, id, label, sort, candidates, chosen, suggested }) => ({
      ...{ key, chosen, suggested, label: say(toldApart({ id, label }, candidates)) },
      sort: say(kindOfMoved({ id, sort }, inPlay.parts)),
      candidates: candidates.map((name) => ({
        id: name.id,
        label: say(toldApart(name, [{ id, label }, ...candidates])),
      })),
    })),
    effects: effects.map(({ kind, label, owners }) => ({
      ...{ kind, label: say(label) },
      owners: say(someOf(owners.map(verbatim), NAMED_IN_OFFER)),
    })),
    contradicted: rules.contradictedBy(candidate).map(({ part, how, why, text }) => ({
      ...{ title: titleIn(candidate, part, context.language), how, why: why && say(why) },
      lines: differenceOf(
        sourceOf(candidate.files, part, context.language),
        how === 'removed' ? '' : withoutReplace(`${text}\n`),
      ),
    })),
  }
}

export function applyRules(
  open: OpenCampaign,
  { digest, updateExamples, ...proposal }: Proposal & { digest: string; updateExamples: boolean },
): void {
  const { context, campaign, rules } = open
  const reviewed = rules.candidate(proposal)
  if ((reviewed ?? rules).digest !== digest) refuse(messages.changedAgain)
  if (!reviewed) return
  const candidate = updateExamples ? rules.withExamplesUpdated(reviewed) : reviewed
  const ruleset = candidate.ruleset ?? unplayable(candidate.problems)
  // Taking back a house rule that was never applied changes its folder, and nothing in play.
  if (candidate.digest === rules.digest) return void rules.keep(candidate)
  const summary = summaryOfChanges(rules.inPlay, candidate, partChanges(rules.inPlay, candidate, context.language))
  const rulesetOf = (wanted: string): Ruleset => (wanted === candidate.digest ? ruleset : context.rulesetOf(wanted))
  const step = apply({ ...context, rulesetOf }, campaign, {
    kind: 'changeRules',
    rules: candidate.digest,
    moves: new Map(proposal.moves),
    summary,
  })
  if (proposal.edit && !rules.houseRulesDiffer) rules.formChanges.add(candidate.digest, rules.digest)
  // The text is stored only once it is certain to be played by.
  rules.keep(candidate)
  open.record(step)
}
