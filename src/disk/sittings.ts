import type { CampaignDocument } from './schemas/files'

/**
 * One opening of a campaign in which it was saved: a random id, how many saves it has made, and the last entry in a
 * closed part of the log. A save lists the sittings that led to it, which tells an older save from a conflicting one.
 */
export type Sitting = [id: string, saves: number, closed: number]

export type Lineage = Pick<CampaignDocument, 'sittings' | 'settled' | 'parts' | 'savedAt'>

/** The first stands for how the campaign came into its folder, or for all that was saved before format 3. */
export const sittingsOf = ({ sittings, parts, savedAt }: Lineage): Sitting[] =>
  sittings ?? [[Date.parse(savedAt).toString(36), 0, parts.at(-1) ?? 0]]

/** Names one save, on whichever laptop it was made. */
export const stampOf = (save: Lineage): string => sittingsOf(save).at(-1)!.slice(0, 2).join('-')

/** The sittings once the one with this id has saved again, or closed a part. */
export function advanced(save: Lineage, id: string, saves: number, closed: number): Sitting[] {
  const sittings = sittingsOf(save)
  const last = sittings.at(-1)!
  return last[0] === id ? sittings.with(-1, [id, last[1] + saves, closed]) : [...sittings, [id, saves, closed]]
}

/** Whether `later` is `earlier`, or came of playing on from it. */
export function descendsFrom(later: Lineage, earlier: Lineage): boolean {
  const [id, saves] = sittingsOf(earlier).at(-1)!
  return sittingsOf(later).some((one) => one[0] === id && one[1] >= saves)
}

/** Whether the GM has already chosen `kept` over this save, or over one that came of it. */
export function isSettled(kept: Lineage, other: Lineage): boolean {
  const [id, saves] = sittingsOf(other).at(-1)!
  return (kept.settled?.get(id) ?? -1) >= saves
}

export function settledWith(kept: Lineage, other: Lineage): Map<string, number> {
  const own = new Map(sittingsOf(kept).map(([id, saves]) => [id, saves]))
  const settled = new Map(kept.settled)
  for (const [id, saves] of sittingsOf(other))
    if ((own.get(id) ?? -1) < saves) settled.set(id, Math.max(saves, settled.get(id) ?? 0))
  return settled
}

/** The last entry of the closed parts that two saves have in common. */
export function sharedParts(one: Lineage, other: Lineage): number {
  const theirs = sittingsOf(other)
  const common = sittingsOf(one).flatMap(([id, , closed], index) =>
    index === 0 || theirs[index]?.[0] === id ? Math.min(closed, theirs[index]![2]) : [],
  )
  return common.at(-1)!
}
