import type { IToken, TokenType } from 'chevrotain'
import { nearOnes, respelling } from '../../messages/suggestion'
import { syntaxMessages as messages } from '../../messages/syntax'
import { joinTexts, languageOfWord, type Localised } from '../../messages/text'
import type { TextEdit } from '../problem'
import { startOfLine } from './braces'
import { allSpellingsOf, KEYWORDS, keywordText, spellingsOf, type DeclarationKeyword, type Keyword } from './keywords'
import { isOneOf, ofType } from './lexer'
import { SHAPES } from './shapes'
import * as T from './tokens'

/** A guess at what was meant: `length` tokens from `index` give way to one of `type`, or to none. */
interface Repair {
  index: number
  length: number
  type: TokenType | null
  /** How that token is written. */
  text: string
  message: Localised
}

const SPELLINGS = new Map(
  Object.entries(KEYWORDS).flatMap(([keyword, entry]) =>
    allSpellingsOf(entry).map((spelling) => [spelling, keyword as Keyword] as const),
  ),
)

/** What people who have programmed write by habit. */
const HABITS = new Map(
  Object.entries({ return: 'give', print: 'say', log: 'say', var: 'let', const: 'let', function: 'rule', at: 'on' }),
)

/** As a line that is in the alphabet of `word` would spell it. */
const spelt = (keyword: Keyword, word: string): string => spellingsOf(KEYWORDS[keyword])[languageOfWord(word)][0]!

const LONGEST_PHRASE = 4
const WORDS_SUSPECTED = 6

function misspellings(tokens: IToken[], stuck: number): Repair[] {
  const repairs: Repair[] = []
  const from = Math.max(startOfLine(tokens, stuck), stuck - WORDS_SUSPECTED)
  for (let length = 1; length <= LONGEST_PHRASE; length++)
    for (let index = stuck; index >= from; index--) {
      const run = tokens.slice(index, index + length)
      const words = run.map(({ image }) => image).join(' ')
      if (run.length < length || !/^[\p{L} ]+$/u.test(words) || SPELLINGS.has(words)) continue
      for (const spelling of HABITS.has(words) ? [HABITS.get(words)!] : nearOnes(words, SPELLINGS.keys())) {
        // A phrase is not a misspelling of one of its own words.
        if (run.length > 1 && run.some(({ image }) => image === spelling)) continue
        const message = joinTexts([messages.notUnderstood(words), respelling(words, spelling)])
        repairs.push({ index, length, type: T.K[SPELLINGS.get(spelling)!], text: spelling, message })
      }
    }
  return repairs
}

/** A word straight after a declaration's name: with a capital it is a title, and without one more of the name. */
const continuesName = (tokens: IToken[], index: number): boolean =>
  isOneOf(tokens[index - 2], [T.DeclarationWord]) &&
  SHAPES[tokens[index - 2]!.tokenType.name as DeclarationKeyword].needs.includes('name') &&
  isOneOf(tokens[index - 1], [T.Word]) &&
  /^\p{Ll}/u.test(tokens[index]!.image)

function slips(tokens: IToken[], index: number): Repair[] {
  const token = tokens[index]
  if (!token || isOneOf(token, [T.Newline, T.CloseCurly])) return []
  const found = messages.quote(token.image)
  const repairs: Repair[] = []
  if (token.tokenType === T.Plain) {
    const message = continuesName(tokens, index) ? messages.nameIsOneWord : messages.quoteIt(token.image)
    repairs.push({ index, length: 1, type: T.Quoted, text: `"${token.image}"`, message })
  }
  if (token.tokenType === T.Plain && isOneOf(tokens[startOfLine(tokens, index)], [T.K.if, T.K.needs, T.K.then]))
    repairs.push({
      index,
      length: 0,
      type: T.K.is,
      text: spelt('is', token.image),
      message: messages.missingBefore(keywordText('is'), found),
    })
  // `=` compares too, so it would mend almost any two values that stand together.
  const line = tokens.slice(startOfLine(tokens, index), index)
  const lacksEquals =
    isOneOf(line[0], [T.K.let, T.DeclarationWord, T.VerbWord]) && !line.some((one) => one.tokenType === T.Equals)
  const missing: [TokenType, string, Localised][] = [
    [T.Comma, ',', messages.comma],
    [T.K.does, spelt('does', token.image), keywordText('does')],
  ]
  if (lacksEquals) missing.push([T.Equals, '=', messages.quote('=')])
  for (const [type, text, what] of missing)
    repairs.push({ index, length: 0, type, text, message: messages.missingBefore(what, found) })
  for (const colon of [index, index - 1].filter((at) => tokens[at]?.tokenType === T.Colon))
    repairs.push({ index: colon, length: 1, type: T.Equals, text: ' =', message: messages.equalsForColon })
  if (isOneOf(token, [T.Comma, T.Dot, T.CloseRound]))
    repairs.push({ index, length: 1, type: null, text: '', message: messages.needless(found) })
  return repairs
}

/**
 * The likely fix for a line that got stuck at a token. A guess is offered only if `mends` finds that the line then
 * reads to its end; it is never used, since a ruleset must not run on a guess.
 */
export function findRepair(
  tokens: IToken[],
  stuck: number,
  mends: (tokens: IToken[]) => boolean,
): { token: IToken; message: Localised; fix?: TextEdit } | null {
  const last = Math.min(stuck, tokens.length - 1)
  // `remove wave` has the name, and lacks the keyword.
  if (last === 1 && isOneOf(tokens[0], [T.VerbWord]) && tokens.slice(2).every((token) => isOneOf(token, [T.Newline])))
    return null
  const repair = [...misspellings(tokens, last), ...slips(tokens, stuck)].find(({ index, length, type }) =>
    mends(tokens.toSpliced(index, length, ...(type ? [{ ...tokens[index]!, ...ofType(type) }] : []))),
  )
  if (!repair) return null
  const { index, length, text, message } = repair
  const [token, before] = [tokens[index]!, tokens[index + length - 1]]
  const end = before ? before.startOffset + before.image.length : token.startOffset
  const fix =
    length > 0 ? { start: token.startOffset, end, text } : { start: end, end, text: text === ',' ? text : ` ${text}` }
  return { token, message, ...(message !== messages.nameIsOneWord && { fix }) }
}
