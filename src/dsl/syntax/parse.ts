import { EOF, tokenMatcher, type IToken } from 'chevrotain'
import { syntaxMessages as messages } from '../../messages/syntax'
import { errorAt, startOfFile, type Place, type Problem } from '../problem'
import { DeclarationGrammar } from './declaration-grammar'
import { findExcess, placeOfToken, startsDeclaration, tokenize } from './lexer'
import { describeMistake } from './mistakes'
import * as T from './tokens'
import type { Declaration, Expression } from './tree'

const parser = new DeclarationGrammar()

type Parsed<Tree> = { tree: Tree } | { problem: Problem; token: IToken | null }

function parseTokens<Tree>(tokens: IToken[], origin: Place, rule: () => Tree): Parsed<Tree> {
  const excess = findExcess(tokens, origin)
  if (excess) return { problem: excess, token: null }
  parser.input = tokens
  parser.origin = origin
  parser.inside = null
  const tree = rule()
  const error = parser.errors[0]
  if (!error) return { tree }
  const atEnd = error.token.tokenType === EOF
  const before = atEnd ? tokens.at(-1) : tokens[tokens.indexOf(error.token) - 1]
  const message = describeMistake({ error, before, inside: parser.inside })
  const shown = !atEnd ? error.token : message === messages.openBrace ? tokens[0] : before
  return { problem: errorAt(shown ? placeOfToken(shown, origin) : origin, message), token: atEnd ? null : error.token }
}

/** One expression on its own: typed dice, or the inside of `{…}` in a text. */
export function parseExpression(source: string, origin: Place): { tree: Expression } | { problem: Problem } {
  const { tokens, problems } = tokenize(source, origin)
  return problems[0] ? { problem: problems[0] } : parseTokens(tokens, origin, () => parser.expression())
}

function splitDeclarations(tokens: IToken[]): IToken[][] {
  const chunks: IToken[][] = [[]]
  // Someone who does not indent has declarations inside braces that start a line, so those count only if a brace is missing.
  const balanced = tokens.reduce((depth, token) => depth + braceStep(token), 0) === 0
  let depth = 0
  tokens.forEach((token, index) => {
    depth = Math.max(0, depth + braceStep(token))
    if (token.tokenType === T.Newline && (depth === 0 || (!balanced && startsDeclaration(tokens, index + 1)))) {
      depth = 0
      if (tokens[index + 1]?.tokenType !== T.OpenCurly) chunks.push([])
    } else chunks.at(-1)!.push(token)
  })
  return chunks.filter((chunk) => chunk.length > 0)
}

const braceStep = ({ tokenType }: IToken): number =>
  tokenType === T.OpenCurly ? 1 : tokenType === T.CloseCurly ? -1 : 0

/** The declaration less the line that holds `token` and any block that the line opens; null if that is its heading. */
function withoutLine(tokens: IToken[], token: IToken): IToken[] | null {
  let start = tokens.indexOf(token) - 1
  while (start >= 0 && tokens[start]!.tokenType !== T.Newline) start--
  if (start < 0) return null
  let end = start + 1
  for (let depth = 0; end < tokens.length && (depth > 0 || tokens[end]!.tokenType !== T.Newline); end++) {
    depth += braceStep(tokens[end]!)
    if (depth < 0) return null
  }
  return [...tokens.slice(0, start), ...tokens.slice(end)]
}

const MOST_MISTAKES_IN_DECLARATION = 10

export interface ParsedFile {
  /** Only those without a mistake: nothing is guessed. */
  declarations: Declaration[]
  problems: Problem[]
  /** The words of the declarations left out. They may name things, so their uses elsewhere are not reported. */
  unreadWords: Set<string>
}

export function parseFile(file: string, source: string): ParsedFile {
  const origin = startOfFile(file)
  const { tokens, problems } = tokenize(source, origin)
  const spoiltLines = new Set(problems.map(({ at }) => at.line))
  const parsed: ParsedFile = { declarations: [], problems, unreadWords: new Set() }
  for (const chunk of splitDeclarations(tokens)) {
    let rest: IToken[] | null = chunk
    let sound = !chunk.some((token) => spoiltLines.has(token.startLine!))
    for (let tries = 0; rest && tries < MOST_MISTAKES_IN_DECLARATION; tries++) {
      const result: Parsed<Declaration> = parseTokens(rest, origin, () => parser.declaration())
      if ('tree' in result) {
        if (sound) parsed.declarations.push(result.tree)
        break
      }
      sound = false
      if (!spoiltLines.has(result.problem.at.line)) problems.push(result.problem)
      rest = result.token && withoutLine(rest, result.token)
    }
    if (!sound) for (const token of chunk) if (tokenMatcher(token, T.Word)) parsed.unreadWords.add(token.image)
  }
  return parsed
}
