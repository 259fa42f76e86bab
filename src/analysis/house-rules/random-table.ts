import { clauseOf } from '../../dsl/check/clauses'
import { formatRules } from '../../dsl/editor/format'
import type { RulePart } from '../../dsl/layers'
import { LIMITS } from '../../dsl/limits'
import type { Writer } from '../../dsl/rewrite/writer'
import { quoted } from '../../dsl/starter'
import type { Expression } from '../../dsl/syntax/tree'
import { formMessages as messages } from '../../messages/forms'
import { refuse } from '../../messages/outcome'
import { figureIn } from './fields'

/** A table of plain texts as a GM types it: a row to a line, each perhaps after its numbers. */
export interface TypedTable {
  title: string
  /** Empty for one die that covers the rows. */
  dice: string
  rows: string
}

const NUMBERED = /^(\d+)(?:\s*[-–—]\s*(\d+))?(?:\s*[.:)|]\s*|\s+)(\S.*)$/

/** Null for a table that has more to it than numbers and texts. */
export function typedTable(
  { edition, language }: Writer,
  { keyword, title, name, declaration }: RulePart,
): TypedTable | null {
  const dice = clauseOf(declaration, 'dice')
  const isNumber = (end: Expression | null): boolean => end?.kind === 'number'
  const isPlain = declaration.rows.every(
    ({ test, upTo, result }) =>
      isNumber(test) && isNumber(upTo ?? test) && result.kind === 'text' && !/(?<!\\)\{/.test(result.quoted.text),
  )
  if (keyword !== 'table' || !dice || declaration.parameters?.length || !isPlain) return null
  const rows = declaration.rows.map(({ test, upTo, result }) => {
    const numbers = [test, upTo].flatMap((end) => (end?.kind === 'number' ? end.value : []))
    return `${numbers.join('–')} ${edition.wordsAt(result.at)}`
  })
  return { title: title?.[language] ?? name, dice: edition.textAt(dice.value.at), rows: rows.join('\n') }
}

/** Rows count as numbered only if the first is, from the lowest that the dice could show: “3 wolves” is a row by itself. */
export function tableText(writer: Writer, name: string, { title, dice, rows }: TypedTable): string {
  const lines = rows.split(/[\r\n]+/).flatMap((line) => line.trim() || [])
  if (lines.length === 0) refuse(messages.needsValue(messages.rows))
  if (lines.length > LIMITS.list) refuse(messages.tooManyRows(LIMITS.list))
  const read = lines.map((line) => NUMBERED.exec(line))
  const isNumbered = read[0] && (dice.trim() !== '' || Number(read[0][1]) === 1)
  if (isNumbered && read.includes(null)) refuse(messages.someRowsNumbered)
  const all = lines.map((line, place) => {
    const [, from, to, words] = isNumbered ? read[place]! : ['', `${place + 1}`, undefined, line]
    return { from: Number(from), to: Number(to ?? from), words }
  })
  const opening = writer.language === 'ru' ? `${writer.word('from')} ` : ''
  const body = [
    `${writer.word('dice')} ${dice.trim() ? figureIn(messages.dice, dice) : `1d(${Math.max(...all.map(({ to }) => to))})`.replace(/\((?!66+\))(\d+)\)/, '$1')}`,
    ...all.map(
      ({ from, to, words }) =>
        `${from === to ? from : `${opening}${from} ${writer.word('to')} ${to}`} -> ${quoted(words)}`,
    ),
  ]
  const text = `${writer.word('table')} ${name} ${quoted(title.trim() || refuse(messages.needsValue(messages.title)))} {\n${body.join('\n')}\n}\n`
  const tidied = formatRules('table.rules', text)
  return 'text' in tidied ? tidied.text : text
}

/** The GM's action that rolls on it. */
export function tableAction(writer: Writer, name: string, title: string): string {
  const row = writer.newName(writer.language === 'ru' ? 'строка' : 'row')
  return [
    `${writer.word('action')} ${name} ${quoted(title.trim())} ${writer.word('byGm')} {`,
    `  ${writer.word('let')} ${row} = ${writer.builtIn('gm')} ${writer.word('rolls')} ${name}`,
    `  ${writer.word('say')} ${writer.word('outcome')} "{${row}}"`,
    '}\n',
  ].join('\n')
}
