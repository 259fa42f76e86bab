import type { CardView } from '../../knowledge/card'

type Foldable = Pick<CardView, 'name' | 'friendly' | 'state' | 'turn'> & {
  bars: { value: number | null; grave: boolean }[]
  conditions: { label: string }[]
  health?: string | null
}

/** One card, or several that are drawn as one. */
export interface CardGroup<Card> {
  /** Null for the fallen, who may be of any kind. */
  stem: string | null
  cards: Card[]
}

/** So many cards are in sight without folding those that are alike. */
const IN_SIGHT = 12

export const isFallen = ({ friendly, state, bars: [bar] }: Foldable): boolean =>
  !friendly && (state === 'out' || (state === 'unable' && bar?.value === 0 && !bar.grave))

const stemOf = ({ name }: Foldable): string => name.replace(/ \d+$/, '')

const looksOf = (card: Foldable): string =>
  JSON.stringify([
    stemOf(card),
    card.state,
    card.turn,
    card.health,
    card.bars.map(({ value }) => value),
    card.conditions.map(({ label }) => label),
  ])

/** Fallen foes go last, as one. In a crowd of `total`, so do neighbours who are alike. Those that `stay` are never folded. */
export function cardGroups<Card extends Foldable>(
  cards: Card[],
  total: number,
  stay: (card: Card) => boolean,
): CardGroup<Card>[] {
  // One who is only down may get up, and so stays in sight while there is room.
  const fallen = cards.filter((card) => isFallen(card) && !stay(card) && (card.state === 'out' || total > IN_SIGHT))
  const folds: CardGroup<Card>[] = []
  for (const card of fallen.length > 1 ? cards.filter((one) => !fallen.includes(one)) : cards) {
    const [last] = folds.at(-1)?.cards ?? []
    const isAlike =
      last && total > IN_SIGHT && !card.friendly && !stay(card) && !stay(last) && looksOf(last) === looksOf(card)
    if (isAlike) folds.at(-1)!.cards.push(card)
    else folds.push({ stem: stemOf(card), cards: [card] })
  }
  return fallen.length > 1 ? [...folds, { stem: null, cards: fallen }] : folds
}
