import { readNote } from '../campaign/posted/notes'
import { newCampaign } from '../campaign/campaign'
import { readPost } from '../dsl/dice/posted-line'
import { LIMITS } from '../dsl/limits'
import type { Ruleset } from '../dsl/ruleset'
import { printable } from '../export/plain'
import { refuse } from '../messages/outcome'
import { postedMessages } from '../messages/posted'
import { readMessages as messages } from '../messages/tables'
import type { CliContext } from './context'

/** Prints the rolls of a forum post, and names the lines that were not read. Gives the exit status. */
export function printPost(
  { out, err, language }: CliContext,
  ruleset: Ruleset,
  post: string,
  warnings: { line: number; why: string }[],
  json: boolean,
): number {
  if (post.length > LIMITS.note) refuse(postedMessages.longPost(LIMITS.note))
  const { state } = newCampaign('', '')
  const lines = readPost(post)
  const rolls = lines.flatMap(({ number, roll }) => {
    if (!roll.ok) return []
    const { dice, faces, total, comment } = roll.value
    const purposes = readNote(ruleset, state, '', comment).purposes.map((title) => title[language])
    return [{ line: number, dice: dice.text, faces, total, note: comment, purposes }]
  })
  const unread = lines.flatMap(({ number, text, roll }) =>
    roll.ok ? [] : [{ line: number, text, why: roll.reason[language] }],
  )
  for (const { line, text, why } of unread)
    err(printable(`${postedMessages.unread(line, text.slice(0, 200))[language]}\n  ${why}`))
  for (const { why } of warnings) err(why)
  if (lines.length === 0) err(messages.noRolls[language])
  if (json) out(JSON.stringify({ characters: [], rolls, unread, warnings }))
  else
    for (const { dice, faces, total, note, purposes } of rolls) {
      const shown = faces && faces.join() !== `${total}` ? ` [${faces.join(' ')}]` : ''
      const purpose = purposes.length > 0 ? ` — ${purposes.join(' / ')}` : ''
      out(printable(`${dice}${shown} = ${total}${purpose}${note && ` # ${note}`}`))
    }
  // The console, too, takes a post that has a roll in it.
  return rolls.length > 0 ? 0 : 1
}
