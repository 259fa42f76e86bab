import type { ClauseKeyword, DeclarationKeyword } from './keywords'

export type HeadingPart = 'name' | 'parameters' | 'label' | 'type' | 'range' | 'value'

export interface Shape {
  needs: readonly HeadingPart[]
  may: readonly HeadingPart[]
  clauses: readonly ClauseKeyword[]
  members: readonly DeclarationKeyword[]
  /** What the other lines between its braces are. */
  lines: 'statements' | 'rows' | 'faces' | 'settings' | 'steps' | 'translations' | 'prose' | 'patterns' | null
}

const BARE = { may: [], clauses: [], members: [], lines: null } as const

/** It keeps the exact parts in its type, from which `Declaration` is derived. */
const shape = <const Needs extends Shape['needs'], const Rest extends Partial<Shape>>(
  needs: Needs,
  rest: Rest,
): { needs: Needs } & Omit<typeof BARE, keyof Rest> & Rest => ({ needs, ...BARE, ...rest })

const NAMED = ['name', 'label'] as const
const ON_SHEET = ['about', 'hidden', 'shownWhen', 'secret', 'private', 'bookkeeping'] as const
const FEATURE = ['about', 'adds', 'sets', 'cannot', 'on', 'after'] as const
const MARK = [...FEATURE, 'looksGood', 'looksGrave', 'secret', 'private', 'bookkeeping'] as const
const KIND = ['field', 'pool', 'stat', 'action'] as const

// prettier-ignore
const EXACT_SHAPES = {
  ruleset: shape(['label'], { clauses: ['language', 'writtenIn', 'extends', 'identity', 'about', 'authors', 'licence', 'renamed'] }),
  option: shape([...NAMED, 'value'], { may: ['type'], clauses: ['about'] }),
  choice: shape(['name'], { lines: 'settings' }),
  side: shape(NAMED, { clauses: ['forPlayers', 'callsOut'] }),
  group: shape(NAMED, { clauses: ['ownSkills'], members: ['stat', 'pool', 'derived', 'field'] }),
  stat: shape(NAMED, { may: ['range', 'value'], clauses: [...ON_SHEET, 'towardEach', 'steps'] }),
  pool: shape([...NAMED, 'range'], { may: ['value'], clauses: [...ON_SHEET, 'towardEach', 'looksGrave', 'looksLikeClock', 'refillsOn', 'lostForGood'] }),
  budget: shape([...NAMED, 'value'], { clauses: ['about', 'perTurn', 'perRound', 'refillsOn'] }),
  derived: shape([...NAMED, 'value'], { clauses: ON_SHEET }),
  field: shape(NAMED, { may: ['type', 'value'], clauses: ON_SHEET }),
  slot: shape([...NAMED, 'type'], { may: ['value'] }),
  trait: shape(NAMED, { clauses: [...MARK, 'asksFor', 'shownWhen', 'stacks'], members: ['action'] }),
  condition: shape(NAMED, { clauses: [...MARK, 'lasts', 'stacks', 'staysUnless', 'ends', 'skipsTurns'], members: ['action'] }),
  kind: shape(NAMED, { clauses: FEATURE, members: KIND }),
  thing: shape(NAMED, { clauses: [...FEATURE, 'for', 'forPlayers', 'secret'], members: KIND }),
  die: shape(NAMED, { lines: 'faces' }),
  deck: shape(NAMED, { lines: 'faces' }),
  item: shape([...NAMED, 'type'], { clauses: FEATURE, members: ['action'], lines: 'settings' }),
  template: shape(NAMED, { clauses: FEATURE, members: ['action'], lines: 'settings' }),
  points: shape(['label', 'value'], { clauses: ['price', 'shownWhen'] }),
  check: shape([...NAMED, 'type'], { may: ['parameters'], clauses: ['dice', 'against', 'margin', 'passesWhen', 'note', 'let'], lines: 'rows' }),
  table: shape(['name'], { may: ['parameters', 'label', 'type'], clauses: ['dice'], lines: 'rows' }),
  formula: shape(['name', 'value'], { may: ['parameters', 'type'] }),
  rule: shape(['name'], { may: ['parameters', 'type'], lines: 'statements' }),
  moment: shape(['name'], { may: ['parameters', 'label', 'type'], lines: 'statements' }),
  action: shape(NAMED, { clauses: ['about', 'costs', 'lasts', 'onTarget', 'onTargets', 'onAnyone', 'byGm', 'bySeveral', 'perItem', 'onlyWhen'], members: ['input'], lines: 'statements' }),
  input: shape(NAMED, { may: ['type', 'range', 'value'], clauses: ['shownWhen'] }),
  trigger: shape(['name'], { clauses: ['on', 'after'], lines: 'statements' }),
  tactic: shape(NAMED, { clauses: ['about', 'uses', 'onlyWhen', 'aimsAt', 'prefersLowest', 'prefersHighest', 'reaches'] }),
  turns: shape([], { clauses: ['orderBy', 'orderEachRoundBy', 'alikeShare', 'bySides', 'inAnyOrder', 'actionsPerTurn', 'roundLasts'] }),
  card: shape([], { clauses: ['bar', 'show', 'turnShows', 'healthReads', 'quickCheck', 'quickDamage', 'quickHealing'] }),
  demo: shape(['label'], { clauses: ['about'], lines: 'steps' }),
  example: shape(['label'], { lines: 'steps' }),
  translation: shape(['name'], { clauses: ['alias'], members: ['page'], lines: 'translations' }),
  page: shape(NAMED, { clauses: ['show', 'secret'], lines: 'prose' }),
  reader: shape(NAMED, { clauses: ['about', 'expects'], lines: 'patterns' }),
}

