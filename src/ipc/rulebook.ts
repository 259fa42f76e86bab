import { z } from 'zod'
import type { DiffLine } from '../views/gm/part-changes'
import type { Effect } from '../campaign/rule-changes/refit-campaign'
import type { Style } from '../dsl/editor/highlight'
import type { DeclarationKeyword, Verb } from '../dsl/syntax/keywords'
import type { AppView, Labelled } from './contract'
import type { RulesetView } from './home'
import { nothing, type Nothing, type SchemasOf } from './payloads'

export type { DiffLine }

/** Somewhere that the workshop can open. */
export interface RulePlace {
  ruleset: string
  file: string
  line: number
}

export interface ProblemView {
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

/** How the rules to be taken up differ from those on the disk. Nothing is written until they are applied. */
export interface Proposal {
  /** In place of the present ones. */
  addOns?: string[] | undefined
  /** The keys of house rules. */
  takeBack?: string[] | undefined
  /** Leaves out what has changed in the folders of the game and its add-ons. */
  asPlayed?: boolean | undefined
  /** Where each thing that the rules no longer name goes; null keeps it aside. */
  moves: [key: string, to: string | null][]
}

export interface Difference {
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
  parts: Difference[]
  examples: Difference[]
  /** Only where no part reads differently. */
  files: Difference[]
  moves: {
    key: string
    label: string
    sort: string
    candidates: Labelled[]
    chosen: string | null
    suggested: string | null
  }[]
  effects: { kind: Effect['kind']; label: string; owners: string }[]
  contradicted: { title: string; how: 'rewritten' | 'removed'; why: string | null; lines: DiffLine[] }[]
}

export interface RuleView {
  key: string
  keyword: DeclarationKeyword
  name: string
  title: string
  kind: string
  about: string | null
  /** The add-on that last had a hand in it. */
  from: string | null
  isHouseRule: boolean
  source: string
}

export interface RuleDetail {
  pieces: { style: Style | null; text: string }[]
  /** The keys of the parts that it names, and of the rules and the examples that name it. */
  related: Record<'uses' | 'usedBy' | 'shownBy', string[]>
}

export interface HouseRuleView {
  key: string
  title: string
  kind: string
  verb: Verb | 'add' | 'unread'
  applied: boolean
}

export interface RulebookView {
  /** Null where the folder is gone, and the campaign plays by its own copy. */
  gameFolder: string | null
  rules: RuleView[]
  /** Those in use, in their order, and then the others that suit the game. */
  addOns: (RulesetView & { used: boolean; gone: boolean })[]
  clashes: string[]
  houseFolder: string
  houseRules: HouseRuleView[]
  kept: { owner: string; things: string[] }[]
}

export interface RulebookRequests {
  rulebook: [Nothing, RulebookView]
  ruleDetail: [{ key: string }, RuleDetail | null]
  rulesOffer: [Nothing, RulesOffer | null]
  /** The folders of the campaign's game, add-ons and house rules that have unsaved text in the workshop. */
  unsavedRules: [Nothing, string[]]
  putOffRules: [Nothing, RulesOffer | null]
  reviewRules: [Proposal, Review]
  /** `digest` is the review's, so that nothing is applied unseen. */
  applyRules: [Proposal & { digest: string; updateExamples: boolean }, AppView]
  /** Copies a part into the house rules, unless it is there, and says where it is. */
  houseRule: [{ key: string }, RulePlace]
}

export type RulebookNotice = { kind: 'rulesChanged' }

const ofRule = z.strictObject({ key: z.string() })
const proposal = z.strictObject({
  addOns: z.array(z.string()).optional(),
  asPlayed: z.boolean().optional(),
  takeBack: z.array(z.string()).optional(),
  moves: z.array(z.tuple([z.string(), z.string().nullable()])),
})

export const rulebookSchemas: SchemasOf<RulebookRequests> = {
  rulebook: nothing,
  ruleDetail: ofRule,
  rulesOffer: nothing,
  unsavedRules: nothing,
  putOffRules: nothing,
  reviewRules: proposal,
  applyRules: proposal.extend({ digest: z.string(), updateExamples: z.boolean() }),
  houseRule: ofRule,
}
