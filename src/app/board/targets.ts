import type { BoardCard } from '../../views/gm/board'
import type { ActionView } from '../../views/gm/plan'

type Aiming = Pick<ActionView, 'by' | 'on'>

export const isFoe = (actor: BoardCard, { side, state }: BoardCard): boolean => side !== actor.side && state !== 'out'

/** Who can be picked, the likeliest first: as targets, or to join in an action by several. */
export function candidatesFor(cards: BoardCard[], actor: BoardCard, { by, on }: Aiming): BoardCard[] {
  if (on === 'nobody' && by !== 'several') return []
  const hostile = by === 'actor' && on !== 'anyone'
  const rank = ({ side, state, turn, hidden }: BoardCard): number =>
    Number(turn === 'outside' && actor.turn !== 'outside') * 8 +
    Number(state === 'out') * 4 +
    Number((side === actor.side) === hostile) * 2 +
    Number(hostile && (state === 'unable' || (hidden && actor.friendly)))
  return cards.filter(({ id }) => !hostile || id !== actor.id).sort((a, b) => rank(a) - rank(b))
}

/** Who is picked until the GM says otherwise. `lastTargets` are those of the actor's last attack. */
export function usualChoice(
  candidates: BoardCard[],
  actor: BoardCard,
  { by, on }: Aiming,
  lastTargets: string[],
): string[] {
  if (candidates.length === 0) return []
  if (by !== 'actor') return [actor.id]
  if (on !== 'target') return [candidates[0]!.id]
  // With no foe in sight nobody is picked, so that a stray Enter never strikes a friend or gives a hidden foe away.
  const foes = candidates.filter((other) => isFoe(actor, other))
  const foe = foes.find(({ id }) => lastTargets.includes(id)) ?? foes.find(({ hidden }) => !(hidden && actor.friendly))
  return foe ? [foe.id] : []
}
