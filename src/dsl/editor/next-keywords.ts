import type { IToken } from 'chevrotain'
import type { Language } from '../../messages/text'
import { MOMENT_HAPPENINGS } from '../check/examples'
import { startOfFile } from '../problem'
import { KEYWORDS, MOMENTS, spellingsOf, type DeclarationKeyword, type Keyword } from '../syntax/keywords'
import { tryDeclaration, tryExpression, type Attempt, type Attempter } from '../syntax/lenient'
import { findExcess, isOneOf, tokenize } from '../syntax/lexer'
import { SHAPES } from '../syntax/shapes'
import * as T from '../syntax/tokens'
import type { FileReading } from './reading'
import { endOf } from './spacing'

/** `label` is what remains to be typed: after `shown`, the `when` of `shown when`. */
export interface NextKeyword {
  keyword: Keyword
  label: string
}

/** All that the grammar needs in order to say what may come next. */
interface Lead {
  /** The lines that open the blocks around the cursor. */
  around: IToken[]
  /** The cursor's own line, up to the cursor. */
  line: IToken[]
  /** The line above, if the cursor starts its own: a few keywords carry that on. */
  above: IToken[]
  read: Attempter<unknown>
}

const NOWHERE = startOfFile('')
const ALL = Object.keys(KEYWORDS) as Keyword[]
/** The lexer may join this many tokens with what is typed next, or read them anew because of it. */
const LOOK_BACK = 3

/** The unfinished line of each open block, the outermost first. Finished lines do not bear on what comes next. */
function openLines(tokens: IToken[], before: number): IToken[][] {
  const lines: IToken[][] = [[]]
  for (const token of tokens.filter(({ startOffset }) => startOffset < before)) {
    if (token.tokenType === T.CloseCurly && lines.length > 1) lines.pop()
    if (token.tokenType === T.Newline) lines.at(-1)!.length = 0
    else lines.at(-1)!.push(token)
    if (token.tokenType === T.OpenCurly) lines.push([])
  }
  return lines
}

function leadOf({ blanks, chunks }: FileReading, word: IToken): Lead {
  const blank = blanks.find((tokens) => tokens.includes(word))
  if (blank) return { around: [], line: blank.slice(0, blank.indexOf(word)), above: [], read: tryExpression }
  const { tokens, mended } = chunks.find((chunk) => chunk.tokens.includes(word))!
  const line = openLines(tokens, word.startOffset).at(-1)!
  const around = openLines(mended?.tokens ?? tokens, (line[0] ?? word).startOffset).slice(0, -1)
  const before = tokens[tokens.indexOf(word) - 1]
  const above = before?.tokenType === T.Newline ? openLines(tokens, before.startOffset).at(-1)! : []
  return { around: around.flat(), line, above, read: tryDeclaration }
}

const isTooDeep = ({ around, above, line }: Lead): boolean =>
  findExcess([...around, ...above, ...line], NOWHERE) !== null

const textOf = (tokens: IToken[]): string =>
  tokens.map((token, index) => token.image + (endOf(token) === tokens[index + 1]?.startOffset ? '' : ' ')).join('')

/** The grammar's reading of the line with `label` typed next, if it takes that for this keyword. */
function trial({ around, line, read }: Lead, { keyword, label }: NextKeyword): Attempt<unknown> | null {
  const lastWords = line.slice(-LOOK_BACK)
  const tail = lastWords.slice(lastWords.findLastIndex(({ image }) => !/^[\p{L} .]+$/u.test(image)) + 1)
  const typed = tokenize(textOf(tail) + label, NOWHERE).tokens
  const tried = typed.at(-1)
  if (tried?.tokenType !== T.K[keyword]) return null
  const tokens = [...around, ...line.slice(0, line.length - tail.length), ...typed]
  const takes = ({ stuck, names }: Attempt<unknown>): boolean => stuck === tokens.length && !names.has(tried)
  const plain = read(tokens, NOWHERE)
  return takes(plain) ? plain : ([...plain.hoped].map((type) => read(tokens, NOWHERE, type)).find(takes) ?? null)
}

const carriesOn = (lead: Lead, next: NextKeyword): boolean =>
  lead.above.length > 0 &&
  tokenize(`_\n${next.label}`, NOWHERE).tokens.length === 2 &&
  trial({ ...lead, line: lead.above }, next) !== null

