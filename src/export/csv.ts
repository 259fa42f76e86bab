import Papa from 'papaparse'
import type { Passage, RollLine } from '../knowledge/told'
import { exportMessages, reportMessages as words } from '../messages/export'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import type { Language } from '../messages/text'
import type { Report } from '../views/told/report'
import { colouredPools } from './outline'
import { oneLine } from './plain'

/** Without it Excel reads the file as Windows-1251. */
const BYTE_ORDER_MARK = '\uFEFF'

interface RollRow {
  roll: RollLine
  round: number | null
  action: string | null
  countsAs: number | null
}

/** A roll that was changed afterwards has the degree that stood in the end. */
function rowsOf({ lines, round: first }: Passage): RollRow[] {
  const rows: RollRow[] = []
  let [round, action]: [number | null, string | null] = [first, null]
  for (const line of lines) {
    if (line.kind === 'heading' && line.scale === 'round') round = (round ?? 0) + 1
    if (line.kind === 'heading' || line.kind === 'action') action = line.kind === 'action' ? line.text : null
    if (line.kind === 'roll') rows.push({ roll: line.roll, round, action, countsAs: null })
    if (line.kind !== 'recount') continue
    const row = rows.findLast(
      ({ roll, countsAs }) =>
        roll.who === line.who && (line.before === null || (countsAs ?? roll.total) === line.before),
    )
    if (row) Object.assign(row, { countsAs: line.after, roll: { ...row.roll, verdict: line.verdict } })
  }
  return rows
}

/** By this machine's clock, in the one spelling that a spreadsheet reads as a time in every language. */
function localTime(time: string | null): string | null {
  const date = new Date(time ?? NaN)
  if (Number.isNaN(date.getTime())) return null
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ')
}

function cellsOf({ entry, time, readership }: Passage, row: RollRow, language: Language): (string | number | null)[] {
  const { who, label, dice, thrown, total, target, verdict, typed, comment, asides } = row.roll
  const flag = (holds: boolean): string => playMessages[holds ? 'yes' : 'no'][language]
  const seenBy = Array.isArray(readership)
    ? readership.join(', ')
    : words[readership === 'gm' ? 'gm' : 'everyone'][language]
  const faces = thrown.flatMap(({ text }) => text || []).join(colouredPools(row.roll) ? ' | ' : ' ')
  const readings = verdict?.readings.map((reading) => `${reading.label} ${reading.value}`).join('; ') ?? null
  // prettier-ignore
  return [
    entry, localTime(time), row.round, row.action, who, label, dice, faces ? `[${faces}]` : null,
    total, row.countsAs, target?.value ?? null, target?.parts.length ? target.sum : null,
    verdict?.label ?? null, verdict && flag(verdict.passed), verdict?.by ?? null, flag(typed), asides.join('; '),
    comment, seenBy, readings,
  ].map((cell) => (typeof cell === 'string' ? oneLine(cell) : cell))
}

/** What a spreadsheet expects in each language. */
const SEPARATORS: Record<Language, string> = { en: ',', ru: ';' }

/** A row for each roll. */
export function toCsv({ language, corrections, passages, sheet }: Report): string {
  if (sheet) refuse(exportMessages.sheetHasNoRolls)
  const rows = [...corrections.flatMap(({ passage }) => passage ?? []), ...passages].flatMap((passage) =>
    rowsOf(passage).map((row) => cellsOf(passage, row, language)),
  )
  const head = words.columns.map((column) => column[language])
  const table = Papa.unparse([head, ...rows], { delimiter: SEPARATORS[language], escapeFormulae: /^[=+\-@＝＋－＠]/ })
  return `${BYTE_ORDER_MARK}${table}\r\n`
}
