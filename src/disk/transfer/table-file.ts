import { isUtf8 } from 'node:buffer'
import type { Ruleset } from '../../dsl/ruleset'
import { IMPORT_LIMITS } from '../../import/limits'
import { likenessOf } from '../../import/tables/rows'
import { refuse } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import { decode, decodeAs, ENCODINGS, isUnicode, type Encoding } from '../decode'
import { isZip, readWorkbook, type Sheet } from './workbook'

/** The text of a table's file, and what else it could have been read as. */
export interface TableFile {
  text: string
  /** Null for a workbook. */
  encoding: Encoding | null
  /** Nothing in the file says what its encoding is, and the GM has not either. */
  guessed: boolean
  /** How one word reads in each encoding that the file may be in. None, where that is not in doubt. */
  samples: Partial<Record<Encoding, string>>
  /** A workbook's sheets, and the one that was read. */
  sheets: string[]
  sheet: string | null
}

/** With null, it is found. */
export interface FileChoices {
  encoding: Encoding | null
  sheet: string | null
}

function likeliest(ruleset: Ruleset, sheets: Sheet[]): Sheet {
  const scores = sheets.map(({ text }) => likenessOf(ruleset, text, '\t'))
  return sheets[scores.indexOf(Math.max(...scores))]!
}

/** In bytes, around the first one outside ASCII. */
const SAMPLE_REACH = 24
const FOREIGN_WORD = /[A-Za-z]*\P{ASCII}[A-Za-z\P{ASCII}]*/u

/** No detector is sure of a few letters, but the GM knows a name at sight. */
function samplesOf(bytes: Uint8Array): TableFile['samples'] {
  if (isUtf8(bytes) || bytes.includes(0)) return {}
  const first = bytes.findIndex((byte) => byte > 0x7f)
  const piece = bytes.subarray(Math.max(0, first - SAMPLE_REACH), first + 2 * SAMPLE_REACH)
  const wordIn = (encoding: Encoding): string => FOREIGN_WORD.exec(decodeAs(piece, encoding).text)?.[0] ?? ''
  return Object.fromEntries(
    Object.values(ENCODINGS)
      .filter((encoding) => !encoding.startsWith('UTF-16'))
      .map((encoding) => [encoding, wordIn(encoding).slice(0, SAMPLE_REACH)]),
  )
}

export async function readTableFile(ruleset: Ruleset, bytes: Uint8Array, chosen: FileChoices): Promise<TableFile> {
  if (isZip(bytes)) {
    const all = await readWorkbook(bytes)
    const sheets = all.map(({ name }) => name)
    const { name, text } =
      chosen.sheet === null
        ? likeliest(ruleset, all)
        : (all[sheets.indexOf(chosen.sheet)] ?? refuse(messages.noSheet(chosen.sheet, sheets.join(', '))))
    return { text, encoding: null, guessed: false, samples: {}, sheets, sheet: name }
  }
  if (bytes.length > IMPORT_LIMITS.textMb * 2 ** 20) refuse(messages.tooLong(IMPORT_LIMITS.textMb))
  const { text, encoding } =
    (chosen.encoding ? decodeAs(bytes, chosen.encoding) : decode(bytes)) ?? refuse(messages.notText)
  const guessed = !chosen.encoding && !isUnicode(encoding)
  return { text, encoding, guessed, samples: samplesOf(bytes), sheets: [], sheet: null }
}
