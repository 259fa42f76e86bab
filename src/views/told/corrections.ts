import { reportMessages as words } from '../../messages/export'
import type { Campaign } from '../../campaign/campaign'
import { changesBetween } from '../../campaign/changes'
import { amendmentOf } from '../../campaign/notebook'
import { standingEvents } from '../../campaign/secrecy'
import { momentsOf, type Moment } from '../../campaign/timeline'
import { campaignAtCopy, type Copy } from '../../campaign/copies'
import type { Correction, Passage, Readership } from './report'
import { Teller } from './teller'

const LONGEST_QUOTATION = 120

/** Those of these entries that stand in a campaign. */
function momentsAmong(teller: Teller, ids: number[]): Map<number, Moment> {
  const found = new Map<number, Moment>()
  const wanted = new Set(ids)
  for (const moment of ids.length > 0 ? momentsOf(teller.archive, teller.campaign) : []) {
    if (wanted.has(moment.entry.id)) found.set(moment.entry.id, moment)
    if (moment.entry.id <= ids[0]!) break
  }
  return found
}

const passagesOf = (teller: Teller, { state }: Campaign, moment: Moment | undefined): Passage[] =>
  moment ? teller.passages(teller.tell(standingEvents(state.notebook, moment.entry), moment), moment) : []

function quotation({ lines }: Passage): string {
  // An entry that passes the turn is known by where it leads, not by what wore off on the way.
  const line = lines.find(({ kind }) => kind === 'action') ?? lines.find(({ kind }) => kind === 'heading') ?? lines[0]!
  const letters = [...line.text.replace(/\s+/g, ' ')]
  return letters.length > LONGEST_QUOTATION ? `${letters.slice(0, LONGEST_QUOTATION).join('')}…` : letters.join('')
}

/** Those of a passage's readers who can read none of the others. */
function leftOut({ readership }: Passage, others: Passage[]): Readership | null {
  const reached = others.flatMap((other) => other.readership)
  if (others.some((other) => other.readership === 'all')) return null
  if (!Array.isArray(readership)) return reached.includes(readership) ? null : readership
  const names = readership.filter((name) => !reached.includes(name))
  return names.length > 0 ? names : null
}

/** How what has been posted up to a copy differs from what now stands, oldest first. */
export function correctionsSince(teller: Teller, copy: Copy): Correction[] {
  const { archive, campaign: now, order } = teller
  const { language } = archive
  const { then, moved } = campaignAtCopy(archive, now, copy)
  const poster = new Teller(archive, then, { ...order, privateBlocks: copy.sharing.format === 'dm' })
  const amended = changesBetween(then.state.notebook.amendments, now.state.notebook.amendments)
  const ids = [...new Set([...moved, ...amended.map(({ path }) => Number(path[0]))])]
    .filter((id) => id <= copy.until)
    .sort((a, b) => a - b)
  const [before, after] = [momentsAmong(poster, ids), momentsAmong(teller, ids)]

  return ids.flatMap((id): Correction[] => {
    const posted = passagesOf(poster, then, before.get(id))
    const standing = passagesOf(teller, now, after.get(id))
    const [was, is] = [amendmentOf(then.state.notebook, id), amendmentOf(now.state.notebook, id)]
    const readdressed = String(is.audience) !== String(was.audience)
    // What has since been made a secret, or names somebody who is now hidden, must not be quoted again.
    const quotable = !readdressed && (!after.has(id) || is.struck) ? passagesOf(teller, then, before.get(id)) : []
    const gone = posted.flatMap((old): Correction | [] => {
      const readership = leftOut(old, standing)
      if (!readership || (readership !== 'all' && order.reader === 'players' && !order.privateBlocks)) return []
      const quoted = quotable.find((passage) => String(passage.readership) === String(old.readership))
      const text = quoted ? words.takenBack(quotation(quoted)) : words.withdrawn
      return { kind: quoted ? 'takenBack' : 'withdrawn', text: text[language], readership, passage: null }
    })
    const come = standing.flatMap((passage): Correction | [] => {
      // A part of a secret, such as the round that it began, may have been posted before the rest.
      const fuller = readdressed && posted.every((old) => old.lines.length < passage.lines.length)
      const newReaders = leftOut(passage, posted) ?? (fuller ? passage.readership : null)
      const rewritten = is.text !== was.text
      if (!newReaders && !rewritten) return []
      const kind = !newReaders ? 'rewritten' : before.has(id) && !was.struck ? 'revealed' : 'restored'
      const readership = newReaders && !rewritten ? newReaders : passage.readership
      return { kind, text: words[kind][language], readership, passage }
    })
    return [...gone, ...come]
  })
}
