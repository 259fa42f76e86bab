import { createToken, Lexer, type CustomPatternMatcherFunc, type IToken, type TokenType } from 'chevrotain'
import {
  CLAUSES,
  DECLARATIONS,
  KEYWORDS,
  MOMENTS,
  RESERVED,
  RESERVED_CLAUSES,
  spellingsOf,
  VERBS,
  type Keyword,
} from './keywords'

const category = (name: string, categories: TokenType[] = []): TokenType =>
  createToken({ name, pattern: Lexer.NA, categories })

const sign = (name: string, pattern: RegExp | string, categories: TokenType[] = []): TokenType =>
  createToken({ name, pattern, categories })

/** Any single word, reserved or not: what may follow a dot, or name an action. */
export const Word = category('Word')
/** A word that can stand for a value. */
export const Name = category('Name', [Word])
export const DeclarationWord = category('DeclarationWord')
export const VerbWord = category('VerbWord')
export const ClauseWord = category('ClauseWord')
export const MomentWord = category('MomentWord')
export const Comparison = category('Comparison')
export const Additive = category('Additive')
export const Multiplicative = category('Multiplicative')

export const Newline = createToken({ name: 'Newline', pattern: /\n/, line_breaks: true })
const Comment = createToken({ name: 'Comment', pattern: /#[^\n]*/, group: 'comments' })
const Space = createToken({
  name: 'Space',
  pattern: /[ \t\r\u00A0\u2000-\u200B\u202F\u205F\u2060\u3000\uFEFF]+/,
  group: Lexer.SKIPPED,
})
export const Quoted = sign('Quoted', /"(?:[^"\\\n]|\\.)*"|[“„”][^“”\n]*[”“]|«(?:[^«»\n]|«[^«»\n]*»)*»|«[^»\n]*»/)
/** It takes the rest of its line, or each further quote there would be searched to the end again. */
const Unclosed = createToken({ name: 'Unclosed', pattern: /["“„«][^\n]*/, group: 'unclosed' })
/** A line of a page. */
export const Prose = sign('Prose', /\|(?:[^\n]*\S)?/)
export const Fraction = sign('Fraction', /\d+\.\d+/)
export const Integer = sign('Integer', /\d+/)
export const Arrow = sign('Arrow', /[-−–—‐‑‒]>|→/)
export const Plus = sign('Plus', '+', [Additive])
export const Minus = sign('Minus', /[-−–—‐‑‒]/, [Additive])
const Star = sign('Star', /[*×·]/, [Multiplicative])
export const Slash = sign('Slash', /[/÷]/, [Multiplicative])
const Relation = sign('Relation', /<=|>=|==|!=|[<>≤≥≠]/, [Comparison])
export const Equals = sign('Equals', '=', [Comparison])
export const Bang = sign('Bang', /!!?/)
export const Percent = sign('Percent', '%')
export const OpenRound = sign('OpenRound', '(')
export const CloseRound = sign('CloseRound', ')')
export const OpenCurly = sign('OpenCurly', '{')
export const CloseCurly = sign('CloseCurly', '}')
/** A colour of dice, or the faces of a roll in an example. */
export const Bracketed = sign('Bracketed', /\[[^[\]\n]*\]/)
export const Comma = sign('Comma', ',')
export const Colon = sign('Colon', ':')
export const Dot = sign('Dot', '.')
// Chevrotain drops the `u` flag, so the alphabets are spelt out as ranges.
export const Plain = sign('Plain', /[A-Za-z_\u0400-\u04FF][\w\u0400-\u04FF]*/, [Name])

/** Whether the text at `offset` is glued to the end of a number, a bracket or a part of some dice. */
function continuesTerm(offset: number, tokens: IToken[]): boolean {
  const last = tokens.at(-1)
  return last !== undefined && last.startOffset + last.image.length === offset && endsTerm(last)
}

const endsTerm = ({ tokenType }: IToken): boolean =>
  [Integer, CloseRound, CloseGroup, Bang, SpecialDie, DiceMark, Bracketed].includes(tokenType)

function contextual(
  name: string,
  starts: string,
  find: (offset: number, tokens: IToken[]) => RegExp | null,
): TokenType {
  const pattern: CustomPatternMatcherFunc = (source, offset, tokens) => {
    const expected = find(offset, tokens)
    if (!expected) return null
    expected.lastIndex = offset
    return expected.exec(source)
  }
  return createToken({ name, pattern, start_chars_hint: [...starts], line_breaks: false })
}

const DIE_LETTERS = 'dDдДкК'
const SPECIAL_DIE = /[dдк](?:%|f(?=$|[^\wа-яё]|kh|kl|dh|dl|cs|r[or]|[xх][\d(])|\{ *[-−]?\d+(?: *, *[-−]?\d+)* *\})/iy
// A word such as `d20_bonus` is a name.
const DIE = /[dдк](?=\(|\d[\da-zа-яё]*(?![\wа-яё]))/iy
const TIMES = /[xх](?= *(?:[-−(\d]|[dдк][\d%f]))/iy
const MARK = /kh|kl|dh|dl|cs|r[or](?![a-z])|[bp](?![a-z]{2})/iy
const OPEN_GROUP = /\{(?=[^{}\n]{1,500}\}[kd][hl](?![a-z_]))/iy
const CLOSE_GROUP = /\}(?=[kd][hl](?![a-z_]))/iy

/** The braces of `{1d8, 1d6}kh1`, which open no block. */
export const OpenGroup = contextual('OpenGroup', '{', () => OPEN_GROUP)
export const CloseGroup = contextual('CloseGroup', '}', () => CLOSE_GROUP)
/** `d%`, `dF` and `d{0,0,1}` */
export const SpecialDie = contextual('SpecialDie', DIE_LETTERS, () => SPECIAL_DIE)
export const Die = contextual('Die', DIE_LETTERS, () => DIE)
export const DiceMark = contextual('DiceMark', 'kdcbprKDCBPR', (offset, tokens) =>
  continuesTerm(offset, tokens) ? MARK : null,
)
const Times = contextual('Times', 'xXхХ', (_, tokens) => (tokens[0] && endsTerm(tokens.at(-1)!) ? TIMES : null))
Times.CATEGORIES = [Multiplicative]

function keywordToken(keyword: Keyword): TokenType {
  const singleWord = !spellingsOf(KEYWORDS[keyword]).en[0]!.includes(' ')
  return category(keyword, [
    ...(singleWord ? [keyword in RESERVED ? Word : Name] : []),
    ...(keyword in DECLARATIONS ? [DeclarationWord] : []),
    ...(keyword in VERBS ? [VerbWord] : []),
    ...(keyword in CLAUSES || RESERVED_CLAUSES.some((one) => one === keyword) ? [ClauseWord] : []),
    ...(keyword in MOMENTS ? [MomentWord] : []),
    ...(keyword === 'is' || keyword === 'isNot' ? [Comparison] : []),
  ])
}

/** Keywords are lexed as plain words and then recognised, since many are phrases. A token type's name is its keyword. */
export const K = Object.fromEntries(
  (Object.keys(KEYWORDS) as Keyword[]).map((keyword) => [keyword, keywordToken(keyword)]),
) as Record<Keyword, TokenType>

// prettier-ignore
export const ALL_TOKENS: TokenType[] = [
  Space, Newline, Comment, Quoted, Unclosed, Prose, Fraction, Integer, Arrow, Plus, Minus, Star, Slash, Relation, Equals, Bang,
  Percent, OpenRound, CloseRound, OpenGroup, CloseGroup, OpenCurly, CloseCurly, Bracketed, Comma, Colon, Dot,
  SpecialDie, Die, DiceMark, Times, Plain,
  Word, Name, DeclarationWord, VerbWord, ClauseWord, MomentWord, Comparison, Additive, Multiplicative, ...Object.values(K),
]
