import type { IToken } from 'chevrotain'
import type { DeclarationKeyword } from '../syntax/keywords'
import { isOneOf, type Lexed } from '../syntax/lexer'
import { SHAPES } from '../syntax/shapes'
import * as T from '../syntax/tokens'

/** One line of the page. It is blank if it has neither tokens nor a comment. */
export interface PageLine {
  tokens: IToken[]
  comment: string | null
  depth: number
}

/** A brace or a bracket that is still open. */
interface Opening {
  /** The depth of the line that closes it. */
  depth: number
  round: boolean
  /** Its lines are a list, so a comma at the end of one does not push the next one in. */
  list: boolean
}

function pageLines({ written, comments }: Lexed): PageLine[] {
  const lines: PageLine[] = [{ tokens: [], comment: null, depth: 0 }]
  for (const token of written)
    if (token.tokenType === T.Newline) lines.push({ tokens: [], comment: null, depth: 0 })
    else lines.at(-1)!.tokens.push(token)
  for (const { startLine, image } of comments) lines[startLine! - 1]!.comment = image.trimEnd()
  return lines
}

function holdsList(heading: IToken[]): boolean {
  const keyword = heading.slice(0, 2).find((token) => isOneOf(token, [T.DeclarationWord]))?.tokenType.name
  return keyword !== undefined && SHAPES[keyword as DeclarationKeyword].lines === 'settings'
}

/** A file's lines, each with how far in it belongs. */
export function layOut(lexed: Lexed): PageLine[] {
  const starters = new Set(lexed.tokens.filter((_, index) => isOneOf(lexed.tokens[index - 1], [T.Newline])))
  const lines = pageLines(lexed)
  const open: Opening[] = []
  let last: IToken | undefined
  let comments: PageLine[] = []
  for (const line of lines) {
    const [first] = line.tokens
    if (!first) {
      comments.push(line)
      continue
    }
    const inner = open.at(-1)
    const usual = inner ? inner.depth + 1 : 0
    const closes = isOneOf(first, [T.CloseCurly, T.CloseRound])
    const level =
      !last ||
      starters.has(first) ||
      inner?.round ||
      isOneOf(first, [T.OpenCurly]) ||
      isOneOf(last, [T.OpenCurly, T.CloseCurly]) ||
      (inner?.list && isOneOf(last, [T.Comma]))
    line.depth = closes ? (inner?.depth ?? 0) : level ? usual : usual + 1
    for (const above of comments) above.depth = closes ? usual : line.depth
    comments = []
    for (const token of line.tokens) {
      const blockDepth = open.length > 0 ? open.at(-1)!.depth + 1 : 0
      if (token.tokenType === T.OpenRound) open.push({ depth: line.depth, round: true, list: false })
      else if (token.tokenType === T.OpenCurly)
        open.push({ depth: blockDepth, round: false, list: open.length === 0 && holdsList(line.tokens) })
      else if (isOneOf(token, [T.CloseCurly, T.CloseRound])) open.pop()
    }
    last = line.tokens.at(-1)
  }
  return lines
}
