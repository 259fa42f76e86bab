import type { ClauseKeyword, DeclarationKeyword } from './keywords'

export type Part = 'name' | 'parameters' | 'label' | 'type' | 'range' | 'value'

export interface Shape {
  needs: Part[]
  may: Part[]
  clauses: ClauseKeyword[]
  members: DeclarationKeyword[]
  /** What the other lines between its braces are. */
  lines: 'statements' | 'rows' | 'settings' | 'steps' | 'translations' | null
  /** Shown when a part is missing or out of place. */
  sample: string
}

const shape = (sample: string, needs: Part[], rest: Partial<Shape> = {}): Shape => ({
  sample,
  needs,
  may: [],
  clauses: [],
  members: [],
  lines: null,
  ...rest,
})

const NAMED: Part[] = ['name', 'label']
const ON_SHEET: ClauseKeyword[] = ['about', 'hidden', 'shownWhen']
const MARK: ClauseKeyword[] = ['about', 'adds', 'sets', 'cannot', 'on', 'looksGood', 'looksGrave']

// prettier-ignore
export const SHAPES: Record<DeclarationKeyword, Shape> = {
  ruleset: shape('ruleset "My game" { language 1 }', ['label'], { clauses: ['language', 'writtenIn', 'extends', 'about'] }),
  option: shape('option gritty "Gritty wounds" = no', [...NAMED, 'value'], { may: ['type'], clauses: ['about'] }),
  choice: shape('choice size { small "Small", big "Big" }', ['name'], { lines: 'settings' }),
  side: shape('side heroes "Heroes"', NAMED, { clauses: ['forPlayers'] }),
  group: shape('group body "Body" { … }', NAMED, { clauses: ['ownSkills'], members: ['stat', 'pool', 'derived', 'field'] }),
  stat: shape('stat might "Might" = 10', NAMED, { may: ['range', 'value'], clauses: ON_SHEET }),
  pool: shape('pool vigour "Vigour" from 0 to 10', [...NAMED, 'range'], { may: ['value'], clauses: ON_SHEET }),
  derived: shape('derived reach "Reach" = might / 2', [...NAMED, 'value'], { clauses: ON_SHEET }),
  field: shape('field power "Power": dice = 1d6', NAMED, { may: ['type', 'value'], clauses: ON_SHEET }),
  slot: shape('slot tool "In hand": gear = bare_hands', [...NAMED, 'type'], { may: ['value'] }),
  trait: shape('trait brave "Brave"', NAMED, { clauses: [...MARK, 'asksFor', 'shownWhen', 'stacks'] }),
  condition: shape('condition dazed "Dazed" { cannot act }', NAMED, { clauses: [...MARK, 'lasts', 'stacks', 'staysUnless', 'ends', 'skipsTurns'] }),
  kind: shape('kind gear "Gear" { … }', NAMED, { members: ['field', 'pool'] }),
  item: shape('item sword "Sword": gear { power 1d8 }', [...NAMED, 'type'], { clauses: ['about'], lines: 'settings' }),
  template: shape('template guard "Guard" { might 12 }', NAMED, { clauses: ['about'], lines: 'settings' }),
  points: shape('points "Points" = 20 { price 1 for might }', ['label', 'value'], { clauses: ['price', 'shownWhen'] }),
  check: shape('check test(goal) "Test": grade { dice 1d20 … }', [...NAMED, 'type'], { may: ['parameters'], clauses: ['dice', 'against', 'margin', 'passesWhen', 'note'], lines: 'rows' }),
  table: shape('table bonus(score) { score > 10 -> 1 … }', ['name'], { may: ['parameters', 'label', 'type'], clauses: ['dice'], lines: 'rows' }),
  formula: shape('formula half(score) = score / 2', ['name', 'value'], { may: ['parameters', 'type'] }),
  rule: shape('rule tire(who: character) { … }', ['name'], { may: ['parameters', 'type'], lines: 'statements' }),
  action: shape('action strike "Strike" on target { … }', NAMED, { clauses: ['about', 'costs', 'onTarget', 'onTargets', 'onAnyone', 'byGm', 'bySeveral'], members: ['input'], lines: 'statements' }),
  input: shape('input bonus "Bonus" = 0', NAMED, { may: ['type', 'range', 'value'], clauses: ['shownWhen'] }),
  trigger: shape('trigger rest on day start { … }', ['name'], { clauses: ['on'], lines: 'statements' }),
  tactic: shape('tactic brawling "Strikes any foe" { uses strike }', NAMED, { clauses: ['about', 'uses', 'onlyWhen', 'aimsAt', 'prefersLowest', 'prefersHighest'] }),
  turns: shape('turns { order by might }', [], { clauses: ['orderBy', 'bySides', 'inAnyOrder', 'actionsPerTurn', 'roundLasts'] }),
  card: shape('card { bar vigour }', [], { clauses: ['bar', 'show', 'turnShows', 'quickCheck', 'quickDamage', 'quickHealing'] }),
  demo: shape('demo "The ambush" { given hero "Hero": guard }', ['label'], { clauses: ['about'], lines: 'steps' }),
  example: shape('example "A strike hurts" { given … }', ['label'], { lines: 'steps' }),
  translation: shape('translation ru { "Might" = "Мощь" }', ['name'], { clauses: ['alias'], lines: 'translations' }),
}

export type ClauseForm =
  'bare' | 'value' | 'quoted' | 'names' | 'duration' | 'note' | 'adds' | 'sets' | 'price' | 'alias' | 'on' | 'uses'

// prettier-ignore
const FORMS: Record<Exclude<ClauseForm, ClauseKeyword | 'bare'>, ClauseKeyword[]> = {
  value: ['language', 'ownSkills', 'shownWhen', 'dice', 'against', 'margin', 'passesWhen', 'staysUnless', 'orderBy', 'actionsPerTurn', 'costs', 'onlyWhen', 'aimsAt', 'prefersLowest', 'prefersHighest'],
  quoted: ['about', 'asksFor', 'extends'],
  names: ['writtenIn', 'ends', 'cannot', 'bar', 'show', 'turnShows', 'quickCheck', 'quickDamage', 'quickHealing'],
  duration: ['lasts', 'roundLasts'],
}

/** What follows a clause's keyword. */
export function formOf(keyword: ClauseKeyword): ClauseForm {
  if (['note', 'adds', 'sets', 'price', 'alias', 'on', 'uses'].includes(keyword)) return keyword as ClauseForm
  const form = Object.entries(FORMS).find(([, keywords]) => keywords.includes(keyword))
  return form ? (form[0] as ClauseForm) : 'bare'
}

/** The clauses that one declaration may hold more than once. */
export const REPEATABLE: ClauseKeyword[] = [
  'adds',
  'sets',
  'cannot',
  'ends',
  'on',
  'price',
  'alias',
  'note',
  'bar',
  'show',
  'turnShows',
]
