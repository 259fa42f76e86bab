import { Lexer, tokenMatcher, type IToken, type TokenType } from 'chevrotain'
import { syntaxMessages as messages } from '../../messages/syntax'
import type { Localised } from '../../messages/text'
import { LIMITS } from '../limits'
import { errorAt, type Place, type Problem } from '../problem'
import { KEYWORDS, spellingsOf, type Keyword } from './keywords'
import * as T from './tokens'

/** Built when first needed, as the parser is. */
let lexer: Lexer | undefined

const plainLetters = (word: string): string => (word.includes('ё') ? word.replaceAll('ё', 'е') : word)

/** Keyword spellings by their first word, longest first. */
const PHRASES = new Map<string, { words: string[]; type: TokenType }[]>()
for (const [keyword, entry] of Object.entries(KEYWORDS)) {
  const { en, ru } = spellingsOf(entry)
  for (const spelling of [...en, ...ru]) {
    const words = plainLetters(spelling).split(' ')
    const known = [...(PHRASES.get(words[0]!) ?? []), { words, type: T.K[keyword as Keyword] }]
    PHRASES.set(
      words[0]!,
      known.sort((a, b) => b.words.length - a.words.length),
    )
  }
}

/** Where a token is, given where the text that it was lexed from starts. */
export function placeOfToken(token: IToken, origin: Place): Place {
  const line = token.startLine ?? 1
  const column = (token.startColumn ?? 1) + (line === 1 ? origin.column - 1 : 0)
  const start = origin.start + token.startOffset
  return { file: origin.file, line: origin.line + line - 1, column, start, end: start + token.image.length }
}

function recogniseKeywords(source: string, tokens: IToken[]): IToken[] {
  const result: IToken[] = []
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!
    result.push(token)
    if (token.tokenType !== T.Plain || tokens[index - 1]?.tokenType === T.Dot) continue
    const phrase = PHRASES.get(plainLetters(token.image))?.find(({ words }) => matchesPhrase(tokens, index, words))
    if (!phrase) continue
    index += phrase.words.length - 1
    token.image = source.slice(token.startOffset, tokens[index]!.startOffset + tokens[index]!.image.length)
    Object.assign(token, ofType(phrase.type))
    const before = result.at(-2)
    const preposition = phrase.words.length > 1 && tokenMatcher(token, T.MomentWord) && before?.image
    if (preposition === 'в' || preposition === 'до') Object.assign(before!, ofType(BEFORE_MOMENT[preposition]))
  }
  return result
}

/** Russian says «в начале хода» and «до конца раунда», with words that mean `in` and `to` anywhere else. */
const BEFORE_MOMENT = { в: T.K.on, до: T.K.until }

export const ofType = (tokenType: TokenType): Pick<IToken, 'tokenType' | 'tokenTypeIdx'> => ({
  tokenType,
  tokenTypeIdx: tokenType.tokenTypeIdx!,
})

function matchesPhrase(tokens: IToken[], index: number, words: string[]): boolean {
  // In `on target.might` the last word is a value, not the end of a phrase.
  if (words.length > 1 && tokens[index + words.length]?.tokenType === T.Dot) return false
  return words.every((word, ahead) => plainLetters(tokens[index + ahead]?.image ?? '') === word)
}

const OPEN_ENDED = [
  T.Comma,
  T.Additive,
  T.Multiplicative,
  T.Equals,
  T.Arrow,
  T.K.and,
  T.K.or,
  T.K.then,
  T.K.else,
  T.K.when,
]
const CONTINUING = [T.Plus, T.Arrow, T.OpenCurly, T.K.and, T.K.or, T.K.where, T.K.rolling, T.K.answering, T.K.with]
export const isOneOf = (token: IToken | undefined, types: TokenType[]): boolean =>
  token !== undefined && types.some((type) => tokenMatcher(token, type))

