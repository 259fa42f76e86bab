import type { LogDocument } from './document'

/** A terminal would obey the control characters in a name. */
const printable = (words: string): string => words.replace(/\r\n?|\n/g, '\n    ').replace(/[^\P{Cc}\n]/gu, ' ')

export function toText({ title, entries }: LogDocument): string {
  const blocks = entries.map((lines) =>
    lines
      .map(
        ({ kind, text }, index) =>
          `${kind === 'heading' || kind === 'action' || index === 0 ? '' : '  '}${printable(text)}`,
      )
      .join('\n'),
  )
  return `${[...(title === null ? [] : [printable(title)]), ...blocks].join('\n\n')}\n`
}
