import { SCENE } from '../../../dsl/types'
import { cardsLeft } from '../../../engine/decks'
import { describeStored } from '../../../engine/display'
import type { World } from '../../../engine/world'
import { logMessages } from '../../../messages/log'
import { oddsMessages as messages } from '../../../messages/odds'
import { verbatim, type Localised } from '../../../messages/text'
import { countsOf, fresh, itemChanges, plain, type OddsChange, type Incident, type BeforeAndAfter } from './changes'

function thingChanges(worlds: BeforeAndAfter): OddsChange[] {
  const { was, is } = worlds
  const decks = [...was.ruleset.decks.values()].flatMap((deck) => {
    const [now, left] = [cardsLeft(was, deck).length, cardsLeft(is, deck).length]
    const label = messages.cardsLeft(deck.label)
    return left === now ? [] : { id: deck.id, label, now, by: left - now, grave: false, minor: true }
  })
  return [...itemChanges(worlds, SCENE, was.world.things, is.world.things), ...decks]
}

function arrivals({ was, is }: BeforeAndAfter): OddsChange[] {
  const newcomers = fresh(is.world.characters, was.world.characters).filter(({ gone }) => !gone)
  return [...countsOf(newcomers.map(({ template, side }) => `${template} ${side}`))].map(([key, count]) => {
    const [who, side] = (['template', 'side'] as const).map((kind, place) =>
      describeStored(is.ruleset, { kind }, key.split(' ')[place]!),
    )
    return plain(`${key} ×${count}`, messages.arrives(count > 1 ? messages.copies(who!, count) : who!, side!))
  })
}

/** Among those who are in the order before and after. */
function reordering({ was, is }: BeforeAndAfter): Incident[] {
  const [one, other] = [was.world.encounter!, is.world.encounter!]
  const before = one.order.filter((who) => other.combatants.has(who))
  const after = other.order.filter((who) => one.combatants.has(who))
  const first = before.findIndex((who, place) => who !== after[place])
  const last = before.findLastIndex((who, place) => who !== after[place])
  if (first < 0) return []
  const broadly = plain('order', messages.reordered)
  const [early, late] = [before[first]!, before[last]!]
  const explains = (who: string): boolean =>
    before.filter((id) => id !== who).join() === after.filter((id) => id !== who).join()
  const [earlyName, lateName] = [is.who(early).name, is.who(late).name]
  if (explains(late)) return [plain(`${late} before ${early}`, messages.goesBefore(lateName, earlyName), broadly)]
  return [explains(early) ? plain(`${early} after ${late}`, messages.goesAfter(earlyName, lateName), broadly) : broadly]
}

function turnChanges(worlds: BeforeAndAfter): OddsChange[] {
  const { was, is } = worlds
  const [before, after] = [was.world.encounter, is.world.encounter]
  if (!before || !after) return []
  const { turn, round } = after
  const name = is.world.characters.get(turn ?? '')?.name
  const whose: Localised | undefined = name === undefined ? is.ruleset.sides.get(turn ?? '')?.label : verbatim(name)
  return [
    ...reordering(worlds),
    ...(whose && turn !== before.turn
      ? [plain(`turn ${turn}`, messages.turnPasses(whose), plain('turn', messages.turnEnds))]
      : []),
    ...(round > before.round ? [plain('round', messages.newRound)] : []),
  ]
}

/** Every part of a world is here, so that a new one cannot go untold. Sheets are told one by one. */
export const SCENE_PARTS: Record<keyof World, ((worlds: BeforeAndAfter) => OddsChange[]) | null> = {
  things: thingChanges,
  made: arrivals,
  encounter: turnChanges,
  characters: null,
  // Time passes only with the rounds, and options are the GM's alone.
  clock: null,
  options: null,
}

/** Of somebody's place in the encounter. */
export function combatantChanges({ was, is }: BeforeAndAfter, who: string): OddsChange[] {
  const [before, after] = [was.world.encounter, is.world.encounter]
  const [old, now] = [before?.combatants.get(who), after?.combatants.get(who)]
  if (!old || !after) return []
  if (!now) return is.world.characters.get(who)!.gone ? [] : [plain('leaves', messages.leavesEncounter)]
  const shift = (id: 'initiative' | 'actionsLeft', label: Localised): OddsChange[] =>
    old[id] === now[id] ? [] : [{ id: `@${id}`, label, now: old[id], by: now[id] - old[id], grave: false, minor: true }]
  return [
    ...shift('initiative', logMessages.initiative),
    ...(now.startedIn === old.startedIn ? shift('actionsLeft', messages.actions) : []),
    ...(now.endedIn > old.endedIn && after.turn === before!.turn ? [plain('@turn', messages.turnEnds)] : []),
  ]
}