/** Where a keyword has several spellings they differ in grammar, as `is` and `has` do, or `до` and `к`. */
const ALL_SPELLINGS: Keyword[] = ['is', 'isNot', 'else', 'to', 'for', 'in', 'on', 'passes']

/** The spellings that suit the words before: «до конца хода», “when day starts”, «для мастера». */
function spellingsFor(keyword: Keyword, line: IToken[], language: Language): string[] {
  const all = spellingsOf(KEYWORDS[keyword])[language]
  const last = line.at(-1)
  if (isOneOf(line.at(-2), [T.K.say]) && (keyword === 'to' || keyword === 'for'))
    return all.filter((spelling) => spelling === 'to' || spelling === 'для')
  if (!Object.hasOwn(MOMENTS, keyword)) return ALL_SPELLINGS.includes(keyword) ? all : all.slice(0, 1)
  if (isOneOf(last, [T.K.when])) return Object.hasOwn(MOMENT_HAPPENINGS, keyword) ? all.slice(-1) : []
  return [(language === 'ru' && isOneOf(last, [T.K.to, T.K.until]) ? all[1] : null) ?? all[0]!]
}

/** A keyword's spellings, and the rest of any whose first words have just been typed. */
function labelsFor(keyword: Keyword, line: IToken[], language: Language): string[] {
  const begun = [...Array(LOOK_BACK).keys()].map((back) => textOf(line.slice(-back - 1))).filter(Boolean)
  const rests = spellingsOf(KEYWORDS[keyword])[language].flatMap((spelling) =>
    begun.filter((start) => spelling.startsWith(start)).map((start) => spelling.slice(start.length)),
  )
  return [...rests, ...spellingsFor(keyword, line, language)]
}

/** The grammar reads any heading and any clause, and leaves it to the checker to hold them against `SHAPES`. */
function shapeFilter(lead: Lead): (keyword: Keyword) => boolean {
  const { line } = lead
  const anyClause = trial(lead, { keyword: 'writtenIn', label: spellingsOf(KEYWORDS.writtenIn).en[0]! })
  const opening = line[isOneOf(line[0], [T.VerbWord]) ? 1 : 0]
  const { names, inside } = anyClause ?? lead.read([...lead.around, ...line], NOWHERE)
  const isHeading = isOneOf(opening, [T.DeclarationWord]) && !names.has(opening!)
  const holder = isHeading ? (opening!.tokenType.name as DeclarationKeyword) : inside
  if (!holder) return () => true
  const { needs, may, clauses } = SHAPES[holder]
  if (isHeading && opening === line.at(-1) && needs.length > 0) return () => false
  if (!anyClause) return (keyword) => keyword !== 'optional' || !needs.includes('type')
  return (keyword) =>
    keyword === 'from' || keyword === 'to'
      ? [...needs, ...may].includes('range')
      : !T.K[keyword].CATEGORIES?.includes(T.ClauseWord) || clauses.some((clause) => clause === keyword)
}

/** Whether any value at all could start in a word's place. */
export function takesValue(reading: FileReading, word: IToken): boolean {
  const lead = leadOf(reading, word)
  return !isTooDeep(lead) && trial(lead, { keyword: 'if', label: 'if' }) !== null
}

/** The keywords that can stand in a word's place, found by trying each on the grammar. */
export function nextKeywords(reading: FileReading, word: IToken, language: Language): NextKeyword[] {
  const lead = leadOf(reading, word)
  if (isTooDeep(lead)) return []
  const all = ALL.filter(shapeFilter(lead)).flatMap((keyword) =>
    labelsFor(keyword, lead.line, language).map((label) => ({ keyword, label })),
  )
  const fitting = all.filter((next) => trial(lead, next))
  // What can follow any value at all is less likely than what this line is waiting for.
  const afterValue: Lead = { around: [], line: [word], above: [], read: tryExpression }
  const general = fitting.filter((next) => trial(afterValue, next))
  const found = [
    ...fitting.filter((next) => !general.includes(next)),
    ...general,
    ...all.filter((next) => carriesOn(lead, next)),
  ]
  // One without the other is only the start of `yes/no`, or another spelling of `not`.
  const answers = found.filter(({ keyword }) => keyword === 'yes' || keyword === 'no')
  return answers.length === 1 ? found.filter((next) => next !== answers[0]) : found
}