/** Drops the line ends that do not end anything: blank lines, and those inside brackets or an unfinished phrase. */
function joinLines(tokens: IToken[]): IToken[] {
  const result: IToken[] = []
  let brackets = 0
  // A line that starts with `then` goes on from an `if` that lacks one; otherwise it is a step of an example.
  let openIfs = 0
  tokens.forEach((token, index) => {
    const type = token.tokenType
    if (type === T.K.if) openIfs++
    else if (type === T.K.then || type === T.OpenCurly) openIfs = Math.max(0, openIfs - 1)
    if (type === T.OpenRound) brackets++
    else if (type === T.CloseRound) brackets = Math.max(0, brackets - 1)
    else if (type === T.OpenCurly || type === T.CloseCurly) brackets = 0
    else if (type === T.Newline) {
      const next = tokens[index + 1]
      if (next?.tokenType === T.Newline) return
      if (startsDeclaration(tokens, index + 1) || next?.tokenType === T.CloseCurly) brackets = 0
      else if (brackets > 0 || isOneOf(result.at(-1), OPEN_ENDED) || isOneOf(next, CONTINUING)) return
      else if (next?.tokenType === T.K.else && tokens[index + 2]?.tokenType !== T.Arrow) return
      else if (next?.tokenType === T.K.then && openIfs > 0) return
      openIfs = 0
    }
    // A list written down the page often keeps the comma after its last line.
    const closes = type === T.CloseCurly || (type === T.Newline && tokens[index + 1]?.tokenType === T.CloseCurly)
    if (closes && result.at(-1)?.tokenType === T.Comma) result.pop()
    result.push(token)
  })
  return result
}

/** A declaration's keyword at the very start of a line. After a mistake, reading starts afresh at one. */
export function startsDeclaration(tokens: IToken[], index: number): boolean {
  const token = tokens[index]
  if (token?.startColumn !== 1) return false
  return isOneOf(tokenMatcher(token, T.VerbWord) ? tokens[index + 1] : token, [T.DeclarationWord])
}

function unreadable(source: string, { image, startOffset }: IToken): Localised {
  if (/^\p{L}['’]s\b/u.test(source.slice(Math.max(0, startOffset - 1), startOffset + 3))) return messages.possessive
  const [, opening, closing] = /^(["“„«])[^"“”»]*(["“”»])?/.exec(image) ?? []
  if (!opening) return messages.strangeSign(image)
  return closing && closing !== opening ? messages.unlikeQuotes(opening, closing) : messages.openQuote
}

export interface Lexed {
  tokens: IToken[]
  /** Every token as it stands in the text, with all the line ends. */
  written: IToken[]
  comments: IToken[]
  problems: Problem[]
}

export function tokenize(source: string, origin: Place): Lexed {
  // Validating the patterns is most of the time that building takes, so a test does it instead.
  lexer ??= new Lexer(T.ALL_TOKENS, { skipValidations: true, ensureOptimizations: true, positionTracking: 'onlyStart' })
  const { tokens, errors, groups } = lexer.tokenize(source)
  const strange = errors.map(({ offset, line, column }) => {
    const image = String.fromCodePoint(source.codePointAt(offset)!)
    return { image, startOffset: offset, startLine: line, startColumn: column } as IToken
  })
  const problems = [...strange, ...(groups['unclosed'] ?? [])]
    .sort((a, b) => a.startOffset - b.startOffset)
    .filter(({ startLine }, index, all) => startLine !== all[index - 1]?.startLine)
    .map((token) => errorAt(placeOfToken(token, origin), unreadable(source, token)))
  const written = recogniseKeywords(source, tokens)
  return { tokens: joinLines(written), written, comments: groups['comments'] ?? [], problems }
}

const NESTING_WORDS = [T.K.if, T.K.where, T.K.rolls, T.K.countedAs, T.K.draws, T.K.forEach, T.OpenGroup]

/** The parser and the checker recurse, so depth is measured on the tokens before either runs. */
export function findExcess(tokens: IToken[], origin: Place): Problem | null {
  let [brackets, blocks, words, signs] = [0, 0, 0, 0]
  for (const token of tokens) {
    const type = token.tokenType
    if (type === T.Newline || type === T.OpenCurly || type === T.CloseCurly) words = signs = 0
    if (type === T.OpenRound) brackets++
    else if (type === T.CloseRound) brackets--
    else if (type === T.OpenCurly) blocks++
    else if (type === T.CloseCurly) blocks--
    else if (NESTING_WORDS.includes(type)) words++
    else if (isOneOf(token, [T.Additive, T.Multiplicative, T.K.and, T.K.or, T.K.not, T.Dot])) signs++
    if (Math.max(brackets, blocks, words) > LIMITS.nesting)
      return errorAt(placeOfToken(token, origin), messages.tooDeep(LIMITS.nesting))
    if (signs > LIMITS.signsInLine) return errorAt(placeOfToken(token, origin), messages.tooLong(LIMITS.signsInLine))
  }
  return null
}
