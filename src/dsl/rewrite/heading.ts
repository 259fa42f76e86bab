import type { TextEdit } from '../problem'
import type { WrittenDeclaration } from '../syntax/tree'

/** The edits that give a `ruleset` one more line, at its end. */
export function lineInHeading(
  source: string,
  { at, whole: { end }, clauses }: WrittenDeclaration,
  line: string,
): TextEdit[] {
  const opening = source.indexOf('{', at.end) + 1
  if (opening === 0 || opening > end) return [{ start: end, end, text: ` {\n  ${line}\n}` }]
  const last = { start: source.slice(0, end - 1).trimEnd().length, end, text: `\n  ${line}\n}` }
  const first = clauses.find((clause) => clause.at.start >= opening)
  return first && !source.slice(opening, end).includes('\n')
    ? [{ start: opening, end: first.at.start, text: '\n  ' }, last]
    : [last]
}
