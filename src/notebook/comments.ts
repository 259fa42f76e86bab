/** One that is never closed runs to the end. */
const COMMENT = /%%([^]*?)(?:%%|$)|<!--([^]*?)(?:-->|$)/g

/** A comment's number stands between two code points that are no characters. */
const STAND_IN = /\uFDD0(\d+)\uFDD1/g

export interface Uncommented {
  /** Has a stand-in for each comment, so nothing that is made of it can hold a comment's words. */
  text: string
  comments: string[]
  /** The line of the page on which each line of `text` begins, and one for its end. */
  lines: number[]
}

const breaksIn = (words: string): number => words.split('\n').length - 1

export function uncommented(page: string): Uncommented {
  const comments: string[] = []
  const text = page
    .replace(/[\uFDD0\uFDD1]/g, '')
    .replace(COMMENT, (_, one?: string, other?: string) => `\uFDD0${comments.push(one ?? other!) - 1}\uFDD1`)
    // What begins a line says what kind of line it is.
    .replace(/^((?:\uFDD0\d+\uFDD1[ \t]*)+)([^\s\uFDD0].*)/gm, '$2 $1')
  const lines = [0]
  for (const line of text.split('\n')) {
    const hidden = Array.from(line.matchAll(STAND_IN), ([, number]) => breaksIn(comments[Number(number)]!))
    lines.push(hidden.reduce((sum, breaks) => sum + breaks, lines.at(-1)! + 1))
  }
  return { text, comments, lines }
}

/** Words, with a comment's number in the place of each stand-in. */
export const aroundComments = (words: string): (string | number)[] =>
  words.split(STAND_IN).map((piece, place) => (place % 2 ? Number(piece) : piece))

export const withoutComments = (words: string): string => words.replace(STAND_IN, '')
