import { houseRulesIn, unreadIn } from '../../analysis/house-rules/files'
import { worthNaming } from '../../campaign/rule-changes/refit-campaign'
import { isOfScene } from '../../campaign/rule-changes/refit-scene'
import type { State } from '../../campaign/state'
import type { Folders } from '../../disk/home'
import { suitsGame } from '../../disk/rule-sources'
import { pathInLayer, type RulePart } from '../../dsl/layers'
import { loadRuleset } from '../../dsl/load'
import {
  clashesIn,
  HOUSE_RULES,
  isRule,
  keyOfPart,
  sourceOf,
  textAt,
  titleIn,
  withoutHouseRules,
  type RuleText,
} from '../../dsl/rewrite/rule-text'
import type { Named, Ruleset } from '../../dsl/ruleset'
import type { DeclarationKeyword, Verb } from '../../dsl/syntax/keywords'
import { TEXT } from '../../dsl/types'
import { describeStored } from '../../engine/display'
import type { Kept, KeptByCampaign } from '../../engine/world'
import { rulebookMessages as messages } from '../../messages/rulebook'
import { verbatim, type Language, type Localised } from '../../messages/text'
import { markdownNodes, textOf } from '../../notebook/markdown'
import { bookOf } from '../../views/book/book'
import { titleOfLayer } from '../../views/gm/part-changes'
import { coverOf, rulesetView, type RulesetView } from '../home/covers'
import type { CampaignRules } from './campaign-rules'
import { kindBeside } from './kinds'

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
  /** All the text that a search looks through. */
  source: string
}

interface HouseRuleView {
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

function aboutOf(ruleset: Ruleset, { keyword, name }: RulePart): Localised | null {
  const { actions, marks, stats, fields, items, templates, options } = ruleset
  const lists: ReadonlyMap<string, Named>[] =
    keyword === 'action' ? [actions] : [marks, stats, fields, items, templates, options]
  const isDescribed = !['choice', 'kind', 'trigger', 'input', 'example'].includes(keyword)
  return isDescribed ? (lists.find((list) => list.has(name))?.get(name)?.about ?? null) : null
}

function ruleView(rules: RuleText, part: RulePart, pages: Map<RulePart | null, string>, language: Language): RuleView {
  const addOn = part.changes.at(-1)?.addOn ?? part.addOn
  const from = addOn === HOUSE_RULES ? messages.houseRules : addOn === null ? null : titleOfLayer(rules, addOn)
  return {
    key: keyOfPart(part),
    keyword: part.keyword,
    name: part.name,
    title: titleIn(rules, part, language),
    kind: kindBeside(part, language),
    about: aboutOf(rules.ruleset!, part)?.[language] ?? null,
    from: from?.[language] ?? null,
    isHouseRule: addOn === HOUSE_RULES,
    source: pages.get(part) ?? sourceOf(rules.files, part, language).trimEnd(),
  }
}

function houseRuleViews(rules: CampaignRules, language: Language): HouseRuleView[] {
  const { parts, files: applied } = rules.inPlay
  const written = rules.withHouseFolder
  const inPlay = new Set(houseRulesIn(applied).map(({ declaration }) => textAt(applied, declaration.whole)))
  // What a house rule has removed is known only to the rules beneath.
  const beneath = houseRulesIn(written).some(({ declaration }) => declaration.verb === 'remove')
    ? loadRuleset(withoutHouseRules(applied), { lenient: true }).parts
    : []
  const titles = new Map([...parts, ...beneath].toReversed().map((part) => [keyOfPart(part), part.title]))
  const read = houseRulesIn(written).map(
    ({ key, name, declaration: { keyword, label, verb, whole } }): HouseRuleView => {
      const title = titles.get(key) ?? (label && verbatim(label.text))
      return {
        key,
        title: titleIn(rules.inPlay, { keyword, name, title }, language),
        kind: kindBeside({ keyword, name, title }, language),
        verb: verb ?? 'add',
        applied: inPlay.has(textAt(written, whole)),
      }
    },
  )
  const unread = unreadIn(written).map((file): HouseRuleView => {
    return { key: file.key, title: pathInLayer(file), kind: messages.file[language], verb: 'unread', applied: false }
  })
  // Several changes of one part are one house rule.
  const once = read.filter((rule, place) => read.findIndex(({ key }) => key === rule.key) === place)
  return [
    ...once.map((rule) => ({ ...rule, applied: read.every(({ key, applied: is }) => key !== rule.key || is) })),
    ...unread,
  ]
}

function keptViews(
  ruleset: Ruleset,
  { world, bestiary, prepared, kept = [] }: State,
  language: Language,
): RulebookView['kept'] {
  const spelt = (thing: Kept | KeptByCampaign): string => {
    const label = thing.label[language]
    if (thing.kind === 'member' || thing.kind === 'drawn') return `${label} × ${thing.count}`
    return 'value' in thing && !('member' in thing)
      ? `${label}: ${describeStored(ruleset, TEXT, thing.value)[language]}`
      : label
  }
  const characters = [...world.characters.values(), ...bestiary.values()].filter(({ gone }) => !gone)
  return [
    ...characters.map(({ name, kept: theirs = [] }) => ({ owner: name, things: worthNaming(theirs).map(spelt) })),
    ...[...prepared].map(([id, { name }]) => ({
      owner: name,
      things: kept.filter((thing) => thing.kind === 'member' && thing.prepared === id).map(spelt),
    })),
    { owner: messages.scene[language], things: worthNaming(kept.filter(isOfScene)).map(spelt) },
    { owner: messages.options[language], things: kept.filter(({ kind }) => kind === 'option').map(spelt) },
  ].filter(({ things }) => things.length > 0)
}

export function rulebookView(rules: CampaignRules, state: State, folders: Folders, language: Language): RulebookView {
  const { inPlay } = rules
  const { sources, listed } = rules.gather()
  const order = { language, options: state.world.options, secrets: true, foes: true, links: false }
  const wordsOf = (markdown: string): string => markdownNodes(markdown).map(textOf).join('\n')
  const pages = new Map(bookOf(inPlay, order, 'pages').chapters.map(({ page, markdown }) => [page, wordsOf(markdown)]))
  const view = (one: (typeof listed)[number], used: boolean): RulebookView['addOns'][number] => ({
    ...rulesetView(one, coverOf(folders, one, listed), language),
    ...{ used, gone: false },
  })
  const used = [...sources].flatMap(([id, source]) => {
    if (id === null) return []
    const title = titleOfLayer(inPlay, id)[language]
    return source
      ? view(source, true)
      : { id, title, about: null, demo: null, own: null, problems: [], used: true, gone: true }
  })
  const others = listed.filter(
    (one) => suitsGame(one, sources.get(null)?.id ?? rules.copy.ruleset) && ![...sources.values()].includes(one),
  )
  return {
    gameFolder: sources.get(null)?.folder ?? null,
    rules: inPlay.parts
      .filter((part) => isRule(part) && !part.stale)
      .map((part) => ruleView(inPlay, part, pages, language)),
    addOns: [...used, ...others.map((one) => view(one, false))],
    clashes: clashesIn(inPlay).map((clash) => clash[language]),
    houseFolder: rules.houseFolder,
    houseRules: houseRuleViews(rules, language),
    kept: keptViews(inPlay.ruleset!, state, language),
  }
}
