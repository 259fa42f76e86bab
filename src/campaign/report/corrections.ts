import { reportMessages as words } from '../../messages/export'
import type { Campaign } from '../campaign'
import { changesBetween } from '../changes'
import { amendmentOf } from '../notebook'
import { standingEvents } from '../secrecy'
import { momentsOf, type Moment } from '../timeline'
import { campaignAtCopy, type Copy } from './copies'
import type { Correction, Passage } from './report'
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
  const letters = [...lines[0]!.text.replace(/\s+/g, ' ')]
  return letters.length > LONGEST_QUOTATION ? `${letters.slice(0, LONGEST_QUOTATION).join('')}…` : letters.join('')
}

const sameReaders = (a: Passage, b: Passage): boolean => String(a.readership) === String(b.readership)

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
    // What has since been made a secret, or names somebody who is now hidden, must not be quoted again.
    const quotable =
      is.audience === was.audience || is.audience === undefined ? passagesOf(teller, then, before.get(id)) : []
    const stillRead = (old: Passage): boolean =>
      standing.some((passage) => passage.readership === 'all' || sameReaders(passage, old))
    const gone = posted
      .filter(
        (old) => !stillRead(old) && (old.readership === 'all' || order.privateBlocks || order.reader !== 'players'),
      )
      .map((old): Correction => {
        const quoted = (!after.has(id) || is.struck) && quotable.find((passage) => sameReaders(passage, old))
        const text = quoted ? words.takenBack(quotation(quoted)) : words.withdrawn
        return {
          kind: quoted ? 'takenBack' : 'withdrawn',
          text: text[language],
          readership: old.readership,
          passage: null,
        }
      })
    const come = standing.flatMap((passage): Correction | [] => {
      const seen = posted.find((old) => old.readership === 'all' || sameReaders(passage, old))
      const whole = seen && (is.audience === was.audience || seen.lines.length >= passage.lines.length)
      if (whole && is.text === was.text) return []
      const kind = whole ? 'rewritten' : before.has(id) && !was.struck ? 'revealed' : 'restored'
      return { kind, text: words[kind][language], readership: passage.readership, passage }
    })
    return [...gone, ...come]
  })
}
