/** Stands for a number, or for the punctuation and the key beside a value. */
const OVERHEAD = 8

/** Roughly how many characters some data takes when it is stored. Counting stops soon after `most`. */
export function sizeOf(data: unknown, most = Infinity): number {
  if (typeof data === 'string') return data.length + OVERHEAD
  if (typeof data !== 'object' || data === null) return OVERHEAD
  let size = OVERHEAD
  for (const part of data instanceof Map || Array.isArray(data) ? data : Object.values(data)) {
    size += sizeOf(part, most - size)
    if (size > most) break
  }
  return size
}
