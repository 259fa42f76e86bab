import {
  EOF,
  tokenMatcher,
  type IParserErrorMessageProvider,
  type IRecognitionException,
  type IToken,
} from 'chevrotain'
import { didYouMean, nearest } from '../../messages/suggestion'
import { syntaxMessages as messages } from '../../messages/syntax'
import { alternatives, joinTexts, type Text } from '../../messages/text'
import {
  DECLARATIONS,
  KEYWORDS,
  keywordText,
  MOMENTS,
  RESERVED,
  spellingsOf,
  type DeclarationKeyword,
  type Keyword,
} from './keywords'
import { SHAPES } from './shapes'
import * as T from './tokens'

/** Chevrotain's own wording is never shown: a message here is only the name of the token that was wanted, if one was. */
export const errorMessageProvider: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.name,
  buildNotAllInputParsedMessage: () => 'Newline',
  buildNoViableAltMessage: () => '',
  buildEarlyExitMessage: () => '',
}

const keywordsOf = (table: object): Keyword[] => Object.keys(table) as Keyword[]

// prettier-ignore
const STATEMENT_WORDS: Keyword[] = ['let', 'set', 'if', 'say', 'give', 'stop', 'ask', 'needs', 'repeat', 'becomes', 'gains', 'loses', 'rolls']

function nearKeyword(word: string, keywords: Keyword[]): Text | null {
  const spellings = keywords.flatMap((keyword) => Object.values(spellingsOf(KEYWORDS[keyword])).flat())
  const near =
    nearest(word, spellings) ??
    spellings.find((spelling) => nearest(word, [spelling.split(' ')[0]!]) !== null || spelling.startsWith(`${word} `))
  return near ? didYouMean(near) : null
}

function describeFound(token: IToken): Text {
  if (token.tokenType === EOF || token.tokenType === T.Newline) return messages.lineEnd
  return messages.quote(token.image.length > 30 ? `${token.image.slice(0, 30)}…` : token.image)
}

/** Forms that other dice tools read in different ways. */
function diceMistake(found: IToken, before: IToken | undefined): Text | null {
  const glued = before !== undefined && before.startOffset + before.image.length === found.startOffset
  if (!glued || ![T.Integer, T.Bang, T.SpecialDie, T.DiceMark].includes(before.tokenType)) return null
  if (found.tokenType === T.Die) return messages.secondDie
  if (before.tokenType === T.Bang && found.tokenType !== EOF && found.tokenType !== T.Newline) return messages.explosion
  if (!tokenMatcher(found, T.Word)) return null
  if (/^[dдк]$/i.test(found.image)) return messages.noSides
  if (/^ro?\d*$/i.test(found.image)) return messages.reroll
  if (/^k\d*$/i.test(found.image)) return messages.bareKeep
  return messages.unknownDiceMark(found.image)
}

function lineMistake(found: IToken, inside: DeclarationKeyword): Text {
  const { clauses, members, lines, sample } = SHAPES[inside]
  const keywords: Keyword[] = [
    ...clauses,
    ...members,
    ...(lines === 'steps' ? (['given', 'when', 'then'] as const) : []),
  ]
  const wayOut =
    nearKeyword(found.image, keywords) ??
    (keywords.length > 0 && (lines === null || lines === 'steps')
      ? messages.lineStartsWith(alternatives(keywords.map(keywordText)))
      : messages.forExample(sample))
  return joinTexts([messages.cannotStartLine(describeFound(found), keywordText(inside)), wayOut])
}

export interface Mistake {
  error: IRecognitionException
  /** The token before the one that did not fit. */
  before: IToken | undefined
  inside: DeclarationKeyword | null
}

export function describeMistake({ error, before, inside }: Mistake): Text {
  const found = error.token
  const wanted = error.message
  const rule = error.context.ruleStack.at(-1) ?? ''
  const special = diceMistake(found, before)
  if (special) return special
  if (found.tokenType === T.Fraction) return messages.fraction
  const expected = (what: Text, wayOut: Text | null = null): Text =>
    joinTexts([messages.expected(what, describeFound(found)), wayOut])
  const atLineStart = before?.tokenType === T.Newline || before?.tokenType === T.OpenCurly

  if (wanted === 'DeclarationWord')
    return joinTexts([
      messages.notADeclaration(describeFound(found)),
      nearKeyword(found.image, keywordsOf(DECLARATIONS)) ?? messages.declarationHint,
    ])
  if (wanted === 'CloseCurly' && found.tokenType === EOF) return messages.openBrace
  if (inside && atLineStart && (rule === 'line' || wanted === 'CloseCurly')) return lineMistake(found, inside)
  if (wanted === 'MomentWord' || (wanted === '' && rule === 'clause' && before?.tokenType === T.K.on))
    return expected(alternatives(keywordsOf(MOMENTS).map(keywordText)))
  if (wanted === 'Name' && found.tokenType.name in RESERVED) return messages.reserved(found.image)
  if (wanted === 'Name' && found.tokenType === T.Die) return messages.diceAsName
  if (wanted in KEYWORDS) return expected(keywordText(wanted as Keyword), nearKeyword(found.image, [wanted as Keyword]))
  const sign = messages.wanted.get(wanted)
  if (sign) return expected(sign)
  if (wanted === 'Newline' || ['block', 'declaration', 'ask'].includes(rule)) {
    if (found.tokenType === EOF)
      return rule === 'ask' ? expected(messages.wanted.get('OpenCurly')!) : messages.openBrace
    if (found.tokenType === T.Equals) return messages.assignment
    const near = nearKeyword(found.image, STATEMENT_WORDS) ?? nearKeyword(before?.image ?? '', STATEMENT_WORDS)
    return joinTexts([messages.leftOver(describeFound(found)), near ?? messages.leftOverHint])
  }
  if (rule === 'step') return expected(alternatives((['given', 'when', 'then'] as const).map(keywordText)))
  if (['words', 'settings', 'typeName', 'offer', 'givenStep', 'deed', 'answers'].includes(rule))
    return expected(messages.wanted.get('Name')!)
  return expected(messages.value)
}
