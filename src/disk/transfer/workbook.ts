import Papa from 'papaparse'
import { IMPORT_LIMITS } from '../../import/limits'
import { refuse, Refusal } from '../../messages/outcome'
import { tableMessages as messages } from '../../messages/tables'

/** A sheet of a workbook, as it would be pasted: with tabs between its cells. */
export interface Sheet {
  name: string
  text: string
}

export const isZip = (bytes: Uint8Array): boolean => Buffer.from('PK\x03\x04').equals(bytes.subarray(0, 4))

/** The tags that open a row, and a cell that holds something. */
const ROW = /<(?:\w+:)?row\s(?:[^<>]*?\s)?r\s*=\s*["']([^"']*)/g
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*(?<!\/)>/g
const LAST_ROW = 2 ** 20

/** The reader fills in every gap, so one far cell costs as much as a full sheet. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 0]
  for (const [tag] of xml.matchAll(FILLED_CELL)) {
    const [, letters = '', row = 0] = /\sr\s*=\s*["']([A-Z]+)(\d+)/.exec(tag) ?? []
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    ;[rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)]
  }
  for (const [, row] of xml.matchAll(ROW)) if (Number(row) > LAST_ROW) return Infinity
  return rows * columns
}

/** The workbook's XML, within the limits and no longer packed, since the reader has no limits of its own. */
async function unpacked(bytes: Uint8Array): Promise<Uint8Array> {
  const { strFromU8, unzipSync, zipSync } = await import('fflate')
  let [size, cells] = [0, 0]
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize, size: packedSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false
      size += Math.max(originalSize, packedSize)
      return size <= IMPORT_LIMITS.unpackedMb * 2 ** 20 || refuse(messages.unpacksTooLarge(IMPORT_LIMITS.unpackedMb))
    },
  })
  if (!('xl/workbook.xml' in parts)) refuse(messages.notText)
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part)
    cells += cellsSpanned(xml)
    // The reader would make an empty cell of “#REF!”, and an empty cell takes the template's value.
    parts[name] = Buffer.from(xml.replace(FILLED_CELL, (tag) => tag.replace(/\st=["']e["']/, ' t="str"')))
  }
  if (cells > IMPORT_LIMITS.cells) refuse(messages.tooManyCells(IMPORT_LIMITS.cells))
  return zipSync(parts, { level: 0 })
}

/** A spreadsheet shows 15 digits, and so hides what a formula's rounding left over. */
function shown(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '')
  if (typeof value === 'number') return `${Number(value.toPrecision(15))}`
  return typeof value === 'string' || typeof value === 'boolean' ? `${value}` : ''
}

function textOf(data: unknown[][]): string {
  const rows = data.map((row) => row.map(shown))
  // Cells share their texts, so a small workbook can stand for a huge table.
  const length = rows.flat().reduce((sum, cell) => sum + cell.length, 0)
  if (length > IMPORT_LIMITS.textMb * 2 ** 20) refuse(messages.tooLong(IMPORT_LIMITS.textMb))
  return Papa.unparse(rows, { delimiter: '\t', newline: '\n' })
}

/** The sheets of an .xlsx file that are not empty. A formula gives the value that was saved with it. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const { default: read } = await import('read-excel-file/universal')
  try {
    const sheets = await read(new Blob([new Uint8Array(await unpacked(bytes))]))
    const filled = sheets.filter(({ data }) => data.length > 0)
    return filled.length > 0
      ? filled.map(({ sheet, data }) => ({ name: sheet, text: textOf(data) }))
      : refuse(messages.noRows)
  } catch (error) {
    if (error instanceof Refusal) throw error
    return refuse(messages.damagedWorkbook)
  }
}
