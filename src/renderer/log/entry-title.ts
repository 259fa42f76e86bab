import type { EntryView } from '../../views/gm/log'

/** Where an entry's summary begins; 0 if it has none. */
export const summaryStart = ({ lines }: EntryView): number =>
  Math.max(
    0,
    lines.findIndex((line) => line.kind === 'heading' && line.scale === 'summary'),
  )

export const titleOfEntry = (entry: EntryView): string =>
  entry.lines
    .slice(summaryStart(entry))
    .slice(0, entry.lines[0]!.kind === 'override' ? 2 : 1)
    .map(({ text }) => text)
    .join(' · ')
