import type { IToken } from 'chevrotain'
import { DECLARATIONS, MOMENTS, VERBS, type Keyword } from '../syntax/keywords'
import { isOneOf } from '../syntax/lexer'
import { SHAPES } from '../syntax/shapes'
import * as T from '../syntax/tokens'
import { K } from '../syntax/tokens'
import type { BuiltInSort } from './built-ins'
import { nameOf, type NameSort } from './definitions'
import { headingOf, type SourceLine, type Spot } from './outline'
import { endsValue } from './spacing'

/** What can stand at a spot, going by the words before it. The likeliest sorts come first. */
export interface Expected {
  keywords: Keyword[]
  sorts: (NameSort | BuiltInSort)[]
  /** Inputs, parts and answers are those of this action, kind or question. */
  owner?: string
  /** Which spelling suits the grammar, if not the first: «до конца хода», “when day starts”, «для мастера». */
  form?: 'until' | 'when' | 'say'
}

const words = (...keywords: Keyword[]): Expected => ({ keywords, sorts: [] })
const names = (...sorts: Expected['sorts']): Expected => ({ keywords: [], sorts })
const both = (first: Expected, second: Expected): Expected => ({
  ...first,
  ...second,
  keywords: [...first.keywords, ...second.keywords],
  sorts: [...first.sorts, ...second.sorts],
})
const keysOf = (table: object): Keyword[] => Object.keys(table) as Keyword[]

const NOTHING = words()
const STATS = names('stat', 'pool', 'derived')
const MARKS = names('condition', 'trait')
export const SHEET = both(STATS, names('field', 'slot'))
const SETTINGS = both(both(SHEET, MARKS), names('item', 'part', 'characterPart'))
const SUBJECTS = names('local', 'parameter', 'input', 'cast', 'role')
const CALLS = names('rule', 'check', 'table', 'formula')
const CONSTANTS = names('member', 'answer', 'item', 'template', 'side')
const VALUES = [
  SUBJECTS,
  SHEET,
  MARKS,
  names('option', 'part'),
  CALLS,
  CONSTANTS,
  names('choice', 'global', 'function'),
]
  .concat(words('if', 'not', 'yes', 'no', 'any', 'first', 'count'))
  .reduce(both)
const TYPE_NAMES = both(names('choice', 'kind', 'check', 'group', 'question', 'type'), words('optional'))
const MOMENT = words(...keysOf(MOMENTS))
const UNTIL: Expected = { ...MOMENT, form: 'until' }
const STATEMENTS = words(
  'if',
  'let',
  'say',
  'needs',
  'ask',
  'set',
  'forEach',
  'repeat',
  'give',
  'stop',
  'count',
  'else',
)
const HAPPENINGS = words('becomes', 'loses', 'gains', 'isNoLonger', 'takesUp', 'turnsInto', 'rolls', 'secretly')
const OPERATORS = words(
  'is',
  'isNot',
  'and',
  'or',
  'passes',
  'fails',
  'can',
  'cannot',
  'rolls',
  'secretly',
  'of',
  'as',
  'countedAs',
)

/** What follows a keyword, and each comma after it. */
// prettier-ignore
const AFTER: Partial<Record<Keyword, Expected>> = {
  becomes: MARKS, isNoLonger: MARKS, ends: MARKS, keeping: both(SHEET, MARKS),
  turnsInto: both(names('template'), VALUES), takesUp: both(names('item'), VALUES),
  is: [MARKS, CONSTANTS, VALUES].reduce(both), isNot: [MARKS, CONSTANTS, VALUES].reduce(both),
  can: names('ability'), cannot: names('ability'), until: UNTIL, rolls: both(CALLS, VALUES),
  bar: names('pool', 'stat'), show: STATS, turnShows: STATS, sets: both(STATS, names('group')),
  quickCheck: names('action'), quickDamage: names('action'), quickHealing: names('action'), does: names('action'),
  uses: names('action'), that: both(words('rolled'), VALUES), chance: NOTHING, extends: NOTHING,
  alias: [names('action'), SHEET, MARKS, names('item', 'template', 'option', 'side', 'group')].reduce(both),
  answering: names('question', 'cast'), rolled: names('member'), offered: names('answer', 'member'),
  in: names('global', 'role', 'choice'), given: words('noEncounter', 'option'), option: names('option'),
  let: NOTHING, forEach: NOTHING, each: NOTHING, about: NOTHING, say: NOTHING, writtenIn: NOTHING, language: NOTHING,
}

const keywordOf = (token: IToken | undefined): Keyword | undefined =>
  token && Object.hasOwn(K, token.tokenType.name) ? (token.tokenType.name as Keyword) : undefined

const has = (tokens: IToken[], ...keywords: Keyword[]): boolean =>
  tokens.some((token) => keywords.includes(keywordOf(token)!))

