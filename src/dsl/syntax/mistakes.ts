import {
  EOF,
  tokenMatcher,
  type IParserErrorMessageProvider,
  type IRecognitionException,
  type IToken,
} from 'chevrotain'
import { PHRASINGS } from '../../messages/phrasings'
import { SAMPLES } from '../../messages/samples'
import { didYouMean, nearest, respelling } from '../../messages/suggestion'
import { syntaxMessages as messages } from '../../messages/syntax'
import { text } from '../../messages/text'
import { alternatives, joinTexts, type Localised } from '../../messages/text'
import type { TextEdit } from '../problem'
import { openBraces, startOfLine, unclosedBrace } from './braces'
import {
  allSpellingsOf,
  DECLARATIONS,
  KEYWORDS,
  keywordText,
  MOMENTS,
  RESERVED,
  type DeclarationKeyword,
  type Keyword,
} from './keywords'
import { isOneOf } from './lexer'
import { findRepair } from './repairs'
import { SHAPES } from './shapes'
import * as T from './tokens'

/** Chevrotain's own wording is never shown: a message here is only the name of the token that was wanted, if one was. */
export const errorMessageProvider: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.name,
  buildNotAllInputParsedMessage: () => 'Newline',
  buildNoViableAltMessage: () => '',
  buildEarlyExitMessage: () => '',
}

export interface Mistake {
  error: IRecognitionException
  tokens: IToken[]
  /** The token that did not fit; one past the last if they ran out. */
  index: number
  inside: DeclarationKeyword | null
  /** What to advise when nothing better is known. Null in a declaration, where `mends` can try out repairs. */
  advice: Localised | null
  mends: (tokens: IToken[]) => boolean
}

/** `token` is where to point. */
export interface Diagnosis {
  token: IToken | undefined
  message: Localised
  fix?: TextEdit
}

const keywordsOf = (table: object): Keyword[] => Object.keys(table) as Keyword[]
const anyOf = (keywords: readonly Keyword[]): Localised => alternatives(keywords.map(keywordText))
const TARGETS = ['onTarget', 'onTargets', 'onAnyone'] as const
const STEP_WORDS = ['given', 'when', 'then'] as const

function nearKeyword(word: string, keywords: Keyword[]): Localised | null {
  const near = nearest(
    word,
    keywords.flatMap((keyword) => allSpellingsOf(KEYWORDS[keyword])),
  )
  return near === null ? null : respelling(word, near)
}

const endsLine = ({ tokenType }: IToken): boolean => tokenType === EOF || tokenType === T.Newline

function describe(token: IToken): Localised {
  if (endsLine(token)) return messages.lineEnd
  return messages.quote(token.image.length > 30 ? `${token.image.slice(0, 30)}…` : token.image)
}

const glued = (left: IToken | undefined, right: IToken | undefined): boolean =>
  left !== undefined && left.startOffset + left.image.length === right?.startOffset

function isDecimalComma(tokens: IToken[], index: number): boolean {
  const [whole, comma, part] = [tokens[index - 1], tokens[index], tokens[index + 1]]
  const isBetweenDigits = isOneOf(whole, [T.Integer]) && isOneOf(part, [T.Integer])
  return (
    isOneOf(comma, [T.Comma]) &&
    isBetweenDigits &&
    glued(whole, comma) &&
    glued(comma, part) &&
    !isOneOf(tokens[index + 2], [T.Die])
  )
}

/** Forms that other dice tools read in different ways. */
function diceMistake(found: IToken, before: IToken | undefined): Localised | null {
  if (!glued(before, found) || !isOneOf(before, [T.Integer, T.Bang, T.SpecialDie, T.DiceMark])) return null
  if (found.tokenType === T.Die) return messages.secondDie
  if (before!.tokenType === T.Bang && found.tokenType === T.Integer) return messages.explosion
  if (!tokenMatcher(found, T.Word)) return null
  if (/^[dдк]$/i.test(found.image)) return messages.noSides
  if (/^r\d*$/i.test(found.image)) return messages.reroll
  if (/^k\d*$/i.test(found.image)) return messages.bareKeep
  return messages.unknownDiceMark(found.image)
}

/** Before the arrow of a line that has one. */
function isInRow({ tokens, index, inside }: Mistake): boolean {
  const next = tokens.slice(index).find((token) => isOneOf(token, [T.Arrow, T.Newline]))
  return inside !== null && SHAPES[inside].lines === 'rows' && next?.tokenType === T.Arrow
}

function phrasing({ tokens, index }: Mistake): Localised | null {
  const start = startOfLine(tokens, index)
  const end = tokens.findIndex((token, at) => at > index && token.tokenType === T.Newline)
  const words = tokens
    .slice(start, end < 0 ? undefined : end)
    .map(({ image }, at) => (start + at === index ? `▸${image}` : image))
    .join(' ')
  return PHRASINGS.find(([pattern]) => pattern.test(words))?.[1] ?? null
}

