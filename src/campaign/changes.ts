import isEqual from 'fast-deep-equal/es6/index.js'

/** One value that was replaced, added (no `before`) or removed (no `after`). Its path is made of ids, never positions. */
export interface Change {
  path: string[]
  before?: unknown
  after?: unknown
}

type Branch = Map<string, unknown> | Record<string, unknown>

const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const keysOf = (branch: Branch): Iterable<string> => (branch instanceof Map ? branch.keys() : Object.keys(branch))
const childOf = (branch: Branch, key: string): unknown => (branch instanceof Map ? branch.get(key) : branch[key])

/** Lists are compared, and kept, whole. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (before === after) return []
  if (isBranch(before) && isBranch(after))
    return [...new Set([...keysOf(before), ...keysOf(after)])].flatMap((key) =>
      changesBetween(childOf(before, key), childOf(after, key), [...path, key]),
    )
  if (Array.isArray(before) && isEqual(before, after)) return []
  return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }]
}

/** A map is copied once, and is in `copies` from then on, so that many changes to one cost no more than their number. */
function withValue(node: unknown, [key, ...rest]: string[], value: unknown, copies: Set<Branch>): unknown {
  if (key === undefined) return value
  if (!isBranch(node)) throw new Error(`The log changes ${key}, which the state does not have`)
  const child = withValue(childOf(node, key), rest, value, copies)
  const copy = node instanceof Map ? (copies.has(node) ? node : new Map(node)) : new Map(Object.entries(node))
  if (child === undefined) copy.delete(key)
  else copy.set(key, child)
  if (!(node instanceof Map)) return Object.fromEntries(copy)
  copies.add(copy)
  return copy
}

/** The state with each change at one of its two ends. No rule runs. */
export function withChanges<State>(state: State, changes: readonly Change[], end: 'before' | 'after'): State {
  const copies = new Set<Branch>()
  return changes.reduce((current, change) => withValue(current, change.path, change[end], copies) as State, state)
}

export const valueAt = (root: unknown, path: string[]): unknown =>
  path.reduce((node, key) => (isBranch(node) ? childOf(node, key) : undefined), root)
