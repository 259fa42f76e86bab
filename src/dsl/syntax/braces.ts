import { tokenMatcher, type IToken } from 'chevrotain'
import { startsDeclaration } from './lexer'
import * as T from './tokens'

const braceStep = ({ tokenType }: IToken): number =>
  tokenType === T.OpenCurly ? 1 : tokenType === T.CloseCurly ? -1 : 0

/** Above 0 when a `}` is missing, and below when there is one too many. */
export const openBraces = (tokens: IToken[]): number => tokens.reduce((depth, token) => depth + braceStep(token), 0)

function bracesPairUp(tokens: IToken[]): boolean {
  let depth = 0
  return tokens.every((token) => (depth += braceStep(token)) >= 0) && depth === 0
}

/** Braces say where a declaration ends. Only in a file where they do not pair up is the indentation believed instead. */
export function splitDeclarations(tokens: IToken[]): IToken[][] {
  const chunks: IToken[][] = [[]]
  const paired = bracesPairUp(tokens)
  let depth = 0
  tokens.forEach((token, index) => {
    depth = Math.max(0, depth + braceStep(token))
    const next = tokens[index + 1]
    const outdented = !next || (next.startColumn === 1 && tokenMatcher(next, T.Word))
    const ends = paired ? depth === 0 : startsDeclaration(tokens, index + 1) || (depth === 0 && outdented)
    if (token.tokenType === T.Newline && ends) {
      depth = 0
      chunks.push([])
    } else chunks.at(-1)!.push(token)
  })
  return chunks.filter((chunk) => chunk.length > 0)
}

/** The `{` that most likely lacks its `}`: the first whose partner stands further left than its own line starts. */
export function unclosedBrace(tokens: IToken[]): IToken | undefined {
  const open: { brace: IToken; indent: number }[] = []
  let indent = 1
  for (const [index, token] of tokens.entries()) {
    if (tokens[index - 1]?.tokenType === T.Newline) indent = token.startColumn!
    if (token.tokenType === T.OpenCurly) open.push({ brace: token, indent })
    const partner = token.tokenType === T.CloseCurly ? open.pop() : undefined
    if (partner && indent < partner.indent) return partner.brace
  }
  return open.at(-1)?.brace
}

/** Where the line that holds a token starts. A line's end belongs to the line before it. */
export function startOfLine(tokens: IToken[], index: number): number {
  let start = index
  while (start > 0 && tokens[start - 1]!.tokenType !== T.Newline) start--
  return start
}

/** The declaration less the line that holds a token and any block that the line opens; null if that is its heading. */
export function withoutLine(tokens: IToken[], index: number): IToken[] | null {
  const start = startOfLine(tokens, index)
  if (start === 0) return null
  let end = start
  for (let depth = 0; end < tokens.length && (depth > 0 || tokens[end]!.tokenType !== T.Newline); end++) {
    depth += braceStep(tokens[end]!)
    if (depth < 0) return null
  }
  return [...tokens.slice(0, start - 1), ...tokens.slice(end)]
}
