const PIECES = /(?<comment>#.*)|(?<text>"(?:\\.|[^"\\\n])*")|(?<word>[\p{L}_][\p{L}\d_]*)|(?<number>\d[\p{L}\d]*)|[^]/gu

export interface Piece {
  kind: string
  text: string
}

export const piecesOf = (source: string): Piece[] =>
  [...source.matchAll(PIECES)].map(({ 0: text, groups }) => ({
    kind: Object.keys(groups!).find((kind) => groups![kind] !== undefined) ?? 'sign',
    text,
  }))

/** The words of a rule outside its comments and texts. */
export const namesIn = (source: string): Set<string> =>
  new Set(piecesOf(source).flatMap(({ kind, text }) => (kind === 'word' ? text : [])))
