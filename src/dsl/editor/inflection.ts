import type { IToken, TokenType } from 'chevrotain'
import { russianForm, type Language } from '../../messages/text'
import { findBuiltIn, spellingsIn, type BuiltIn } from '../built-ins'
import { KEYWORDS, MOMENTS, spellingsOf, type Keyword } from '../syntax/keywords'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import { keywordOf } from './reading'

const { K } = T

/** A word among its neighbours, which decide how Russian spells it. */
export interface InLine {
  token: IToken
  /** From the start of its line or its block. */
  before: IToken[]
  after: IToken[]
}

const has = (tokens: IToken[], type: TokenType): boolean => tokens.some(({ tokenType }) => tokenType === type)

/** One such as `turn start`, which Russian declines. */
function isDeclinedMoment(token: IToken | undefined): boolean {
  const keyword = token && keywordOf(token)
  return keyword != null && keyword in MOMENTS && KEYWORDS[keyword].split(' | ')[0]!.includes(' ')
}

const countBefore = ({ before }: InLine): number =>
  isOneOf(before.at(-1), [T.Integer]) ? Number(before.at(-1)!.image) : 5

function inRussian(keyword: Keyword, line: InLine): string | undefined {
  const { before, after } = line
  const [first, last, next] = [before[0], before.at(-1), after[0]]
  switch (keyword) {
    case 'to':
      if (isOneOf(first, [K.say, K.renamed])) return first!.tokenType === K.say ? 'для' : 'в'
      if (has(before, K.to) || has(before, K.when)) return 'до'
      return isOneOf(first, [K.set, K.sets]) ? 'равным' : has(before, K.adds) ? 'к' : 'до'
    case 'for':
      return isOneOf(first, [K.price]) ? 'за' : isOneOf(first, [K.thing]) || isOneOf(last, [K.joins]) ? 'для' : 'на'
    case 'in':
      return findBuiltIn(next?.image ?? '')?.id === 'scene' ? 'в' : 'среди'
    case 'on':
      return isDeclinedMoment(next) ? 'в' : isOneOf(first, [K.when]) ? 'по' : 'при'
    case 'of': {
      const sort = findBuiltIn(last?.image ?? '', ['fold', 'grouping'])
      return sort || isOneOf(last, [T.Integer, T.CloseRound, T.Quoted]) ? 'из' : 'у'
    }
    case 'from':
      return has(before.slice(-4), K.draws) ? 'из' : 'от'
    case 'until':
      return isDeclinedMoment(next) ? 'до' : undefined
    case 'refillsOn':
      return 'восполняется в'
    case 'then':
      return first ? 'то' : 'тогда'
    case 'count':
      return isOneOf(after[1], [K.as]) ? 'считать' : 'сколько'
    case 'any':
      return 'есть'
    case 'times':
      return russianForm(countBefore(line)) === 1 ? 'раза' : 'раз'
    default:
      return keyword in MOMENTS && isOneOf(last, [K.until]) ? spellingsOf(KEYWORDS[keyword]).ru[1] : undefined
  }
}

function inEnglish(keyword: Keyword, { before, after }: InLine): string | undefined {
  if (keyword === 'else') return isOneOf(after[0], [T.Arrow]) ? 'otherwise' : 'else'
  if (keyword === 'among') return has(before.slice(-4), K.draws) ? 'from' : 'of'
  if (keyword === 'in' && isOneOf(before[0], [K.renamed])) return 'to'
  return keyword === 'for' && isOneOf(before[0], [K.say]) ? 'to' : undefined
}

export function keywordIn(language: Language, keyword: Keyword, line: InLine): string {
  const spellings = spellingsOf(KEYWORDS[keyword])
  const own = spellings[language]
  // `is` and `has` are one keyword, but a roll that has 6 is not 6.
  if (keyword === 'is' || keyword === 'isNot') return own[/has|имеет/.test(line.token.image) ? 1 : 0]!
  if (keyword in MOMENTS && isOneOf(line.before.at(-1), [K.when])) return own.at(-1)!
  return (language === 'ru' ? inRussian : inEnglish)(keyword, line) ?? own[0]!
}

const DECLINED = [
  'actor',
  'target',
  'self',
  'source',
  'roller',
  'roll',
  'dice',
  'gm',
  'everyone',
  'characters',
  'scene',
]

export function builtInIn(language: Language, builtIn: BuiltIn, line: InLine): string {
  const all = spellingsIn(builtIn, language)
  const { sort, id } = builtIn
  const last = line.before.at(-1)
  // «длится 1 минуту», but «1 минута проходит».
  if (
    sort === 'unit' &&
    language === 'ru' &&
    isOneOf(line.after[0], [K.passes]) &&
    russianForm(countBefore(line)) === 0
  )
    return all[0]!
  if (sort === 'unit' || sort === 'costUnit')
    return language === 'ru' ? all.slice(-3)[russianForm(countBefore(line))]! : all[Number(countBefore(line) !== 1)]!
  // «от мастера» is a keyword.
  const prepositions = [K.of, K.in, K.untilNext, ...(id === 'gm' ? [K.to] : [K.from])]
  const isDeclined = DECLINED.includes(id) && isOneOf(last, prepositions) && !isOneOf(line.after[0], [T.Dot])
  return (language === 'ru' && isDeclined ? all[1] : undefined) ?? all[0]!
}
