import { LIMITS } from '../dsl/limits'
import { phraseOf } from '../dsl/value'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { removeMark } from './marks'
import { reach } from './moments'
import type { Play } from './play'
import { allCharacters } from './roster'
import { refill } from './stats'
import {
  advance,
  ahead,
  budgetOf,
  hasTurnLeft,
  initiativeOf,
  isInTurn,
  startRound,
  startTurnOf,
  turnOf,
  turnsInRound,
} from './turns'
import type { Ending } from './world'

/** Takes a place by initiative, after those with as much. Nothing is rolled for somebody who cannot join. */
export function enrol(play: Play, who: string, given?: number): void {
  const enrolled = play.draft.editEncounter().combatants
  if (play.draft.character(who).gone) refuse(messages.noCharacter)
  if (enrolled.has(who)) refuse(messages.alreadyIn(play.who(who).name))
  if (enrolled.size >= LIMITS.combatants) refuse(messages.tooManyCombatants(LIMITS.combatants))
  const initiative = given ?? initiativeOf(play, who)
  play.draft.editEncounter().combatants.set(who, { initiative, actionsLeft: 0, startedIn: 0, endedIn: 0 })
  placeByInitiative(play, who)
}

export function placeByInitiative(play: Play, who: string): void {
  const { order, combatants } = play.draft.editEncounter()
  const { initiative } = combatants.get(who)!
  order.splice(
    order.findLastIndex((other) => ahead(play, combatants.get(other)!.initiative, initiative) >= 0) + 1,
    0,
    who,
  )
}

/** Somebody whose place in the order, or whose side's turn, has gone by waits for the next round. */
export function passOverIfLate(play: Play, who: string): void {
  const { combatants, round, turn } = play.draft.editEncounter()
  const turns = turnsInRound(play)
  if (turns.indexOf(turnOf(play, who)) < turns.indexOf(turn!))
    Object.assign(combatants.get(who)!, { startedIn: round, endedIn: round })
}

function open(play: Play, cast: string[]): void {
  if (play.world.encounter) refuse(messages.encounterRunning)
  if (cast.length === 0) refuse(messages.nobodyToFight)
  play.world.encounter = { round: 0, order: [], combatants: new Map(), turn: null }
}

/** Has a side go before the others, from where the round has just begun. */
function putFirst(play: Play, side: string): void {
  const encounter = play.draft.editEncounter()
  const isOf = (who: string): number => Number(play.draft.character(who).side === side)
  encounter.order.sort((a, b) => isOf(b) - isOf(a))
  const turns = turnsInRound(play)
  if (play.ruleset.turns.order === 'sides') encounter.turn = turns[turns.indexOf(side) - 1] ?? null
}

export function startEncounter(
  play: Play,
  cast: string[],
  { initiative, first }: { initiative?: ReadonlyMap<string, number>; first?: string | undefined } = {},
): void {
  open(play, cast)
  play.record({ kind: 'heading', scale: 'encounter', phrase: phraseOf(logMessages.encounterStarts) })
  // Where the order is worked out each round, the first round does it.
  const { eachRound } = play.ruleset.turns
  const given = cast.filter((who) => initiative?.has(who))
  for (const who of given) enrol(play, who, initiative!.get(who))
  for (const who of cast) if (!given.includes(who)) enrol(play, who, eachRound ? 0 : undefined)
  reach(play, 'encounterStart')
  startRound(play)
  if (first !== undefined) putFirst(play, first)
  advance(play)
}

/** A fresh encounter in the middle of `actor`'s turn, in the order given. Nothing is rolled and no trigger fires. */
export function stageEncounter(play: Play, cast: string[], actor: string): void {
  open(play, cast)
  for (const who of cast) enrol(play, who, 0)
  const encounter = play.draft.editEncounter()
  Object.assign(encounter, { round: 1, turn: turnOf(play, actor) })
  for (const [who, combatant] of encounter.combatants) {
    combatant.actionsLeft = budgetOf(play, who)
    if (turnOf(play, who) === encounter.turn) combatant.startedIn = 1
    else passOverIfLate(play, who)
  }
}

