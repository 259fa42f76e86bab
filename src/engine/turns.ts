import { phraseOf } from '../dsl/value'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { moveClock } from './clock'
import { forbidding, skipsTurns } from './features'
import { countOff, reach } from './moments'
import type { Play } from './play'
import type { Combatant, Encounter } from './world'

/** Where anyone may go next, the whole round is one turn. */
const EVERYONE = '*'

const encounterOf = (play: Play): Encounter => play.world.encounter ?? refuse(messages.noEncounter)

const combatantOf = (play: Play, who: string): Combatant =>
  encounterOf(play).combatants.get(who) ?? refuse(messages.notInEncounter(play.who(who).name))

/** A round is a series of turns, each belonging to one combatant, one side or everyone. This is the one that `who` acts in. */
export function turnOf(play: Play, who: string): string {
  const { order } = play.ruleset.turns
  return order === 'fixed' ? who : order === 'sides' ? play.draft.character(who).side : EVERYONE
}

export function turnsInRound(play: Play): string[] {
  const { order } = play.ruleset.turns
  return order === 'fixed' ? encounterOf(play).order : order === 'sides' ? [...play.ruleset.sides.keys()] : [EVERYONE]
}

export function combatantsIn(play: Play, turn: string | null): string[] {
  const { order, combatants } = encounterOf(play)
  if (play.ruleset.turns.order === 'fixed') return turn !== null && combatants.has(turn) ? [turn] : []
  return order.filter((who) => turnOf(play, who) === turn)
}

const hasEnded = (play: Play, who: string): boolean => combatantOf(play, who).endedIn === encounterOf(play).round

/** False too for somebody who is not in the encounter. */
export const hasTurnLeft = (play: Play, who: string): boolean =>
  encounterOf(play).combatants.has(who) && !hasEnded(play, who)

/** Somebody who has only now gone over to the side in play has no turn in it. */
export function isInTurn(play: Play, who: string): boolean {
  const { turn, round } = encounterOf(play)
  return turnOf(play, who) === turn && hasTurnLeft(play, who) && combatantOf(play, who).startedIn === round
}

/** Those whose turn it is, who have not ended it and are able to act. */
export function yetToAct(play: Play): string[] {
  const { encounter } = play.world
  return encounter
    ? combatantsIn(play, encounter.turn).filter((who) => isInTurn(play, who) && !forbidding(play, who, 'act'))
    : []
}

/** The first of `yetToAct`. */
export function nextToAct(play: Play): string | undefined {
  for (const who of combatantsIn(play, encounterOf(play).turn))
    if (isInTurn(play, who) && !forbidding(play, who, 'act')) return who
  return undefined
}

export const budgetOf = (play: Play, who: string): number =>
  play.ruleset.turns.actions ? (play.call(play.ruleset.turns.actions, [who]) as number) : 0

/** Does nothing to one whose turn has started this round already. */
export function startTurnOf(play: Play, who: string): void {
  const { round } = encounterOf(play)
  // A rule may have sent them away since their turn was due.
  if ((encounterOf(play).combatants.get(who)?.startedIn ?? round) === round) return
  play.draft.editEncounter().combatants.get(who)!.startedIn = round
  reach(play, 'turnStart', who)
  play.change((each) => {
    const combatant = each.draft.editEncounter().combatants.get(who)
    if (combatant) combatant.actionsLeft = budgetOf(each, who)
  })
}

export function endTurnOf(play: Play, who: string): void {
  const { round } = encounterOf(play)
  if (!hasTurnLeft(play, who) || combatantOf(play, who).startedIn !== round) return
  play.draft.editEncounter().combatants.get(who)!.endedIn = round
  reach(play, 'turnEnd', who)
}

function announceTurn(play: Play, turn: string): void {
  const plays = (who: string): boolean => !skipsTurns(play, who) && !hasEnded(play, who)
  if (turn === EVERYONE || !play.inSight(combatantsIn(play, turn)).some(plays)) return
  const phrase =
    play.ruleset.turns.order === 'fixed'
      ? logMessages.turnOf(play.who(turn))
      : phraseOf(logMessages.turnOfSide(play.ruleset.sides.get(turn)!.label))
  play.record({ kind: 'heading', scale: 'turn', phrase })
}

function startTurn(play: Play, turn: string): void {
  play.draft.editEncounter().turn = turn
  if (play.log) play.change((each) => announceTurn(each, turn))
  for (const who of combatantsIn(play, turn)) startTurnOf(play, who)
}

