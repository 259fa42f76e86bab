import { logMessages } from '../messages/log'
import { enrol, passOverIfLate, placeByInitiative, refillBudgets, withdraw } from './encounter'
import { isBroughtIn } from './newcomers'
import type { Play } from './play'
import { budgetOf, hasTurnLeft, isInTurn, turnOf } from './turns'

// What rules do to the order. A rule is running, so none of it moves the turn on or sets off a trigger.

/** A newcomer whose side is in play can act at once. */
export function enrolNewcomer(play: Play, who: string, initiative: number): void {
  enrol(play, who, initiative)
  const { turn, round, combatants } = play.draft.editEncounter()
  if (turnOf(play, who) === turn)
    Object.assign(combatants.get(who)!, { startedIn: round, actionsLeft: budgetOf(play, who) })
  else if (turn !== null) passOverIfLate(play, who)
}

export function giveUpTurn(play: Play, who: string): void {
  if (play.world.encounter && isInTurn(play, who)) play.draft.editEncounter().givenUp = who
}

/** Out of the encounter; and one whom rules brought in, out of the campaign too. */
export function sendAway(play: Play, who: string): void {
  const isFighting = play.world.encounter?.combatants.has(who)
  if (play.draft.character(who).gone || (!isFighting && !isBroughtIn(who))) return
  play.record({ kind: 'say', phrase: (isFighting ? logMessages.leaves : logMessages.removed)(play.who(who)) })
  if (isFighting) {
    giveUpTurn(play, who)
    refillBudgets(play, who)
    withdraw(play, who)
  }
  if (isBroughtIn(who)) play.draft.edit(who).gone = true
}

/** Somebody who has had their turn goes first, or last, in the next round. */
export function moveInOrder(play: Play, who: string, to: 'next' | 'last'): void {
  if (!play.world.encounter?.combatants.has(who)) return
  const { order, turn } = play.draft.editEncounter()
  if (turn === who && to === 'next') return
  order.splice(order.indexOf(who), 1)
  const next = hasTurnLeft(play, who) ? order.indexOf(turn ?? '') + 1 : 0
  order.splice(to === 'last' ? order.length : next, 0, who)
  play.record({ kind: 'say', phrase: (to === 'last' ? logMessages.goesLast : logMessages.goesNext)(play.who(who)) })
}

export function setInitiative(play: Play, who: string, initiative: number): void {
  if (!play.world.encounter?.combatants.has(who)) return
  const { order, combatants } = play.draft.editEncounter()
  const combatant = combatants.get(who)!
  const before = combatant.initiative
  if (before === initiative) return
  combatant.initiative = initiative
  order.splice(order.indexOf(who), 1)
  placeByInitiative(play, who)
  play.record({ kind: 'change', who: play.who(who), label: logMessages.initiative, before, after: initiative })
}

export function setActionsLeft(play: Play, who: string, actions: number): void {
  if (play.world.encounter?.combatants.has(who))
    play.draft.editEncounter().combatants.get(who)!.actionsLeft = Math.max(0, actions)
}