/** What is right in arithmetic, in other languages or in other tools. */
function habit(mistake: Mistake): Localised | null {
  const { error, tokens, index, advice } = mistake
  const [before, found, after] = [tokens[index - 1], error.token, tokens[index + 1]]
  const pair = (left: IToken | undefined, right: IToken | undefined): string =>
    glued(left, right) ? left!.image + right!.image : ''
  const signs = [pair(before, found), pair(found, after)]
  if (!advice && isInRow(mistake) && (isOneOf(found, [T.Comma, T.Comparison]) || before?.tokenType === T.Plus))
    return messages.rowForms
  if (found.tokenType === T.Percent) return messages.percent
  if (found.tokenType === T.Fraction || [index - 1, index].some((at) => isDecimalComma(tokens, at)))
    return messages.fraction
  if (advice && found.tokenType === T.Bracketed) return messages.squareBrackets
  if (advice) return diceMistake(found, before)
  if (signs.includes('//') || signs.includes('/*')) return messages.comment
  if (signs[0] === '=>' || signs[0] === '=<' || signs[0] === '<>') return messages.comparisonSigns
  if (/^el(se)?if$/.test(found.image)) return joinTexts([messages.notUnderstood(found.image), didYouMean('else if')])
  const rollsAlone = /^(roll|бросок|бросить|брось)$/.test(before?.image ?? '')
  if (rollsAlone && isOneOf(found, [T.Integer, T.Die])) return messages.somebodyRolls
  if (found.tokenType === T.Comma && glued(found, after) && isOneOf(tokens[index + 2], [T.Die]))
    return messages.twoRolls
  const startsMoment = (keyword: Keyword): boolean => KEYWORDS[keyword].startsWith(`${before?.image} `)
  if (tokens[index - 2]?.tokenType === T.K.on && keywordsOf(MOMENTS).some(startsMoment))
    return messages.expected(anyOf(keywordsOf(MOMENTS)), messages.quote(`${before!.image} ${found.image}`))
  if (signs.includes('+=') || signs.includes('-=')) return messages.assignment
  return diceMistake(found, before)
}

function braceMistake({ error: { token: found, message: wanted }, tokens, index }: Mistake): Diagnosis | null {
  const before = tokens[index - 1]
  if (found.tokenType === EOF && openBraces(tokens) > 0)
    return { token: unclosedBrace(tokens), message: messages.openBrace }
  if (wanted !== 'Newline' && wanted !== 'DeclarationWord') return null
  if (found.tokenType === T.CloseCurly) return { token: found, message: messages.strayBrace }
  if (found.tokenType !== T.Newline) return null
  return before?.tokenType === T.CloseCurly
    ? { token: before, message: messages.earlyBrace }
    : { token: found, message: messages.expected(messages.wanted.get('OpenCurly')!, messages.lineEnd) }
}

const afterVerb = (tokens: IToken[], start: number): number =>
  start === 0 && isOneOf(tokens[0], [T.VerbWord]) && tokens.length > 1 ? 1 : start

/** A mistake in the name that follows a declaration's keyword. */
function nameMistake({ error, tokens, index }: Mistake): Localised | null {
  const start = afterVerb(tokens, startOfLine(tokens, index))
  if (!isOneOf(tokens[start], [T.DeclarationWord]) || error.context.ruleStack.includes('statement')) return null
  if (!SHAPES[tokens[start]!.tokenType.name as DeclarationKeyword].needs.includes('name')) return null
  const { token } = error
  if (index === start + 1 && isOneOf(token, [T.Die, T.SpecialDie])) return messages.diceAsName
  if (index === start + 1 && token.tokenType === T.Integer) return messages.nameIsOneWord
  const titled = tokens.slice(index + 1, index + 4).some(({ tokenType }) => tokenType === T.Quoted)
  const joins = isOneOf(token, [T.Word, T.Minus, T.Integer, T.Dot])
  return index === start + 2 && tokenMatcher(tokens[start + 1]!, T.Word) && joins && titled
    ? messages.nameIsOneWord
    : null
}

function lineMistake(found: IToken, inside: DeclarationKeyword): Localised {
  const { clauses, members, lines } = SHAPES[inside]
  const sample = SAMPLES[inside]
  const keywords: Keyword[] = [...clauses, ...members, ...(lines === 'steps' ? STEP_WORDS : [])]
  const wayOut =
    lines === null || lines === 'steps'
      ? messages.lineStartsWith(anyOf(keywords))
      : lines === 'statements'
        ? messages.statementHint
        : messages.forExample(sample)
  return joinTexts([
    messages.cannotStartLine(describe(found), keywordText(inside)),
    keywords.length > 0 || lines ? wayOut : messages.forExample(sample),
  ])
}

