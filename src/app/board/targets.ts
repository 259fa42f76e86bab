import type { BoardCard } from '../../views/gm/board'
import type { ActionView } from '../../views/gm/plan'

type Aiming = Pick<ActionView, 'by' | 'on'>

export const isFoe = (actor: BoardCard, { side, state, npc, turn }: BoardCard): boolean =>
  side !== actor.side && state !== 'out' && (!npc || turn !== 'outside')

/** Who can be picked, the likeliest first: as targets, or to join in an action by several. */
export function candidatesFor(cards: BoardCard[], actor: BoardCard, { by, on }: Aiming): BoardCard[] {
  if (on === 'nobody' && by !== 'several') return []
  const hostile = by === 'actor' && on !== 'anyone'
  const rank = ({ side, state, turn, hidden }: BoardCard): number =>
    Number(turn === 'outside' && actor.turn !== 'outside') * 8 +
    Number(state === 'out') * 4 +
    Number((side === actor.side) === hostile) * 2 +
    Number(hostile && (state === 'unable' || (hidden && actor.friendly)))
  // An NPC can be picked once met, unless a fight that they have no part in is on.
  const isAtHand = ({ id, npc, offstage, hidden, turn }: BoardCard): boolean =>
    !npc || id === actor.id || turn !== 'outside' || (!offstage && !hidden && actor.turn === 'outside')
  return cards.filter((card) => isAtHand(card) && (!hostile || card.id !== actor.id)).sort((a, b) => rank(a) - rank(b))
}

/** Who is picked until the GM says otherwise. `lastTargets` are those of the actor's last attack. */
export function usualChoice(
  candidates: BoardCard[],
  actor: BoardCard,
  { by, on, takesTime }: Aiming & Pick<ActionView, 'takesTime'>,
  lastTargets: string[],
): string[] {
  if (candidates.length === 0) return []
  // Taken for one at a time, it would move the clock for each.
  if (takesTime && (by === 'several' || (by === 'gm' && on === 'targets')))
    return candidates.filter(({ side, state }) => side === actor.side && state !== 'out').map(({ id }) => id)
  if (by !== 'actor') return [actor.id]
  if (on !== 'target') return [candidates[0]!.id]
  // With no foe in sight nobody is picked, so that a stray Enter never strikes a friend or gives a hidden foe away.
  const foes = candidates.filter((other) => isFoe(actor, other))
  const foe = foes.find(({ id }) => lastTargets.includes(id)) ?? foes.find(({ hidden }) => !(hidden && actor.friendly))
  return foe ? [foe.id] : []
}

const healthOf = ({ state, bars: [bar] }: BoardCard): number =>
  (state === 'able' ? 1 : 0) + (bar && bar.max > 0 ? Math.abs(Number(bar.grave) - (bar.value ?? 0) / bar.max) : 1)

/** Those of the actor's side who are hurt, the worst off first. */
export const inNeed = (candidates: BoardCard[], actor: BoardCard): BoardCard[] =>
  candidates
    .filter((one) => one.side === actor.side && one.state !== 'out' && healthOf(one) < 2)
    .sort((a, b) => healthOf(a) - healthOf(b))
