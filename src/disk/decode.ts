export interface Decoded {
  text: string
  /** Set when the bytes were not Unicode, and the encoding had to be guessed. */
  guessed: boolean
}

/** Without a byte order mark, UTF-16 shows in its high bytes: 0 for Latin letters, 4 for Cyrillic ones. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const sample = bytes.subarray(0, 200)
  const high = (offset: number): number =>
    sample.filter((byte, index) => index % 2 === offset && (byte === 0 || byte === 4)).length
  return high(1) > sample.length / 4 ? 'utf-16le' : high(0) > sample.length / 4 ? 'utf-16be' : null
}

/** Text as people's editors save it: UTF-8 or UTF-16, or else Windows-1251. */
export function decode(bytes: Uint8Array): Decoded {
  try {
    return { text: new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: true }).decode(bytes), guessed: false }
  } catch {
    return { text: new TextDecoder('windows-1251').decode(bytes), guessed: true }
  }
}
