import type { Ruleset } from '../../dsl/ruleset'
import { Play } from '../../engine/play'
import { budgetOf, hasTurnLeft, startTurnOf, turnOf, turnsInRound, yetToAct } from '../../engine/turns'
import type { World } from '../../engine/world'
import { attempt } from '../../messages/outcome'

function rollForOrder(play: Play): void {
  const { initiative, lowestFirst } = play.ruleset.turns
  const { order, combatants } = play.draft.editEncounter()
  if (!initiative) return
  for (const who of order) combatants.get(who)!.initiative = play.call(initiative, [who]) as number
  order.sort((a, b) => (combatants.get(b)!.initiative - combatants.get(a)!.initiative) * (lowestFirst ? -1 : 1))
}

/** In a fixed order it stays with whoever had it. Otherwise it goes to the first side that has somebody left to act. */
function giveTurn(play: Play, acting: string | undefined): void {
  const encounter = play.draft.editEncounter()
  const left = encounter.order.filter((who) => hasTurnLeft(play, who))
  const turns = turnsInRound(play)
  const next = turns.find((turn) => left.some((who) => turnOf(play, who) === turn)) ?? turns.at(-1) ?? null
  encounter.turn = play.ruleset.turns.order === 'fixed' ? (acting ?? next) : next
  for (const who of left) if (turnOf(play, who) === encounter.turn) startTurnOf(play, who)
}

/** Carries a fight on under other rules. Nobody loses this round's turn or gets a second, and what was spent stays spent. */
export function refitEncounter(play: Play, before: Ruleset, earlier: World): void {
  if (!earlier.encounter) return
  const old = new Play(before, earlier)
  const { order } = play.ruleset.turns
  const { round, combatants } = play.draft.editEncounter()
  for (const [who, combatant] of combatants) {
    if (combatant.startedIn !== round || combatant.endedIn === round) continue
    // The new rules may be the very mending of a formula that failed.
    const had = attempt(() => budgetOf(old, who))
    const spent = had.ok ? had.value - combatant.actionsLeft : 0
    const budget = budgetOf(play, who)
    if (!had.ok || budget !== had.value) combatant.actionsLeft = Math.max(0, budget - spent)
  }
  const sidesMoved =
    [...before.sides.keys()].join() !== [...play.ruleset.sides.keys()].join() ||
    [...combatants.keys()].some((who) => old.draft.character(who).side !== play.draft.character(who).side)
  if (order === before.turns.order && !(order === 'sides' && sidesMoved)) return
  if (order === 'fixed') rollForOrder(play)
  giveTurn(play, yetToAct(old)[0])
}
