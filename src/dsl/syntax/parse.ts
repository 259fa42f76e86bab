import { EOF, tokenMatcher, type IToken } from 'chevrotain'
import { LRUCache } from 'lru-cache'
import { syntaxMessages as messages } from '../../messages/syntax'
import type { Localised } from '../../messages/text'
import { LIMITS } from '../limits'
import { errorAt, startOfFile, type Place, type Problem } from '../problem'
import { openBraces, splitDeclarations, withoutLine } from './braces'
import { DeclarationGrammar } from './declaration-grammar'
import { ExpressionGrammar } from './expression-grammar'
import { findExcess, placeOfToken, tokenize } from './lexer'
import { diagnose } from './mistakes'
import { explainSplitNames } from './split-names'
import * as T from './tokens'
import type { WrittenDeclaration, Expression } from './tree'

/** Expressions alone. It is built in a quarter of the time, and play needs no more to read its dice. */
class ExpressionParser extends ExpressionGrammar {
  constructor() {
    super()
    this.performSelfAnalysis()
  }
}

// Each is built when first needed: that takes a while, and a campaign's rules are usually compiled already.
let expressions: ExpressionParser | undefined
let declarations: DeclarationGrammar | undefined

/** `stuck` is the token that did not fit, if reading can go on after its line. */
type Parsed<Tree> = { tree: Tree } | { problem: Problem; stuck: number | null }

function parseTokens<Tree>(
  parser: ExpressionGrammar,
  tokens: IToken[],
  origin: Place,
  rule: () => Tree,
  advice: Localised | null,
): Parsed<Tree> {
  const excess = findExcess(tokens, origin)
  if (excess) return { problem: excess, stuck: null }
  const read = (input: IToken[]): Tree => {
    Object.assign(parser, { input, origin, inside: null })
    return rule()
  }
  const tree = read(tokens)
  const [error] = parser.errors
  if (!error) return { tree }
  const index = error.token.tokenType === EOF ? tokens.length : tokens.indexOf(error.token)
  const lineEnd = tokens.slice(index).find(({ tokenType }) => tokenType === T.Newline)?.startOffset ?? Infinity
  const mends = (repaired: IToken[]): boolean => {
    read(repaired)
    const next = parser.errors[0]?.token
    return !next || (next.tokenType === EOF ? lineEnd < Infinity : next.startOffset > lineEnd)
  }
  const { token, message, fix } = diagnose({ error, tokens, index, inside: parser.inside, advice, mends })
  const at = token ? placeOfToken(token, origin) : origin
  return { problem: { ...errorAt(at, message), ...(fix && { fix }) }, stuck: index < tokens.length ? index : null }
}

/** One expression on its own: typed dice, or the inside of `{…}` in a text. `advice` says what belongs there. */
export function parseExpression(
  source: string,
  origin: Place,
  advice: Localised = messages.blankHint,
): { tree: Expression } | { problem: Problem } {
  const { tokens, problems } = tokenize(source, origin)
  if (problems[0]) return { problem: problems[0] }
  const parser = (expressions ??= new ExpressionParser())
  return parseTokens(parser, tokens, origin, () => parser.expression(), advice)
}

const MOST_MISTAKES_IN_DECLARATION = 10
/** A file with more than this is hardly a rule file at all. */
const MOST_MISTAKES_IN_FILE = 100

export interface ParsedFile {
  /** Only those without a mistake: nothing is guessed. */
  declarations: WrittenDeclaration[]
  problems: Problem[]
  /** The words of the declarations left out. They may name things, so their uses elsewhere are not reported. */
  unreadWords: Set<string>
}

function parse(file: string, source: string): ParsedFile {
  const origin = startOfFile(file)
  const parser = (declarations ??= new DeclarationGrammar())
  const lexed = tokenize(source, origin)
  const brokenLines = new Set(lexed.problems.map(({ at }) => at.line))
  const problems = lexed.problems.slice(0, MOST_MISTAKES_IN_FILE)
  const parsed: ParsedFile = { declarations: [], problems, unreadWords: new Set() }
  for (const chunk of splitDeclarations(lexed.tokens)) {
    let rest = problems.length < MOST_MISTAKES_IN_FILE ? chunk : null
    const broken = chunk.some((token) => brokenLines.has(token.startLine!))
    let sound = rest !== null && !broken
    for (let tries = 0; rest && tries < MOST_MISTAKES_IN_DECLARATION; tries++) {
      const result: Parsed<WrittenDeclaration> = parseTokens(parser, rest, origin, () => parser.outermost(), null)
      if ('tree' in result) {
        if (sound) parsed.declarations.push(result.tree)
        break
      }
      sound = false
      // What an unclosed quote or a strange sign does to its line, or to the braces, is no second mistake.
      if (!brokenLines.has(result.problem.at.line) && !(broken && openBraces(rest) !== 0)) problems.push(result.problem)
      rest = result.stuck === null || openBraces(rest) < 0 ? null : withoutLine(rest, result.stuck)
    }
    if (!sound) for (const token of chunk) if (tokenMatcher(token, T.Word)) parsed.unreadWords.add(token.image)
  }
  const explained = explainSplitNames(problems, lexed.tokens, origin)
  for (const name of explained.meant) parsed.unreadWords.add(name)
  return { ...parsed, problems: explained.problems }
}

const remembered = new LRUCache<string, { source: string; parsed: ParsedFile }>({
  max: 2 * LIMITS.files,
  // In characters of source, so that a few huge files cannot pin much memory.
  maxSize: 1_000_000,
  sizeCalculation: ({ source }) => source.length || 1,
})

export const forgetParsedFiles = (): void => remembered.clear()

/** An editor checks on every keystroke, with one file changed, so each name's last reading is kept. Never change it. */
export function parseFile(file: string, source: string): ParsedFile {
  const last = remembered.get(file)
  if (last?.source === source) return last.parsed
  const parsed = parse(file, source)
  remembered.set(file, { source, parsed })
  return parsed
}
