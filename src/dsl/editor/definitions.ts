import type { IToken, TokenType } from 'chevrotain'
import type { DeclarationKeyword } from '../syntax/keywords'
import { isOneOf } from '../syntax/lexer'
import * as T from '../syntax/tokens'
import { K } from '../syntax/tokens'
import { headingOf, type SourceLine, type Outline } from './outline'
import { endOf } from './spacing'

/** What a name stands for. A `part` is a field or a counter of a kind of item; `cast` is a character in an example. */
export type NameSort =
  DeclarationKeyword | 'part' | 'member' | 'question' | 'answer' | 'ability' | 'parameter' | 'local' | 'cast'

/** A place where a name is given its meaning. */
export interface Definition {
  name: string
  sort: NameSort
  outline: Outline
  line: SourceLine
  token: IToken
  title: IToken | null
  /** The choice, kind, question, action or rule that it belongs to. */
  owner: string | null
  /** The stretch of its file in which it can be named; null where that is anywhere. */
  sight: [from: number, to: number] | null
}

type Found = Pick<Definition, 'sort' | 'token'> & Partial<Pick<Definition, 'title' | 'owner' | 'sight'>>

const quotedOrNull = (token: IToken | undefined): IToken | null => (token?.tokenType === T.Quoted ? token : null)

const following = ({ tokens }: SourceLine, marks: TokenType[]): IToken[] =>
  tokens.filter((token, index) => isOneOf(tokens[index - 1], marks) && isOneOf(token, [T.Word]))

function questionOf({ tokens }: SourceLine): IToken | undefined {
  return isOneOf(tokens[0], [K.ask]) ? tokens[tokens.findIndex((token) => quotedOrNull(token)) - 1] : undefined
}

export const nameOf = (line: SourceLine | null | undefined): string | null =>
  (line?.declares ? line.tokens[line.declares.index + 1] : line && questionOf(line))?.image ?? null

const lineEnd = (line: SourceLine): number => endOf(line.tokens.at(-1)!)
const wholeOf = (line: SourceLine): [number, number] => [line.tokens[0]!.startOffset, line.opens?.end ?? lineEnd(line)]
const restOfBlock = (line: SourceLine): [number, number] => [lineEnd(line) + 1, line.inside?.end ?? lineEnd(line)]

function parametersOf(line: SourceLine, opening: number): IToken[] {
  const parameters: IToken[] = []
  let depth = 0
  for (const [index, token] of line.tokens.entries()) {
    if (index < opening) continue
    if (depth === 1 && isOneOf(token, [T.Name]) && isOneOf(line.tokens[index - 1], [T.OpenRound, T.Comma]))
      parameters.push(token)
    depth += token.tokenType === T.OpenRound ? 1 : token.tokenType === T.CloseRound ? -1 : 0
    if (depth === 0) break
  }
  return parameters
}

function inHeading(line: SourceLine, { keyword, index }: NonNullable<SourceLine['declares']>): Found[] {
  const token = line.tokens[index + 1]
  if (!token || !isOneOf(token, [T.Word]) || keyword === 'translation') return []
  const holder = line.inside?.head
  const title = line.tokens.find((each) => quotedOrNull(each)) ?? null
  const sort = holder?.declares?.keyword === 'kind' ? 'part' : keyword
  return [
    { sort, token, title, owner: nameOf(holder), sight: holder && keyword === 'input' ? wholeOf(holder) : null },
    ...parametersOf(line, index + 2).map((parameter): Found => ({
      sort: 'parameter',
      token: parameter,
      owner: token.image,
      sight: wholeOf(line),
    })),
  ]
}

function inBody(line: SourceLine, holder: SourceLine): Found[] {
  const { tokens } = line
  const [first, second] = tokens as [IToken, IToken | undefined]
  const titled = (sort: NameSort, token: IToken, owner: string | null): Found => ({
    sort,
    token,
    owner,
    title: quotedOrNull(tokens[tokens.indexOf(token) + 1]),
  })
  if (holder.declares?.keyword === 'choice')
    return [first, ...following(line, [T.Comma])].map((token) => titled('member', token, nameOf(holder)))
  if (questionOf(holder)) return isOneOf(tokens[2], [K.in]) ? [] : [titled('answer', first, nameOf(holder))]
  const question = questionOf(line)
  if (question)
    return [titled('question', question, null), { ...titled('local', question, null), sight: restOfBlock(line) }]
  if (isOneOf(first, [K.cannot]))
    return following(line, [K.cannot, T.Comma]).map((token) => ({ sort: 'ability', token }))
  if (!second || !isOneOf(second, [T.Name])) return []
  if (isOneOf(first, [K.let])) return [{ sort: 'local', token: second, sight: restOfBlock(line) }]
  const inScene = ['example', 'demo'].includes(headingOf(line)?.declares?.keyword ?? '')
  return inScene && isOneOf(first, [K.given]) && !isOneOf(second, [K.option])
    ? [{ ...titled('cast', second, null), sight: wholeOf(holder) }]
    : []
}

/** The `who` of `for each who in …` and of `any who in …`. */
const runningNames = (line: SourceLine): Found[] =>
  following(line, [K.forEach, K.each, K.any, K.first, K.count])
    .filter((token) => isOneOf(line.tokens[line.tokens.indexOf(token) + 1], [K.in]))
    .map((token) => ({ sort: 'local', token, sight: [token.startOffset, wholeOf(line)[1]] }))

export function definitionsIn(outline: Outline): Definition[] {
  return outline.lines.flatMap((line) => {
    const own = line.declares ? inHeading(line, line.declares) : line.inside ? inBody(line, line.inside.head) : []
    return [...own, ...runningNames(line)]
      .filter(({ token }) => isOneOf(token, [T.Word]))
      .map((found) => ({ name: found.token.image, outline, line, title: null, owner: null, sight: null, ...found }))
  })
}