export function join(play: Play, ...newcomers: string[]): void {
  play.record({ kind: 'arrival', newcomers: newcomers.map((who) => play.who(who)), fighting: true })
  for (const who of newcomers) takePlace(play, who)
}

function takePlace(play: Play, who: string): void {
  enrol(play, who)
  const { turn } = play.world.encounter!
  if (turn === null) advance(play)
  else if (turnOf(play, who) === turn) startTurnOf(play, who)
  else passOverIfLate(play, who)
}

/** Conditions counted in turns or rounds that will no longer come go on by the clock, or end if this was their last. */
function releaseEndings(play: Play, isLost: (ending: Ending & { by: 'moment' }) => boolean, endLast: boolean): void {
  for (const who of allCharacters(play.world))
    for (const [key, { ending }] of new Map(play.marksOf(who))) {
      if (ending?.by !== 'moment' || !isLost(ending)) continue
      play.change((each, triggered) => {
        const held = each.draft.character(who).marks.get(key)
        if (held?.ending?.by !== 'moment' || !isLost(held.ending)) return
        const at = each.world.clock + held.ending.left * each.ruleset.turns.roundSeconds
        if (endLast && held.ending.left <= 1) removeMark(each, who, key, triggered, 'expiry')
        else each.draft.edit(who).marks.set(key, { ...held, ending: { by: 'clock', at } })
      })
    }
}

export const refillBudgets = (play: Play, who: string): void =>
  refill(
    play,
    who,
    [...play.ruleset.stats.values()].filter(({ budget }) => budget),
  )

/** Takes somebody out of the order. What waited for their turns goes on by the clock. */
export function withdraw(play: Play, who: string): void {
  const { order, combatants } = play.draft.editEncounter()
  order.splice(order.indexOf(who), 1)
  combatants.delete(who)
  releaseEndings(play, ({ of, moment }) => of === who && moment.startsWith('turn'), false)
}

export function leave(play: Play, who: string): void {
  if (!play.world.encounter?.combatants.has(who)) refuse(messages.notInEncounter(play.who(who).name))
  play.record({ kind: 'say', phrase: logMessages.leaves(play.who(who)) })
  play.change((each) => refillBudgets(each, who))
  const acting = play.world.encounter.turn === who && play.ruleset.turns.order === 'fixed'
  withdraw(play, who)
  if (!acting) return
  play.draft.editEncounter().turn = null
  advance(play)
}

/** The turn stays with whoever has it, and nobody gets a second one this round. */
export function reorder(play: Play, who: string, place: number): void {
  const { order } = play.draft.editEncounter()
  const from = order.indexOf(who)
  if (from < 0) refuse(messages.notInEncounter(play.who(who).name))
  const to = Math.max(0, Math.min(order.length - 1, place))
  if (to === from) return
  order.splice(to, 0, ...order.splice(from, 1))
  play.change((each) => {
    const number = each.inSight(each.world.encounter!.order).indexOf(who) + 1
    if (number > 0) each.record({ kind: 'say', phrase: logMessages.moves(each.who(who), number) })
  })
}

/** The acting combatant waits until after somebody later, and keeps that place. Their turn goes on from where it was. */
export function delay(play: Play, who: string, after: string): void {
  if (play.ruleset.turns.order !== 'fixed' || !isInTurn(play, who)) refuse(messages.notTheirTurn(play.who(who).name))
  const encounter = play.draft.editEncounter()
  const { order } = encounter
  if (after === who || !hasTurnLeft(play, after)) refuse(messages.alreadyActed(play.who(after).name))
  order.splice(order.indexOf(who), 1)
  order.splice(order.indexOf(after) + 1, 0, who)
  play.record({ kind: 'say', phrase: logMessages.delays(play.who(who)) })
  encounter.turn = null
  advance(play)
}

export function endEncounter(play: Play): void {
  if (!play.world.encounter) refuse(messages.noEncounter)
  play.record({ kind: 'heading', scale: 'encounter', phrase: phraseOf(logMessages.encounterEnds) })
  reach(play, 'encounterEnd')
  play.world.encounter = null
  releaseEndings(play, ({ moment }) => /^(turn|round)/.test(moment), true)
}