/** One of `rolled` whose initiative somebody takes: of their side and template, or with none, named like them but for a number. */
function sharingWith(play: Play, who: string, rolled: string[]): string | undefined {
  const { shared } = play.ruleset.turns
  if (!shared || !play.call(shared, [who])) return undefined
  const kindOf = (one: string): string => {
    const { side, template, name } = play.draft.character(one)
    return `${side} ${template ?? name.replace(/ \d+$/, '')}`
  }
  // A roll that is missing from the players' log would tell them of somebody hidden.
  return rolled.find((other) => kindOf(other) === kindOf(who) && play.isOutOfSight(other) === play.isOutOfSight(who))
}

export function initiativeOf(play: Play, who: string, rolled = encounterOf(play).order): number {
  const { initiative } = play.ruleset.turns
  const leader = sharingWith(play, who, rolled)
  if (leader !== undefined) return combatantOf(play, leader).initiative
  return initiative ? (play.runRule(initiative, [who]) as number) : 0
}

/** Above 0 if the first initiative goes before the second. */
export const ahead = ({ ruleset }: Play, one: number, other: number): number =>
  ruleset.turns.lowestFirst ? other - one : one - other

export function startRound(play: Play): void {
  const encounter = play.draft.editEncounter()
  encounter.round++
  encounter.turn = null
  play.record({ kind: 'heading', scale: 'round', phrase: phraseOf(logMessages.round(encounter.round)) })
  reach(play, 'roundStart')
  if (!play.ruleset.turns.eachRound) return
  const cast = [...encounterOf(play).order]
  for (const [place, who] of cast.entries()) {
    const initiative = initiativeOf(play, who, cast.slice(0, place))
    Object.assign(play.draft.editEncounter().combatants.get(who) ?? {}, { initiative })
  }
  const { order, combatants } = play.draft.editEncounter()
  order.sort((a, b) => ahead(play, combatants.get(b)!.initiative, combatants.get(a)!.initiative))
}

function endRound(play: Play): void {
  // Somebody who changed sides or places may have started a turn that never came to its end.
  for (const who of [...encounterOf(play).order]) {
    if (encounterOf(play).combatants.get(who)?.startedIn === encounterOf(play).round) endTurnOf(play, who)
    else for (const moment of ['turnStart', 'turnEnd'] as const) countOff(play, moment, who)
  }
  reach(play, 'roundEnd')
  reach(play, 'quietRound')
  moveClock(play, play.world.clock + play.ruleset.turns.roundSeconds)
}

/** In a fixed order it is the first whose turn has not ended this round, so reordering neither skips nor repeats anybody. */
function nextInRound(play: Play): string | undefined {
  const { turn, round } = encounterOf(play)
  const turns = turnsInRound(play)
  if (play.ruleset.turns.order === 'fixed') return turns.find((who) => combatantOf(play, who).endedIn < round)
  return turns[turn === null ? 0 : turns.indexOf(turn) + 1]
}

export const advance = (play: Play): void => play.openly(() => findNextTurn(play))

/**
 * Goes on to the next turn in which somebody can act. Those who cannot still have their turn's triggers on the way.
 * If nobody at all can act, it stops after one time round, so that the GM sees each round go by.
 */
function findNextTurn(play: Play): void {
  const { length } = turnsInRound(play)
  // After a change of places, the next who can act may be up to two rounds' worth of turns away.
  const someoneCan = (): boolean => encounterOf(play).order.some((who) => !forbidding(play, who, 'act'))
  for (let taken = 0; taken < length || (taken < 2 * length && someoneCan()); taken++) {
    for (const who of combatantsIn(play, encounterOf(play).turn)) endTurnOf(play, who)
    if (nextInRound(play) === undefined) {
      endRound(play)
      startRound(play)
    }
    const next = nextInRound(play)
    if (next === undefined) return
    startTurn(play, next)
    endGivenUpTurn(play)
    if (nextToAct(play) !== undefined) return
  }
}

function endGivenUpTurn(play: Play): void {
  const { givenUp } = encounterOf(play)
  if (givenUp === undefined) return
  delete play.draft.editEncounter().givenUp
  endTurnOf(play, givenUp)
}

/** Moves play on, after a rule that has ended the turn or sent away whoever had it. */
export function settleTurn(play: Play): void {
  if (play.world.encounter?.givenUp === undefined) return
  play.openly(() => {
    endGivenUpTurn(play)
    if (yetToAct(play).length === 0) findNextTurn(play)
  })
}

/** Ends one combatant's turn, or the whole current turn. Play moves on when nobody is left to act in it. */
export function endTurn(play: Play, who: string | null): void {
  if (who !== null) {
    if (!isInTurn(play, who)) refuse(messages.notTheirTurn(play.who(who).name))
    endTurnOf(play, who)
    if (yetToAct(play).length > 0) return play.record({ kind: 'say', phrase: logMessages.endsTurn(play.who(who)) })
  }
  advance(play)
}