export type Shapes = typeof EXACT_SHAPES
export const SHAPES: Record<DeclarationKeyword, Shape> = EXACT_SHAPES

/** What follows each clause's keyword. Any other clause is its keyword alone. */
// prettier-ignore
const FORMS = {
  language: 'value', ownSkills: 'value', shownWhen: 'value', dice: 'value', against: 'value', margin: 'value',
  passesWhen: 'value', staysUnless: 'value', actionsPerTurn: 'value', lostForGood: 'value', healthReads: 'value',
  onlyWhen: 'value', aimsAt: 'value', prefersLowest: 'value', prefersHighest: 'value', reaches: 'value', alikeShare: 'value',
  about: 'quoted', asksFor: 'quoted', extends: 'quoted', identity: 'quoted', authors: 'quoted', licence: 'quoted', renamed: 'renamed',
  writtenIn: 'names', expects: 'names', ends: 'names', cannot: 'names', bar: 'names', show: 'names', turnShows: 'names',
  quickCheck: 'names', quickDamage: 'names', quickHealing: 'names',
  lasts: 'duration', roundLasts: 'duration',
  note: 'note', adds: 'adds', sets: 'sets', price: 'price', alias: 'alias', on: 'on', after: 'on', uses: 'uses',
  orderBy: 'order', orderEachRoundBy: 'order', costs: 'costs', let: 'let', refillsOn: 'moments', steps: 'values',
  for: 'names',
} as const satisfies Partial<Record<ClauseKeyword, string>>

export type FormOf<Keyword extends ClauseKeyword> = Keyword extends keyof typeof FORMS
  ? (typeof FORMS)[Keyword]
  : 'bare'
export type ClauseForm = FormOf<ClauseKeyword>

export const formOf = (keyword: ClauseKeyword): ClauseForm =>
  keyword in FORMS ? FORMS[keyword as keyof typeof FORMS] : 'bare'

/** The clauses that one declaration may hold more than once. */
export const REPEATABLE: ClauseKeyword[] = [
  'adds',
  'sets',
  'cannot',
  'ends',
  'on',
  'after',
  'let',
  'price',
  'alias',
  'renamed',
  'note',
  'bar',
  'show',
  'turnShows',
]
