import type { Line, Passage } from '../../knowledge/told'

const endsTurn = (line: Line | undefined): boolean =>
  line?.kind === 'heading' && ['turn', 'round', 'encounter', 'session'].includes(line.scale)

/**
 * Drops the heading of each turn in which the reader is told nothing. The last stays, to say whose turn it is.
 * Where `shared` by all the players, a private block does not count, or the heading over it would give it away.
 */
export function withoutIdleTurns(passages: Passage[], shared: boolean): Passage[] {
  const lines = passages.flatMap(({ readership, lines }) => (shared && readership !== 'all' ? [] : lines))
  const idle = new Set(
    lines.filter((line, index) => line.kind === 'heading' && line.scale === 'turn' && endsTurn(lines[index + 1])),
  )
  return passages
    .map((passage) => ({ ...passage, lines: passage.lines.filter((line) => !idle.has(line)) }))
    .filter(({ lines }) => lines.length > 0)
}
