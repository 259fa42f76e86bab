import type { Campaign, Transaction } from '../campaign'

/** What a posted roll belongs to: a round; or, outside a fight, the stretch since the GM's last post. */
export const periodOf = ({ state, lastCopy }: Campaign, round = state.world.encounter?.round ?? null): string =>
  round === null ? `post ${lastCopy ?? 0}` : `round ${round}`

/** The next fight has a round 1 of its own, so whatever was posted until this one's end is of no period any more. */
export function closingPeriods({ state: before }: Campaign, transaction: Transaction): Transaction {
  const { state } = transaction
  if (!state || !before.world.encounter || state.world.encounter) return transaction
  const posted = new Map([...state.posted].map(([id, { period: _, ...roll }]) => [id, roll]))
  return { ...transaction, state: { ...state, posted, posts: new Map() } }
}
