import type { ProseLine } from '../knowledge/told'
import type { Report } from '../views/told/report'
import { isListed, labelled, outlineOf, startsAfresh, withoutGrids, type Grid, type OutlinePart } from './outline'
import { printable } from './plain'
import { isBare } from './prose'

const RULES: Partial<Record<string, string>> = { session: '===', encounter: '===', round: '==', turn: '—' }

const unstyled = ({ runs, quoted }: ProseLine): string =>
  (quoted ? '> ' : '') + runs.map((run) => (run.link && !isBare(run) ? `${run.text} (${run.link})` : run.text)).join('')

function lineFor(part: Exclude<OutlinePart, Grid>, index: number, parts: OutlinePart[]): string {
  const words = printable('prose' in part && part.prose ? part.prose.map(unstyled).join('\n') : part.text).replaceAll(
    '\n',
    '\n    ',
  )
  const rule = part.kind === 'heading' && RULES[part.scale]
  if (rule) return `${startsAfresh(index, parts) ? '\n' : ''}${rule} ${words} ${rule}`
  if (part.kind === 'action') return `${startsAfresh(index, parts) ? '\n' : ''}${words}`
  return `${index > 0 && isListed(part, parts) ? '  ' : ''}${words}`
}

export function toText(report: Report): string {
  const blocks = outlineOf(report).map((section) => withoutGrids(labelled(section)).map(lineFor).join('\n'))
  return `${blocks.join('\n\n')}\n`
}
