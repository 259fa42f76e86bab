import type { Line } from '../campaign/lines'
import type { LogDocument } from './document'

/** Keeps any words as words: no emphasis, link, tag, table, list or heading can come of them. */
function literal(words: string, indent = ''): string {
  return words
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .replace(/\p{Cc}/gu, ' ')
        .trim()
        .replace(/[\\`*_[\]<>|~#&$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2'),
    )
    .filter((line) => line !== '')
    .join(`\\\n${indent}`)
}

const oneLine = (words: string): string => literal(words.replace(/\s+/g, ' '))

const HEADINGS = { session: '##', encounter: '##', time: '##', round: '###', turn: '####', summary: '####' } as const

function entryBlocks(lines: Line[]): string[] {
  const blocks: string[] = []
  let inList = false
  for (const line of lines) {
    if (line.kind === 'heading') blocks.push(`${HEADINGS[line.scale]} ${oneLine(line.text)}`)
    else if (line.kind === 'action') blocks.push(`**${oneLine(line.text)}**`)
    else if (lines.length === 1) blocks.push(literal(line.text))
    else blocks.push(`${inList ? `${blocks.pop()!}\n` : ''}- ${literal(line.text, '  ')}`)
    inList = line.kind !== 'heading' && line.kind !== 'action'
  }
  return blocks
}

export function toMarkdown({ title, entries }: LogDocument): string {
  return `${[...(title === null ? [] : [`# ${oneLine(title)}`]), ...entries.flatMap(entryBlocks)].join('\n\n')}\n`
}
