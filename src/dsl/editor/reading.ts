import type { IToken } from 'chevrotain'
import type { RuleFile } from '../layers'
import { startOfFile } from '../problem'
import { splitDeclarations } from '../syntax/braces'
import type { Keyword } from '../syntax/keywords'
import { tryExpression } from '../syntax/lenient'
import { findExcess, isOneOf, tokenize } from '../syntax/lexer'
import { mendAll, type Mended } from '../syntax/mend'
import * as T from '../syntax/tokens'
import type { WrittenDeclaration } from '../syntax/tree'
import { endOf } from './spacing'

/** One declaration's tokens as they are written, and what could be made of them. */
export interface Chunk {
  tokens: IToken[]
  mended: Mended | null
}

/** One file as the lexer and the parser see it, with the declarations that have mistakes kept. */
export interface FileReading {
  chunks: Chunk[]
  declarations: WrittenDeclaration[]
  /** In the order of the text; a blank's tokens follow their text. */
  tokens: IToken[]
  textsWithBlanks: IToken[]
  /** The tokens of each `{blank}` in a text. */
  blanks: IToken[][]
  /** The tokens that the parser took for names, though they may be spelt as keywords. */
  names: Set<IToken>
  comments: IToken[]
}

function blanksIn({ image, startOffset }: IToken): IToken[][] {
  return [...image.matchAll(/\\.|\{([^{}]*)\}/g)]
    .map(({ 1: inner = '', index }) =>
      tokenize(inner.split('|')[0]!, startOfFile('')).tokens.map((token) => ({
        ...token,
        startOffset: token.startOffset + startOffset + index + 1,
      })),
    )
    .filter(({ length }) => length > 0)
}

function read({ name, text }: RuleFile): FileReading {
  const origin = startOfFile(name)
  const lexed = tokenize(text, origin)
  const written = splitDeclarations(lexed.tokens)
  const chunks = mendAll(written, origin).map((mended, index) => ({ tokens: written[index]!, mended }))
  const declarations = chunks.flatMap(({ mended }) => mended?.tree ?? [])
  const reading: FileReading = {
    chunks,
    declarations,
    tokens: [],
    textsWithBlanks: [],
    blanks: [],
    names: new Set(),
    comments: lexed.comments,
  }
  for (const { mended } of chunks) for (const token of mended?.names ?? []) reading.names.add(token)
  for (const token of lexed.tokens) {
    reading.tokens.push(token)
    if (!isOneOf(token, [T.Quoted, T.Prose]) || !token.image.includes('{')) continue
    reading.textsWithBlanks.push(token)
    for (const blank of blanksIn(token)) {
      reading.blanks.push(blank)
      for (const inner of blank) reading.tokens.push(inner)
      if (!findExcess(blank, origin)) for (const inner of tryExpression(blank, origin).names) reading.names.add(inner)
    }
  }
  return reading
}

/** Only the file that was typed in is read again, so long as the others are given as the same objects. */
const readings = new WeakMap<RuleFile, FileReading>()

export function readingOf(file: RuleFile): FileReading {
  if (!readings.has(file)) readings.set(file, read(file))
  return readings.get(file)!
}

/** The keyword that a token is spelt as. */
export const keywordOf = ({ tokenType: { name } }: IToken): Keyword | null =>
  Object.hasOwn(T.K, name) ? (name as Keyword) : null

export const isWord = (token: IToken): boolean => token.tokenType === T.Plain || keywordOf(token) !== null

/** The position among the tokens of the word that an offset is in, or at the edge of; -1 if there is none. */
export const wordAt = ({ tokens }: FileReading, offset: number): number =>
  tokens.findLastIndex((token) => token.startOffset <= offset && offset <= endOf(token) && isWord(token))
