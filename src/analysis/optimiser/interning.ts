/** The one copy of a text that the engine keeps for the names of properties. Two of those are compared by address. */
const interned = (text: string): string => Object.keys({ [text]: null })[0]!

const LONGEST_NAME = 200

/**
 * Replaces each short text in some data, in place, with its interned twin. The machine compares ids and the names of
 * operations all the time, and those that came from a parser or from another thread are compared letter by letter.
 */
export function internTexts<Data>(data: Data): Data {
  const parts = new Set<unknown>([data])
  const take = (value: unknown): unknown => {
    if (typeof value === 'string') return value.length <= LONGEST_NAME ? interned(value) : value
    if (typeof value === 'object' && value !== null) parts.add(value)
    return value
  }
  for (const part of parts)
    if (part instanceof Map) {
      const entries = [...(part as Map<unknown, unknown>)]
      part.clear()
      for (const [key, value] of entries) part.set(take(key), take(value))
    } else
      for (const [key, value] of Object.entries(part as object)) (part as Record<string, unknown>)[key] = take(value)
  return data
}
