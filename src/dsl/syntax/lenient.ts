import { EOF, type IToken, type TokenType } from 'chevrotain'
import type { Place } from '../problem'
import { DeclarationGrammar } from './declaration-grammar'
import type { DeclarationKeyword } from './keywords'
import * as T from './tokens'
import type { Written, WrittenDeclaration } from './tree'

export const LINE_ENDS: TokenType[] = [T.Newline, T.OpenCurly, T.CloseCurly]

/** What the grammar made of some tokens, whether or not they are whole. */
export interface Attempt<Tree> {
  /** Null if they are not. */
  tree: Tree | null
  /** The token that did not fit; one past the last if they ran out, or if all is well. */
  stuck: number
  /** The name of the token that was wanted there, if just one was. */
  wanted: string
  /** The tokens that were read as names or texts. Most keywords can also be names. */
  names: Set<IToken>
  /** The innermost declaration whose braces were open. */
  inside: DeclarationKeyword | null
  /** What the grammar looked for at the end of a line, to choose its way. */
  sought: Set<TokenType>
  /** Those of them that it looked for past the last token. */
  hoped: Set<TokenType>
}

/** The grammar itself, watched as it reads. */
class WatchedGrammar extends DeclarationGrammar {
  names = new Set<IToken>()
  sought = new Set<TokenType>()
  hoped = new Set<TokenType>()
  promised: TokenType | null = null

  protected override written(token: IToken): Written {
    if (!this.RECORDING_PHASE) this.names.add(token)
    return super.written(token)
  }

  protected override ahead(distance: number, type: TokenType): boolean {
    const found = this.LA(distance)
    if (distance === 1 || type === EOF) return super.ahead(distance, type)
    if (found.tokenType === EOF || LINE_ENDS.includes(found.tokenType)) this.sought.add(type)
    if (found.tokenType !== EOF) return super.ahead(distance, type)
    this.hoped.add(type)
    return type === this.promised
  }
}

let watched: WatchedGrammar | undefined

function attempt<Tree>(
  tokens: IToken[],
  origin: Place,
  promised: TokenType | null,
  rule: (parser: WatchedGrammar) => Tree,
): Attempt<Tree> {
  const parser = (watched ??= new WatchedGrammar())
  Object.assign(parser, {
    input: tokens,
    origin,
    inside: null,
    promised,
    names: new Set(),
    sought: new Set(),
    hoped: new Set(),
  })
  const tree = rule(parser)
  const { errors, names, inside, sought, hoped } = parser
  const [error] = errors
  const stuck = error && error.token.tokenType !== EOF ? tokens.indexOf(error.token) : tokens.length
  return { tree: error ? null : tree, stuck, wanted: error?.message ?? '', names, inside, sought, hoped }
}

/** `promised` is a token that the grammar may count on finding past the end. */
export type Attempter<Tree> = (tokens: IToken[], origin: Place, promised?: TokenType | null) => Attempt<Tree>

export const tryDeclaration: Attempter<WrittenDeclaration> = (tokens, origin, promised = null) =>
  attempt(tokens, origin, promised, (parser) => parser.outermost())

export const tryExpression: Attempter<unknown> = (tokens, origin, promised = null) =>
  attempt(tokens, origin, promised, (parser) => parser.expression())
