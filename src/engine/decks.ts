import type { Dice } from '../dsl/dice/dice'
import { makePool } from '../dsl/dice/pool'
import type { Ruleset, SheetField } from '../dsl/ruleset'
import { listOf, SCENE, type Deck, type DeckCard, type Type } from '../dsl/types'
import { listStored, phraseOf, plainItem, storedList } from '../dsl/value'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { storedField, storeField } from './characters'
import { describeStored } from './display'
import type { Play } from './play'
import { allCharacters } from './roster'

/** How many copies of a card are left. A deck has no order: each draw is a question, as a roll is. */
function counterOf({ world }: Play, deck: Deck): (id: string, card: DeckCard) => number {
  const stored = world.things.get(deck.id)?.values
  return (id, { copies }) => Math.min(copies, (stored?.get(id) as number | undefined) ?? copies)
}

function store(play: Play, deck: Deck, countOf: (id: string, card: DeckCard) => number): void {
  const values = new Map<string, number>()
  deck.cards.forEach((card, id) => {
    if (countOf(id, card) < card.copies) values.set(id, countOf(id, card))
  })
  if (values.size > 0) play.draft.editItems(SCENE).set(deck.id, { ...plainItem(deck.id), values })
  else play.draft.editItems(SCENE).delete(deck.id)
}

export function cardsLeft(play: Play, deck: Deck): string[] {
  play.spend(deck.cards.size)
  const [countOf, left] = [counterOf(play, deck), [] as string[]]
  deck.cards.forEach((card, id) => {
    for (let copy = countOf(id, card); copy > 0; copy--) left.push(id)
  })
  return left
}

/** The cards that are left, as a die to draw one with. */
export function deckDie(play: Play, deck: Deck): Dice {
  const faces = cardsLeft(play, deck).map((id) => deck.cards.get(id)!.face)
  return faces.length > 0
    ? makePool(1, { text: `(${deck.id})`, shows: 'cards', faces })
    : refuse(messages.noCardsLeft(deck.label))
}

/** A `count` of -1 puts it back. */
export function takeCard(play: Play, deck: Deck, id: string, count = 1): void {
  const countOf = counterOf(play, deck)
  store(play, deck, (one, card) => Math.max(0, countOf(one, card) - (one === id ? count : 0)))
}

/** The deck whose cards a value of this type holds. */
export const deckOf = (type: Type | undefined): Deck | null =>
  type?.kind === 'list' ? deckOf(type.of) : type?.kind === 'card' ? type.deck : null

/** The fields of a sheet that hold cards of this deck. */
const handsOf = ({ fields }: Ruleset, deck: Deck): SheetField[] =>
  [...fields.values()].filter(({ type }) => deckOf(type) === deck)

/** Takes the cards that a newcomer holds out of their decks, so that nobody draws them too. */
export function takeHeldCards(play: Play, who: string): void {
  for (const deck of play.ruleset.decks.values())
    for (const hand of handsOf(play.ruleset, deck))
      for (const id of listStored(storedField(play, who, hand.id))) takeCard(play, deck, id)
}

/** Puts back every card that nobody holds, or has just `drawn`. */
export function shuffle(play: Play, deck: Deck, onlyIfEmpty = false, drawn: string[] = []): void {
  if (onlyIfEmpty && cardsLeft(play, deck).length > 0) return
  const counts = new Map([...deck.cards].map(([id, { copies }]) => [id, copies]))
  const held = handsOf(play.ruleset, deck).flatMap((hand) =>
    allCharacters(play.world).flatMap((who) => listStored(storedField(play, who, hand.id))),
  )
  for (const id of [...held, ...drawn]) if (counts.get(id)) counts.set(id, counts.get(id)! - 1)
  store(play, deck, (id) => counts.get(id)!)
  play.record({ kind: 'say', phrase: phraseOf(logMessages.shuffled(deck.label)) })
}

/** Shows cards to all, and takes them from wherever their player holds them. */
export function playCards(play: Play, deck: Deck, who: string | null, cards: string | string[] | null): void {
  const ids = [cards ?? []].flat()
  if (ids.length === 0) return
  const titles = describeStored(play.ruleset, listOf({ kind: 'card', deck }), storedList(ids))
  play.record({ kind: 'say', phrase: logMessages.plays(who === null ? null : play.who(who), titles) })
  for (const id of who === null ? [] : ids) {
    const held = (hand: SheetField): string[] => listStored(storedField(play, who, hand.id))
    const hand = handsOf(play.ruleset, deck).find((one) => held(one).includes(id))
    if (!hand) continue
    const rest = held(hand).toSpliced(held(hand).indexOf(id), 1)
    storeField(play, who, hand.id, hand.type.kind === 'list' ? storedList(rest) : null, true)
  }
}