/** The rest of a line that was already whole. */
function leftOverAdvice({ error: { token: found }, tokens, index, inside }: Mistake): Localised {
  const first = tokens[afterVerb(tokens, startOfLine(tokens, index))]!
  const keyword = tokenMatcher(first, T.DeclarationWord) ? (first.tokenType.name as DeclarationKeyword) : inside
  if (!keyword) return messages.leftOverHint
  const [{ lines }, sample] = [SHAPES[keyword], SAMPLES[keyword]]
  if (keyword !== inside) return messages.forExample(sample)
  if (lines === 'steps' && first.tokenType === T.K.when) return messages.whenForm
  if (lines !== 'statements' && !SHAPES[keyword].clauses.includes('on')) return messages.forExample(sample)
  if (found.tokenType === T.Equals) return messages.assignment
  if (isOneOf(found, [T.K.is, T.K.isNot])) return messages.becomes
  return tokenMatcher(first, T.Name) ? messages.happeningForms : messages.leftOverHint
}

const NAMING_RULES = ['words', 'nameList', 'settings', 'typeName', 'offer', 'givenStep', 'sceneHappening', 'answers']

function plainMistake(mistake: Mistake, found: IToken): Localised {
  const { error, tokens, index, inside, advice } = mistake
  const before = tokens[index - 1]
  const wanted = error.message
  const rules = error.context.ruleStack
  const rule = rules.at(-1) ?? ''
  const expected = (what: Localised, wayOut = advice): Localised =>
    joinTexts([messages.expected(what, describe(found)), wayOut])

  if (rule === 'chance') return messages.chance
  if (wanted === 'DeclarationWord' && index > 0) return messages.whatSort(before!.image)
  if (wanted === 'Quoted' && before?.tokenType === T.K.extends) return messages.folderInQuotes
  if (wanted === 'DeclarationWord')
    return joinTexts([
      messages.notADeclaration(describe(found)),
      nearKeyword(found.image, keywordsOf(DECLARATIONS)) ?? messages.declarationHint,
    ])
  if (inside && isOneOf(before, [T.Newline, T.OpenCurly]) && (rule === 'line' || wanted === 'CloseCurly'))
    return lineMistake(found, inside)
  if (wanted === 'MomentWord' || (wanted === '' && rule === 'anyMoment'))
    return expected(
      anyOf(inside === null && tokens[afterVerb(tokens, 0)]?.tokenType === T.K.action ? TARGETS : keywordsOf(MOMENTS)),
    )
  if (wanted === 'Name' && rules.at(-2) === 'span') return messages.duration
  if (wanted === 'Name' && found.tokenType.name in RESERVED) return messages.reserved(found.image)
  if (wanted === 'Name' && found.tokenType === T.Die) return messages.diceAsName
  if (wanted === 'else')
    return expected(
      text('“else”', keywordText('else').ru),
      rule === 'conditional' ? messages.ifHint : messages.needsHint,
    )
  if (wanted in KEYWORDS) return expected(keywordText(wanted as Keyword))
  if (wanted === 'OpenCurly' && tokenMatcher(found, T.Comparison)) return messages.chainedComparison
  if (wanted === 'OpenCurly') return expected(messages.wanted.get(wanted)!, messages.blockHint)
  const sign = messages.wanted.get(wanted)
  if (sign) return expected(sign)
  if (rule === 'ask') return expected(messages.wanted.get('OpenCurly')!, messages.askHint)
  if (wanted === 'Newline' || rule === 'block' || rule === 'declaration')
    return joinTexts([messages.leftOver(describe(found)), advice ?? leftOverAdvice(mistake)])
  if (rule === 'step') return expected(anyOf(STEP_WORDS))
  return expected(NAMING_RULES.includes(rule) ? messages.wanted.get('Name')! : messages.value)
}

const isUnfinished = ({ error }: Mistake): boolean =>
  error.message === 'CloseRound' || error.context.ruleStack.at(-1) === 'atom'

export function diagnose(mistake: Mistake): Diagnosis {
  const { error, tokens, index, advice, mends } = mistake
  const [before, found] = [tokens[index - 1], error.token]
  const special = advice ? habit(mistake) : (nameMistake(mistake) ?? phrasing(mistake) ?? habit(mistake))
  if (special) return { token: found, message: special }
  const certain = advice ? null : (braceMistake(mistake) ?? findRepair(tokens, index, mends))
  if (certain) return certain
  // An unfinished line runs on into the next, but it is the unfinished one that is at fault.
  const ranOn = before && before.tokenType !== T.Newline && found.startLine! > before.startLine!
  if (found.tokenType === EOF || (ranOn && !isOneOf(found, [T.K.else, T.Newline]) && isUnfinished(mistake)))
    return { token: before, message: plainMistake(mistake, { ...found, tokenType: EOF }) }
  return { token: found, message: plainMistake(mistake, found) }
}
