import type { TextRun } from '../knowledge/told'

/** A line in a site's markup, with the means to draw a part of it if no message could hold it whole. */
interface Leaf {
  text: string
  runs: TextRun[]
  draw: (runs: TextRun[]) => string
}

/** Pieces that stay together if they can. Where they cannot, each part is opened and closed by itself. */
interface Group {
  open: string
  close: string
  between: string
  pieces: Piece[]
}

export type Piece = Leaf | Group

export const leaf = (runs: TextRun[], draw: Leaf['draw'], text = draw(runs)): Piece => ({ text, runs, draw })

export const group = (pieces: Piece[], between = '\n', open = '', close = ''): Piece => ({
  open,
  close,
  between,
  pieces,
})

function sliced(runs: TextRun[], from: number, to: number): TextRun[] {
  let start = 0
  return runs.flatMap((run) => {
    const text = run.text.slice(Math.max(0, from - start), Math.max(0, to - start))
    start += run.text.length
    return text === '' ? [] : { ...run, text }
  })
}

/** Between words if it has any, and never inside a character. */
function cut({ runs, draw }: Leaf, room: number): string[] {
  const words = runs.map(({ text }) => text).join('')
  const parts: string[] = []
  for (let from = 0; from < words.length;) {
    let length = Math.max(2, Math.min(room, words.length - from))
    while (length > 2 && draw(sliced(runs, from, from + length)).length > room) length = Math.floor(length * 0.9)
    if (from + length < words.length) {
      const space = words.slice(from, from + length).lastIndexOf(' ')
      if (space > length / 2) length = space + 1
      else if (/[\uD800-\uDBFF]/.test(words[from + length - 1]!)) length--
    }
    parts.push(draw(sliced(runs, from, (from += length))))
  }
  return parts
}

/** As few messages of at most this many characters as keep each piece whole that can be. */
export function split(piece: Piece, room: number): string[] {
  if ('text' in piece) return piece.text.length <= room ? [piece.text] : cut(piece, room)
  const { open, close, between, pieces } = piece
  const inside = room - open.length - close.length
  const parts: string[] = []
  for (const next of pieces.flatMap((one) => split(one, inside))) {
    const last = parts.at(-1)
    if (last === undefined || last.length + between.length + next.length > inside) parts.push(next)
    else parts[parts.length - 1] = last + between + next
  }
  return parts.map((part) => open + part + close)
}

export const whole = (piece: Piece): string => `${split(piece, Infinity)[0] ?? ''}\n`
