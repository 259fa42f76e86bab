import type { Ruleset } from '../../dsl/ruleset'
import { IMPORT_LIMITS } from '../../import/limits'
import { likenessOf } from '../../import/tables/rows'
import { refuse } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'
import { decode, decodeAs, isUnicode, type Encoding } from '../decode'
import { isZip, readWorkbook, type Sheet } from './workbook'

/** The text of a table's file, and what else it could have been read as. */
export interface TableFile {
  text: string
  /** Null for a workbook. */
  encoding: Encoding | null
  /** Nothing in the file says what its encoding is, and the GM has not either. */
  guessed: boolean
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

export async function readTableFile(ruleset: Ruleset, bytes: Uint8Array, chosen: FileChoices): Promise<TableFile> {
  if (isZip(bytes)) {
    const all = await readWorkbook(bytes)
    const sheets = all.map(({ name }) => name)
    const { name, text } =
      chosen.sheet === null
        ? likeliest(ruleset, all)
        : (all[sheets.indexOf(chosen.sheet)] ?? refuse(messages.noSheet(chosen.sheet, sheets.join(', '))))
    return { text, encoding: null, guessed: false, sheets, sheet: name }
  }
  if (bytes.length > IMPORT_LIMITS.tableMb * 2 ** 20) refuse(messages.tooLong(IMPORT_LIMITS.tableMb))
  const { text, encoding } =
    (chosen.encoding ? decodeAs(bytes, chosen.encoding) : decode(bytes)) ?? refuse(messages.notText)
  return { text, encoding, guessed: !chosen.encoding && !isUnicode(encoding), sheets: [], sheet: null }
}
