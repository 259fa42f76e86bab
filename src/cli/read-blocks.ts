import { newCampaign } from '../campaign/campaign'
import type { Ruleset } from '../dsl/ruleset'
import type { Character } from '../engine/world'
import { notesOn, readBlocks } from '../import/blocks/reading'
import type { Note } from '../import/tables/reading'
import { blockMessages } from '../messages/blocks'
import { refuse } from '../messages/outcome'
import type { Language } from '../messages/text'

/** What the console would take from some stat blocks, in an empty campaign. */
export function blocksTaken(
  ruleset: Ruleset,
  language: Language,
  text: string,
  side: string | null,
): { sheets: Character[]; unread: Note[]; isWhole: boolean } {
  if (ruleset.readers.length === 0) refuse(blockMessages.noReader)
  const read = (to: 'cast' | 'templates'): ReturnType<typeof readBlocks> =>
    readBlocks({ ruleset, language }, newCampaign('', ''), text, { side, to })
  const asCast = read('cast')
  const reading = asCast.problem && asCast.blocks.length > 0 ? read('templates') : asCast
  if (reading.blocks.length === 0) refuse(reading.problem!)
  return {
    sheets: reading.blocks.flatMap(({ newcomers }) => newcomers.map(({ sheet }) => sheet)),
    unread: notesOn(reading),
    isWhole: reading.blocks.every(({ fault }) => !fault),
  }
}