const openBrackets = (tokens: IToken[]): number =>
  tokens.reduce(
    (open, { tokenType }) => open + Number(tokenType === T.OpenRound) - Number(tokenType === T.CloseRound),
    0,
  )

const linesOf = (line: SourceLine): string | null => {
  const holder = line.inside?.head
  return !holder ? null : holder.declares ? SHAPES[holder.declares.keyword].lines : 'statements'
}

/** The kind that an item's heading names. */
const kindOf = ({ tokens }: SourceLine): string | undefined =>
  tokens.find((_, index) => isOneOf(tokens[index - 1], [T.Colon]))?.image

function settingsOf(holder: SourceLine): Expected {
  if (holder.declares?.keyword === 'choice') return NOTHING
  return holder.declares?.keyword === 'item' ? { ...names('part'), owner: kindOf(holder) } : SETTINGS
}

function atLineStart(line: SourceLine): Expected {
  const holder = line.inside?.head
  if (!holder) return words(...keysOf(DECLARATIONS), ...keysOf(VERBS))
  if (isOneOf(holder.tokens[0], [K.ask])) return words('each')
  const shape = holder.declares && SHAPES[holder.declares.keyword]
  const own = shape ? words(...shape.members, ...shape.clauses) : NOTHING
  switch (linesOf(line)) {
    case 'statements':
      return [own, STATEMENTS, SUBJECTS, names('rule', 'global')].reduce(both)
    case 'rows':
      return [own, words('else'), VALUES].reduce(both)
    case 'settings':
      return both(own, settingsOf(holder))
    case 'steps':
      return both(own, words('given', 'when', 'then'))
    default:
      return own
  }
}

function inHeading(line: SourceLine, before: IToken[]): Expected | null {
  const { keyword, index } = line.declares!
  const [last, shape] = [before.at(-1), SHAPES[keyword]]
  if (before.length === index) return words(...keysOf(DECLARATIONS))
  if (before.length === index + 1) return index > 0 || (keyword === 'input' && line.inside) ? names(keyword) : NOTHING
  if (isOneOf(last, [T.Colon, K.optional]))
    return keyword === 'item' || keyword === 'slot' ? names('kind') : both(TYPE_NAMES, STATS)
  const valued = before.some(({ tokenType }) => tokenType === T.Equals)
  if (!valued && isOneOf(last, [K.or])) return both(STATS, names('group'))
  if (!valued && isOneOf(last, [T.OpenRound, T.Comma]) && !has(before, 'on', 'from', 'to')) return NOTHING
  if (!endsValue(last)) return null
  const range = [...shape.needs, ...shape.may].includes('range') && !valued ? words('from', 'to') : NOTHING
  return [range, words(...shape.clauses), valued ? both(OPERATORS, words('then', 'else')) : words('or')].reduce(both)
}

function inStep(before: IToken[]): Expected | null {
  const [first, last] = [keywordOf(before[0]), before.at(-1)!]
  const lead = keywordOf(before.findLast((token) => has([token], 'with', 'on', 'rolling', 'answering')))
  const listing = isOneOf(last, [T.Comma, T.Colon, K.with, K.on, K.not])
  if (first === 'given') {
    if (isOneOf(last, [T.Colon])) return names('template')
    if (isOneOf(last, [K.from])) return names('cast')
    if (lead === 'with') return listing ? both(SETTINGS, words('not')) : both(CONSTANTS, words('from', 'yes', 'no'))
    return before.length > 1 && !has(before, 'option') ? words('with') : null
  }
  if (first === 'then') {
    if (before.length === 1) return both(words('rolled', 'against', 'dice', 'offered', 'refused', 'chance'), VALUES)
    if (isOneOf(before[1], [K.chance]) && !has(before, 'that')) return before.length > 2 ? words('that') : NOTHING
    return listing && isOneOf(before[2], [T.Colon]) ? both(SETTINGS, words('not')) : null
  }
  if (before.length === 1)
    return {
      ...both(names('cast', 'action'), words('nextTurn', 'encounterStart', 'encounterEnd', 'dayStart')),
      form: 'when',
    }
  const action = before[isOneOf(before[2], [K.does]) ? 3 : 1]?.image
  if (listing && lead === 'on') return names('cast')
  if (listing && lead === 'with') return { ...names('input'), owner: action }
  if (lead === 'answering' && isOneOf(last, [T.Name])) return { ...names('answer', 'member'), owner: last.image }
  const more = words(...(before.length === 2 ? (['does'] as const) : []), 'on', 'with', 'rolling', 'answering')
  if (isOneOf(last, [T.MomentWord, K.nextTurn, K.passes])) return words('rolling', 'answering')
  if (before.length === 3 && isOneOf(before[1], [T.Integer])) return words('passes')
  return endsValue(last) || isOneOf(before.at(-2), [K.does])
    ? [more, lead === 'with' ? both(CONSTANTS, STATS) : NOTHING, names('unit')].reduce(both)
    : null
}

