import type { IToken } from 'chevrotain'
import { startOfFile } from '../problem'
import { splitDeclarations } from '../syntax/braces'
import type { DeclarationKeyword } from '../syntax/keywords'
import { isOneOf, tokenize } from '../syntax/lexer'
import { SHAPES } from '../syntax/shapes'
import * as T from '../syntax/tokens'
import { endOf } from './spacing'

/** A heading, a clause or a statement: the tokens up to a line's end or a brace. */
export interface SourceLine {
  tokens: IToken[]
  /** Null at the top of the file. */
  inside: Block | null
  opens: Block | null
  /** If it is a declaration's heading: of what, and where among the tokens that word is. */
  declares: { keyword: DeclarationKeyword; index: number } | null
  /** It is a `{blank}` in a text. */
  blank: boolean
}

export interface Block {
  head: SourceLine
  end: number
}

export interface Spot {
  line: SourceLine
  index: number
}

/** The build of one file. Unlike the parser it keeps what has mistakes, since that is where the cursor is. */
export interface Outline {
  file: string
  text: string
  lines: SourceLine[]
  /** Every token, in the order of the text; a blank's tokens follow their text. */
  spots: Spot[]
  comments: IToken[]
}

export const tokenAt = ({ line, index }: Spot): IToken => line.tokens[index]!

/** The heading of the innermost declaration that the line belongs to. */
export function headingOf(line: SourceLine): SourceLine | null {
  let around: SourceLine | undefined = line
  while (around && !around.declares) around = around.inside?.head
  return around ?? null
}

function declaredBy({ tokens, inside }: SourceLine): SourceLine['declares'] {
  const index = isOneOf(tokens[0], [T.VerbWord]) ? 1 : 0
  if (!isOneOf(tokens[index], [T.DeclarationWord])) return null
  const keyword = tokens[index]!.tokenType.name as DeclarationKeyword
  const holder = inside?.head.declares
  return !inside || (holder && SHAPES[holder.keyword].members.includes(keyword)) ? { keyword, index } : null
}

function blanksIn(quoted: IToken, around: SourceLine): SourceLine[] {
  return [...quoted.image.matchAll(/\\.|\{([^{}]*)\}/g)].flatMap(({ 1: inner, index }) => {
    if (!inner) return []
    const shift = quoted.startOffset + index + 1
    const tokens = tokenize(inner, startOfFile('')).tokens.map((token) => ({
      ...token,
      startOffset: token.startOffset + shift,
    }))
    return [{ tokens, inside: around.inside, opens: null, declares: null, blank: true }]
  })
}

function linesOf(chunk: IToken[]): SourceLine[] {
  const lines: SourceLine[] = []
  const start = (inside: Block | null): SourceLine => {
    lines.push({ tokens: [], inside, opens: null, declares: null, blank: false })
    return lines.at(-1)!
  }
  let line = start(null)
  for (const token of chunk) {
    if (token.tokenType === T.Newline) line = start(line.inside)
    else if (token.tokenType === T.OpenCurly) line = start((line.opens = { head: line, end: endOf(chunk.at(-1)!) }))
    else if (token.tokenType === T.CloseCurly) {
      if (line.inside) line.inside.end = token.startOffset
      line = start(line.inside?.head.inside ?? null)
    } else line.tokens.push(token)
  }
  for (const each of lines) each.declares = declaredBy(each)
  return lines.filter(({ tokens }) => tokens.length > 0)
}

export function outlineOf(file: string, text: string): Outline {
  const { tokens, comments } = tokenize(text, startOfFile(file))
  const lines = splitDeclarations(tokens).flatMap(linesOf)
  const spotsOf = (line: SourceLine): Spot[] =>
    line.tokens.flatMap((token, index) => [
      { line, index },
      ...(token.tokenType === T.Quoted && !line.blank ? blanksIn(token, line).flatMap(spotsOf) : []),
    ])
  return { file, text, lines, spots: lines.flatMap(spotsOf), comments }
}

/** The word before the innermost bracket that is open at a spot: the name of the call that the spot is in. */
export function calledAt({ line, index }: Spot): Spot | null {
  for (let open = 1, at = index - 1; at > 0; at--) {
    const { tokenType } = line.tokens[at]!
    open += Number(tokenType === T.CloseRound) - Number(tokenType === T.OpenRound)
    if (open === 0) return isOneOf(line.tokens[at - 1], [T.Word]) ? { line, index: at - 1 } : null
  }
  return null
}

/** The word that an offset is in, or at the edge of. */
export function wordAt({ spots }: Outline, offset: number): Spot | null {
  const covers = (spot: Spot): boolean => {
    const token = tokenAt(spot)
    return token.startOffset <= offset && offset <= endOf(token) && /^[\p{L}_]/u.test(token.image)
  }
  return spots.findLast(covers) ?? null
}
