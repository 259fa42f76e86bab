import type { ClauseKeyword, DeclarationKeyword } from './keywords'

export type HeadingPart = 'name' | 'parameters' | 'label' | 'type' | 'range' | 'value'

export interface Shape {
  needs: HeadingPart[]
  may: HeadingPart[]
  clauses: ClauseKeyword[]
  members: DeclarationKeyword[]
  /** What the other lines between its braces are. */
  lines: 'statements' | 'rows' | 'settings' | 'steps' | 'translations' | null
}

const shape = (needs: HeadingPart[], rest: Partial<Shape> = {}): Shape => ({
  needs,
  may: [],
  clauses: [],
  members: [],
  lines: null,
  ...rest,
})

const NAMED: HeadingPart[] = ['name', 'label']
const ON_SHEET: ClauseKeyword[] = ['about', 'hidden', 'shownWhen', 'secret']
const MARK: ClauseKeyword[] = ['about', 'adds', 'sets', 'cannot', 'on', 'looksGood', 'looksGrave', 'secret']

// prettier-ignore
export const SHAPES: Record<DeclarationKeyword, Shape> = {
  ruleset: shape(['label'], { clauses: ['language', 'writtenIn', 'extends', 'about'] }),
  option: shape([...NAMED, 'value'], { may: ['type'], clauses: ['about'] }),
  choice: shape(['name'], { lines: 'settings' }),
  side: shape(NAMED, { clauses: ['forPlayers'] }),
  group: shape(NAMED, { clauses: ['ownSkills'], members: ['stat', 'pool', 'derived', 'field'] }),
  stat: shape(NAMED, { may: ['range', 'value'], clauses: ON_SHEET }),
  pool: shape([...NAMED, 'range'], { may: ['value'], clauses: [...ON_SHEET, 'looksGrave'] }),
  derived: shape([...NAMED, 'value'], { clauses: ON_SHEET }),
  field: shape(NAMED, { may: ['type', 'value'], clauses: ON_SHEET }),
  slot: shape([...NAMED, 'type'], { may: ['value'] }),
  trait: shape(NAMED, { clauses: [...MARK, 'asksFor', 'shownWhen', 'stacks'] }),
  condition: shape(NAMED, { clauses: [...MARK, 'lasts', 'stacks', 'staysUnless', 'ends', 'skipsTurns'] }),
  kind: shape(NAMED, { members: ['field', 'pool'] }),
  item: shape([...NAMED, 'type'], { clauses: ['about'], lines: 'settings' }),
  template: shape(NAMED, { clauses: ['about'], lines: 'settings' }),
  points: shape(['label', 'value'], { clauses: ['price', 'shownWhen'] }),
  check: shape([...NAMED, 'type'], { may: ['parameters'], clauses: ['dice', 'against', 'margin', 'passesWhen', 'note'], lines: 'rows' }),
  table: shape(['name'], { may: ['parameters', 'label', 'type'], clauses: ['dice'], lines: 'rows' }),
  formula: shape(['name', 'value'], { may: ['parameters', 'type'] }),
  rule: shape(['name'], { may: ['parameters', 'type'], lines: 'statements' }),
  action: shape(NAMED, { clauses: ['about', 'costs', 'onTarget', 'onTargets', 'onAnyone', 'byGm', 'bySeveral'], members: ['input'], lines: 'statements' }),
  input: shape(NAMED, { may: ['type', 'range', 'value'], clauses: ['shownWhen'] }),
  trigger: shape(['name'], { clauses: ['on'], lines: 'statements' }),
  tactic: shape(NAMED, { clauses: ['about', 'uses', 'onlyWhen', 'aimsAt', 'prefersLowest', 'prefersHighest'] }),
  turns: shape([], { clauses: ['orderBy', 'bySides', 'inAnyOrder', 'actionsPerTurn', 'roundLasts'] }),
  card: shape([], { clauses: ['bar', 'show', 'turnShows', 'quickCheck', 'quickDamage', 'quickHealing'] }),
  demo: shape(['label'], { clauses: ['about'], lines: 'steps' }),
  example: shape(['label'], { lines: 'steps' }),
  translation: shape(['name'], { clauses: ['alias'], lines: 'translations' }),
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
