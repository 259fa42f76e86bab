import type { ProseLine } from '../knowledge/told'
import type { Report } from '../views/told/report'
import { isListed, labelled, outlineOf, type Grid, type OutlinePart } from './outline'
import { oneLine, printable } from './plain'
import { passagesOf, proseOf, starred } from './prose'

const escaped = (words: string): string => words.replace(/[\\`*_[\]<>|~#&$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')

const atLineStart = (line: string): string => line.replace(/^[-+=]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2')

/** Keeps any words as words: no emphasis, link, tag, table, list or heading can come of them. */
const literal = (words: string, indent = ''): string =>
  printable(words)
    .split('\n')
    .map((line) => atLineStart(escaped(line.trim())))
    .filter((line) => line !== '')
    .join(`\\\n${indent}`)

function paragraphs(prose: ProseLine[]): string[] {
  return passagesOf(prose).flatMap(({ quoted, lines }) => {
    const text = lines
      .map((runs) => atLineStart(starred(runs, escaped)))
      .join('\n')
      .trim()
    const broken = text.replace(/\n+/g, (breaks) => (breaks.length > 1 ? '\n\n' : '\\\n'))
    return text === '' ? [] : quoted ? broken.replace(/^/gm, '> ') : broken
  })
}

const inline = (words: string): string => literal(oneLine(words))

const HEADINGS = { session: '##', encounter: '##', time: '##', round: '###', turn: '####', summary: '####' } as const

function table({ head, rows }: Grid): string {
  const row = (cells: string[]): string => `| ${cells.join(' | ')} |`
  return [head.map(inline), head.map(() => '---'), ...rows.map(({ cells }) => cells.map(inline))].map(row).join('\n')
}

function block(part: OutlinePart): string {
  switch (part.kind) {
    case 'grid':
      return table(part)
    case 'title':
      return `# ${inline(part.text)}`
    case 'heading':
      return `${HEADINGS[part.scale]} ${inline(part.text)}`
    case 'caption':
      return `*${inline(part.text)}*`
    case 'action':
    case 'outcome':
      return `**${inline(part.text)}**`
    default:
      return literal(part.text)
  }
}

function blocksOf(parts: OutlinePart[]): string[] {
  const blocks: string[] = []
  let inList = false
  for (const part of parts) {
    const prose = proseOf(part)
    const listed = !prose && part.kind !== 'grid' && isListed(part, parts)
    if (listed)
      blocks.push(
        `${inList ? `${blocks.pop()!}\n` : ''}- ${part.kind === 'outcome' ? block(part) : literal(part.text, '  ')}`,
      )
    else blocks.push(prose ? paragraphs(prose).join('\n\n') : block(part))
    inList = listed
  }
  return blocks
}

export const toMarkdown = (report: Report): string =>
  `${outlineOf(report).map(labelled).flatMap(blocksOf).join('\n\n')}\n`
