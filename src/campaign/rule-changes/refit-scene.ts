import { SCENE, type Deck } from '../../dsl/types'
import { plainItem, type Item } from '../../dsl/value'
import type { Kept, KeptByCampaign, World } from '../../engine/world'
import { joinTexts } from '../../messages/text'
import { Moves } from './moves'
import { bareSheet, refit, type Refitted } from './refit'
import { followNamed } from './stored-values'

type Drawn = KeptByCampaign & { kind: 'drawn' }

export type KeptByScene = KeptByCampaign & { kind: 'item' | 'itemValue' | 'drawn' }

export const isOfScene = (thing: KeptByCampaign): thing is KeptByScene =>
  ['item', 'itemValue', 'drawn'].includes(thing.kind)

/** The things and decks under other rules, and what became of them. */
export interface RefittedScene {
  things: World['things']
  kept: KeptByScene[]
  setAside: KeptByScene[]
  returned: KeptByScene[]
  addresses: Refitted['addresses']
}

function drawnFrom(deck: Deck, stored: Item | undefined): Drawn[] {
  return [...deck.cards].flatMap(([card, { label, copies }]): Drawn | [] => {
    const count = copies - ((stored?.values.get(card) as number | undefined) ?? copies)
    return count > 0 ? { kind: 'drawn', id: deck.id, label: joinTexts([deck.label, label], ': '), card, count } : []
  })
}

/** What has been drawn stays drawn, so a deck that gains copies of a card has those to give. */
function takeOut(moves: Moves, scene: RefittedScene, { id, label, card: name, count }: Drawn): boolean {
  const was = moves.before.decks.get(id)
  const to = moves.follow({ sort: 'deck', id, label: was?.label ?? label }, ({ decks }) => decks.values())
  const deck = moves.after.decks.get(to ?? '')
  const card = deck && followNamed(moves, name, was && { kind: 'card', deck: was }, { kind: 'card', deck })
  if (!card || !deck.cards.has(card)) return false
  const values = new Map(scene.things.get(deck.id)?.values)
  const left = (values.get(card) as number | undefined) ?? deck.cards.get(card)!.copies
  if (values.size === 0)
    scene.addresses.push([
      ['items', id],
      ['items', deck.id],
    ])
  scene.things.set(deck.id, { ...plainItem(deck.id), values: values.set(card, Math.max(0, left - count)) })
  return true
}

/** The scene holds things as a character holds items, so they are carried over in the same way. */
export function refitScene(moves: Moves, things: World['things'], keptBefore: KeptByScene[] = []): RefittedScene {
  const { decks } = moves.before
  const { character, setAside, returned, addresses } = refit(moves, {
    ...bareSheet(SCENE),
    items: new Map([...things].filter(([key]) => !decks.has(key))),
    kept: keptBefore.filter((thing) => thing.kind !== 'drawn'),
  })
  const own = (list: Kept[] = []): KeptByScene[] => [...list] as KeptByScene[]
  const scene: RefittedScene = {
    ...{ things: character.items, addresses },
    ...{ kept: own(character.kept), setAside: own(setAside), returned: own(returned) },
  }
  for (const drawn of [...decks.values()].flatMap((deck) => drawnFrom(deck, things.get(deck.id))))
    if (!takeOut(moves, scene, drawn)) for (const list of [scene.kept, scene.setAside]) list.push(drawn)
  for (const drawn of keptBefore.filter((thing) => thing.kind === 'drawn'))
    (takeOut(moves, scene, drawn) ? scene.returned : scene.kept).push(drawn)
  return scene
}
