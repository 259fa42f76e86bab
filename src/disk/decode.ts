import { createRequire } from 'node:module'
import type * as Jschardet from 'jschardet'

/** The encodings of Russian and Western text, as the detector spells them, with the names that people know. */
export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  cp1251: 'Windows-1251',
  cp1252: 'Windows-1252',
  'koi8-r': 'KOI8-R',
  cp866: 'CP866',
  'mac-cyrillic': 'x-mac-cyrillic',
  'mac-roman': 'Macintosh',
} as const

export type Encoding = (typeof ENCODINGS)[keyof typeof ENCODINGS]

export interface Decoded {
  text: string
  encoding: Encoding
}

export const isUnicode = (encoding: Encoding): boolean => encoding.startsWith('UTF')

/** Only as a stream does Node 20 read the dashes and quotation marks of Windows-1252. */
export function decodeAs(bytes: Uint8Array, encoding: Encoding): Decoded {
  const decoder = new TextDecoder(encoding)
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding }
}

/** Text in whichever of these encodings jschardet takes it to be, or null for what it takes to be no text. */
export function decode(bytes: Uint8Array, among: Encoding[] = Object.values(ENCODINGS)): Decoded | null {
  // Loaded on first use, as it is large. `vite.detector.ts` puts it beside each bundle.
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof Jschardet
  // The detector has names of its own for plain ASCII and for text with a byte order mark.
  const names = new Map<string, Encoding>([
    ...Object.entries(ENCODINGS).filter(([, encoding]) => among.includes(encoding)),
    ['ascii', 'UTF-8'],
    ['utf-8-sig', 'UTF-8'],
    ['utf-16', bytes[0] === 0xfe ? 'UTF-16BE' : 'UTF-16LE'],
  ])
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: names.keys(),
    noMatchEncoding: 'cp1251',
    maxBytes: bytes.length + 1,
    compatNames: false,
  })
  return encoding === null ? null : decodeAs(bytes, names.get(encoding)!)
}
