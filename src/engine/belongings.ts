import { withinLimit } from '../dsl/dice/dice'
import { LIMITS } from '../dsl/limits'
import { isCounted, OWN_KINDS } from '../dsl/own-kinds'
import type { Ruleset } from '../dsl/ruleset'
import { SCENE } from '../dsl/types'
import { plainItem, type Item, type Phrase } from '../dsl/value'
import { belongingMessages as messages } from '../messages/belongings'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { playMessages } from '../messages/play'
import { fold } from '../messages/suggestion'
import { verbatim, type Localised } from '../messages/text'
import { dropItem, giveItem, handleOf, nameOfItem, thingOf } from './items'
import type { Play } from './play'

/** Who has something: a character, or with `SCENE` the party's stash. Null is the rest of the world. */
export type Hands = string | null

/** The stash lies on the scene: it is all there that is neither a deck nor a thing of the scene's own. */
export const isStashed = (ruleset: Ruleset, { kind }: Item): boolean =>
  isCounted(kind) || (ruleset.kinds.has(kind) && !thingOf(ruleset, { kind }))

export const amountOf = ({ values }: Item): number => values.get('amount') as number

/** A pile is known by its name, so every reader's world has it under one key. Money has none. */
const keyOfPile = (name: string | null): string =>
  name === null ? OWN_KINDS.money : `${OWN_KINDS.goods}#${fold(name)}`

function tell(play: Play, from: Hands, to: Hands, what: Localised): void {
  const named = (hands: Hands): Parameters<typeof logMessages.handsOver>[0] =>
    hands === null ? null : hands === SCENE ? messages.stash : play.who(hands)
  const phrase: Phrase = logMessages.handsOver(named(from), named(to), what)
  play.record({ kind: 'say', phrase })
}

function addToPile(play: Play, hands: string, pile: Item, by: number): void {
  const items = play.draft.editItems(hands)
  const key = keyOfPile(pile.name)
  const had = items.get(key)
  const amount = withinLimit((had ? amountOf(had) : 0) + by)
  // Somebody may have more than the players know of.
  if (amount < 0 && !play.isBelief) {
    const owner = hands === SCENE ? messages.stash : verbatim(play.who(hands).name)
    refuse(messages.hasOnly(owner, nameOfItem(play.ruleset, pile), amount - by))
  }
  if (!had && items.size >= LIMITS.possessions) refuse(playMessages.tooManyThings(LIMITS.possessions))
  if (amount <= 0) items.delete(key)
  else items.set(key, { ...(had ?? pile), values: new Map([['amount', amount]]) })
}

/** Moves plain things, or with no name money. */
export function moveGoods(play: Play, from: Hands, to: Hands, name: string | null, count: number): void {
  const known = [from, to].map((hands) => hands && play.draft.items(hands).get(keyOfPile(name))).find(Boolean)
  const pile = known || { ...plainItem(name === null ? OWN_KINDS.money : OWN_KINDS.goods), name }
  if (from !== null) addToPile(play, from, pile, -count)
  if (to !== null) addToPile(play, to, pile, count)
  const title = nameOfItem(play.ruleset, pile)
  tell(play, from, to, name === null ? messages.money(count) : messages.pile(title, count))
}

/** Moves one of the game's own items, as it is. */
export function moveItem(play: Play, from: string, to: Hands, key: string): void {
  const handle = handleOf(play, from, key)
  if (to === SCENE && !isStashed(play.ruleset, handle.item)) refuse(messages.notStashed)
  const start = play.log?.length ?? 0
  dropItem(play, from, handle)
  if (to !== null) giveItem(play, to, handle.item)
  // One line says it all, in place of a loss and a gain.
  const rest = play.log?.slice(start).filter(({ kind }) => kind !== 'item') ?? []
  while ((play.log?.length ?? 0) > start) play.retract()
  tell(play, from, to, nameOfItem(play.ruleset, handle.item))
  for (const { audience, ...happened } of rest) play.record(happened, audience)
}
