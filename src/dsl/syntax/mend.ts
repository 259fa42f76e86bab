import { Lexer, type IToken, type TokenType } from 'chevrotain'
import type { Place } from '../problem'
import { openBraces, startOfLine, withoutLine } from './braces'
import { LINE_ENDS, tryDeclaration, type Attempt } from './lenient'
import { findExcess, isOneOf, ofType } from './lexer'
import * as T from './tokens'
import type { WrittenDeclaration } from './tree'

/** A declaration as far as it can be read, and the tokens that it was read from. */
export interface Mended extends Pick<Attempt<unknown>, 'names'> {
  tree: WrittenDeclaration
  tokens: IToken[]
}

/** Each mend reads its declaration again. So many tokens are read again in one file, and then mending stops. */
const MOST_TOKENS_REREAD = 200_000
/** What even the shortest reading costs, in tokens. */
const LEAST_COST = 200
const MOST_MENDS = 80
/** After this many the rest of the declaration is given up, and the remaining ones close what is open. */
const MENDS_TO_GO_ON = 40
const MOST_FILLERS_IN_LINE = 10
/** What is tried where the grammar would take one of several things. */
const FILLERS = [T.Plain, T.Quoted, T.OpenCurly, T.CloseCurly, T.Percent]

/** A token that takes up no room, so that every place in the tree stays true to the text. */
const filler = (type: TokenType, { startOffset, image, ...before }: IToken): IToken => ({
  ...before,
  ...ofType(type),
  image: '',
  startOffset: startOffset + image.length,
})

function fillersFor(wanted: string): TokenType[] {
  const type = T.ALL_TOKENS.find(({ name }) => name === wanted)
  return type && (type.PATTERN !== Lexer.NA || Object.hasOwn(T.K, wanted)) ? [type] : FILLERS
}

/** An unfinished line with the next thing that the grammar wants of it; null if nothing helps. */
function finished(tokens: IToken[], { stuck, wanted }: Attempt<unknown>, origin: Place): IToken[] | null {
  const line = tokens.slice(startOfLine(tokens, stuck), stuck)
  if (line.length === 0 || line.filter(({ image }) => image === '').length >= MOST_FILLERS_IN_LINE) return null
  const unclosed = openBraces(tokens) > 0
  for (const type of stuck === tokens.length && unclosed ? [T.CloseCurly, ...fillersFor(wanted)] : fillersFor(wanted)) {
    const types = type === T.OpenCurly && openBraces(tokens) >= 0 ? [type, T.CloseCurly] : [type]
    const longer = tokens.toSpliced(stuck, 0, ...types.map((one) => filler(one, line.at(-1)!)))
    if (tryDeclaration(longer, origin).stuck > stuck) return longer
  }
  return null
}

/** Only what follows `count swing` would tell it from a name and a stray word, so the grammar is given that. */
function continued(tokens: IToken[], { stuck, sought }: Attempt<unknown>, origin: Place): IToken[] | undefined {
  return [...sought]
    .filter(({ name }) => Object.hasOwn(T.K, name))
    .map((type) => tokens.toSpliced(stuck + 1, 0, filler(type, tokens[stuck]!)))
    .find((longer) => tryDeclaration(longer, origin).stuck > stuck + 1)
}

/** An unfinished line swallows the next. That one starts at the token that did not fit, or is not indented further. */
function swallowed(tokens: IToken[], stuck: number): number | null {
  const start = startOfLine(tokens, stuck)
  for (let index = start + 1; index < tokens.length && tokens[index]!.tokenType !== T.Newline; index++) {
    const [before, token] = [tokens[index - 1]!, tokens[index]!]
    if (token.startLine === before.startLine || isOneOf(before, LINE_ENDS) || isOneOf(token, LINE_ENDS)) continue
    if (index === stuck || token.startColumn! <= tokens[start]!.startColumn!) return index
  }
  return null
}

/** One step towards tokens that can be read: a line is ended, finished, cut short or left out. */
function mendOnce(tokens: IToken[], attempt: Attempt<unknown>, origin: Place): IToken[] | null {
  const { stuck, wanted } = attempt
  const [before, found] = [tokens[stuck - 1], tokens[stuck]]
  if (!before) return null
  const next = swallowed(tokens, stuck)
  if (next !== null) return tokens.toSpliced(next, 0, filler(T.Newline, tokens[next - 1]!))
  if (found && !isOneOf(found, LINE_ENDS)) {
    if (isOneOf(before, [T.Newline])) return withoutLine(tokens, stuck) ?? tokens.toSpliced(stuck, 1)
    const end = tokens.findIndex((token, index) => index > stuck && isOneOf(token, LINE_ENDS))
    const left = (end < 0 ? tokens.length : end) - stuck
    return (left === 1 && continued(tokens, attempt, origin)) || tokens.toSpliced(stuck, left)
  }
  // The declaration is whole, and more follows it.
  if (wanted === T.Newline.name) return tokens.slice(0, stuck)
  if (!found && isOneOf(before, [T.Newline])) return tokens.slice(0, -1)
  return finished(tokens, attempt, origin) ?? withoutLine(tokens, stuck) ?? tokens.slice(0, found ? stuck : -1)
}

/**
 * Reads a file's declarations whatever their mistakes, for an editor: that is where the cursor is. A tree may hold
 * guesses and empty names, so it is never what runs, and its problems are never shown.
 */
export function mendAll(chunks: IToken[][], origin: Place): (Mended | null)[] {
  let reread = 0
  return chunks.map((chunk) => {
    let tokens: IToken[] | null = findExcess(chunk, origin) ? null : chunk
    for (let mends = 0; tokens && mends < MOST_MENDS; mends++) {
      const attempt = tryDeclaration(tokens, origin)
      if (attempt.tree) return { tree: attempt.tree, tokens, names: attempt.names }
      if ((reread += tokens.length + LEAST_COST) > MOST_TOKENS_REREAD) break
      tokens = mends === MENDS_TO_GO_ON ? tokens.slice(0, attempt.stuck) : mendOnce(tokens, attempt, origin)
    }
    return null
  })
}
