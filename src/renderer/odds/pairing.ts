export interface Paired<Row> {
  /** For its names: the present one, or else the earlier. */
  row: Row
  now: Row | undefined
  then: Row | undefined
}

/** The rows of two lists side by side, those that are gone last. */
export function paired<Row>(now: Row[] = [], then: Row[] = [], keyOf: (row: Row) => string): Paired<Row>[] {
  const find = (rows: Row[], key: string): Row | undefined => rows.find((row) => keyOf(row) === key)
  return [...new Set([...now, ...then].map(keyOf))].map((key) => {
    const both = { now: find(now, key), then: find(then, key) }
    return { ...both, row: (both.now ?? both.then)! }
  })
}

export const byId = ({ id }: { id: string }): string => id

/** The earlier figure of a row: nothing where nothing is compared, and 0 for a row that is new. */
export const earlier = (comparing: boolean, figure: number | undefined): number | undefined =>
  comparing ? (figure ?? 0) : undefined
