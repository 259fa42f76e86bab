import type { Report } from '../views/told/report'
import { isListed, labelled, outlineOf, type Grid, type OutlinePart } from './outline'
import { oneLine, printable } from './plain'

/** Keeps any words as words: no emphasis, link, tag, table, list or heading can come of them. */
function literal(words: string, indent = ''): string {
  return printable(words)
    .split('\n')
    .map((line) =>
      line
        .trim()
        .replace(/[\\`*_[\]<>|~#&$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2'),
    )
    .filter((line) => line !== '')
    .join(`\\\n${indent}`)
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
      return `**${inline(part.text)}**`
    default:
      return literal(part.text)
  }
}

function blocksOf(parts: OutlinePart[]): string[] {
  const blocks: string[] = []
  let inList = false
  for (const part of parts) {
    const listed = part.kind !== 'grid' && isListed(part, parts)
    blocks.push(listed ? `${inList ? `${blocks.pop()!}\n` : ''}- ${literal(part.text, '  ')}` : block(part))
    inList = listed
  }
  return blocks
}

export const toMarkdown = (report: Report): string =>
  `${outlineOf(report).map(labelled).flatMap(blocksOf).join('\n\n')}\n`