function afterValue(line: SourceLine, before: IToken[]): Expected {
  const first = keywordOf(before[0])
  const startsWithSubject = linesOf(line) === 'statements' && !line.blank && isOneOf(before[0], [T.Name])
  if (openBrackets(before) > 0) return both(OPERATORS, words('then', 'else', 'for', 'in', 'where'))
  if (has(before, 'gains', 'loses')) return both(names('pool', 'stat', 'part'), words('with'))
  if (first === 'lasts' || first === 'roundLasts') return names('unit')
  if (has(before, 'becomes'))
    return has(before.slice(-2, -1), 'becomes')
      ? words('for', 'until', 'from', 'noting')
      : both(names('unit'), words('for', 'until', 'from', 'noting', 'of'))
  if (linesOf(line) === 'settings') return [CONSTANTS, STATS, words('yes', 'no')].reduce(both)
  if (first === 'ask') return NOTHING
  if (first === 'say' && before.length === 2) return { ...words('to'), form: 'say' }
  if (first === 'uses') return both(CONSTANTS, words('with'))
  if (startsWithSubject && !has(before, 'rolls', 'costs', 'count')) return HAPPENINGS
  const joints: Keyword[] = [
    ...(first === 'repeat' ? (['times'] as const) : []),
    ...(first === 'set' || first === 'adds' || first === 'sets' ? (['to', 'when'] as const) : []),
    ...(first === 'needs' || has(before, 'then') ? (['else'] as const) : []),
    ...(has(before.slice(1), 'if') ? (['then'] as const) : []),
    ...(first === 'price' ? (['from', 'to'] as const) : []),
    ...(has(before, 'rolls', 'price') ? (['for'] as const) : []),
    ...(has(before, 'forEach', 'any', 'first', 'count') ? (['in', 'where'] as const) : []),
  ]
  return both(words(...joints), OPERATORS)
}

/** Anywhere but after a dot, where it is the type of what went before that tells. */
export function expectedAt({ line, index }: Spot): Expected {
  const before = line.tokens.slice(0, index)
  const last = before.at(-1)
  if (!last) return line.blank ? VALUES : atLineStart(line)
  const inScene = linesOf(line) === 'steps' && has(before.slice(0, 1), 'given', 'when', 'then')
  const special = line.declares ? inHeading(line, before) : inScene ? inStep(before) : null
  if (special) return special
  if (!line.inside && isOneOf(last, [T.VerbWord]) && index === 1) return words(...keysOf(DECLARATIONS))

  if (isOneOf(last, [K.secretly]) && index > 1 && endsValue(before.at(-2)) && !has(before, 'gains', 'loses'))
    return words('rolls')

  const listing = last.tokenType === T.Comma && openBrackets(before) === 0
  if (listing && linesOf(line) === 'settings') return settingsOf(line.inside!.head)
  // A keyword that can also be a name leads a list only at the start of a line, or of a step.
  const leads = (token: IToken, position: number): boolean =>
    keywordOf(token) !== undefined &&
    !isOneOf(token, [T.MomentWord]) &&
    (!isOneOf(token, [T.Name]) ||
      (position === 0 && linesOf(line) !== 'settings') ||
      (inScene && (position === 1 || has([token], 'that', 'rolled'))))
  const lead = keywordOf(listing ? before.findLast(leads) : leads(last, index - 1) ? last : undefined)
  const first = keywordOf(before[0])
  if (first === 'ask' && isOneOf(last, [T.Colon, K.optional])) return TYPE_NAMES
  // «в» and «до» are read as `on` and `until` only once a moment follows them.
  if (lead === 'on' || (lead === 'in' && index === 1)) return MOMENT
  if (lead === 'to' && (first === 'lasts' || has(before, 'becomes'))) return UNTIL
  if ((first === 'adds' && lead === 'to') || (first === 'price' && lead === 'for'))
    return both(STATS, first === 'adds' ? names('group') : names('group', 'trait', 'item'))
  if (first === 'say' && index === 3) return both(SUBJECTS, names('global'))
  if (lead === 'lasts') return both(words('until'), VALUES)
  if (lead === 'with') return first === 'uses' ? { ...names('input'), owner: before[1]?.image } : names('part')
  if (lead && AFTER[lead] && !(listing && (lead === 'is' || lead === 'isNot'))) return AFTER[lead]
  if (!lead && endsValue(last)) return afterValue(line, before)
  const heading = headingOf(line)?.inside?.head
  return heading?.declares?.keyword === 'kind' ? { ...VALUES, owner: nameOf(heading) ?? undefined } : VALUES
}
