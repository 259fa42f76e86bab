import { summariesFrom } from '../../dsl/compile/summary'
import { seededFaces } from '../../dsl/dice/random'
import type { Ruleset } from '../../dsl/ruleset'
import type { Moment } from '../../dsl/syntax/keywords'
import { allTriggers } from '../../engine/moments'
import { Play } from '../../engine/play'
import { allCharacters } from '../../engine/roster'
import { settle } from '../../engine/stats'
import { forecastMessages as messages } from '../../messages/forecast'
import { refuse } from '../../messages/outcome'
import { answersIn, AssumedAnswers } from '../optimiser/assumed-answers'
import { optimiserFor } from '../optimiser/optimiser'
import { Fight, isDown, LateRefusal, type Lineup } from './fight'
import { whatBoundsRead } from './fight-play'
import { plansFor, tacticsOf, type Plan } from './tactics'

/** Each batch has dice of its own, so a forecast comes out the same however its batches are shared among threads. */
export const FIGHTS_IN_BATCH = 50
export const MOST_FIGHTS = 1_000_000

/** Counts of fights. */
export interface Totals {
  fights: number
  /** By side. */
  wins: Map<string, number>
  nobodyLeft: number
  undecided: number
  /** Of the decided fights, by their length. */
  rounds: Map<number, number>
  /** By character. */
  falls: Map<string, number>
  deaths: Map<string, number>
  /** By side: in how many somebody of it died. */
  losses: Map<string, number>
}

export const noTotals = (): Totals => ({
  fights: 0,
  wins: new Map(),
  nobodyLeft: 0,
  undecided: 0,
  rounds: new Map(),
  falls: new Map(),
  deaths: new Map(),
  losses: new Map(),
})

const addTo = <Key>(counts: Map<Key, number>, key: Key, count: number): void =>
  void counts.set(key, (counts.get(key) ?? 0) + count)

export function addTotals(totals: Totals, more: Totals): void {
  for (const key of ['fights', 'nobodyLeft', 'undecided'] as const) totals[key] += more[key]
  for (const part of ['wins', 'falls', 'deaths', 'losses'] as const)
    for (const [key, count] of more[part]) addTo(totals[part], key, count)
  for (const [rounds, count] of more.rounds) addTo(totals.rounds, rounds, count)
}

export const disablingMarks = ({ marks }: Ruleset): Set<string> =>
  new Set([...marks.values()].filter(({ forbids }) => forbids.includes('act')).map(({ id }) => id))

/** Those of the cast who are not down to begin with. It refuses unless they have somebody to fight. */
export function contendersIn(ruleset: Ruleset, { world, cast }: Lineup): string[] {
  const disabling = disablingMarks(ruleset)
  const standing = cast.filter((who) => !isDown(world.characters.get(who)!, disabling))
  const sides = new Set(standing.map((who) => world.characters.get(who)!.side))
  return sides.size > 1 ? standing : refuse(messages.oneSide)
}

/** The questions that the tactics' actions, or any trigger, may ask. */
export function questionsInFight(ruleset: Ruleset): string[] {
  const inFight = (moment: Moment): boolean => !['encounterEnd', 'dayStart', 'quietRound'].includes(moment)
  const triggers = allTriggers(ruleset)
  return summariesFrom([
    ...tacticsOf(ruleset).map(({ action }) => ruleset.actions.get(action)!.body),
    ...triggers.filter(({ moment }) => inFight(moment)).map(({ routine }) => routine),
  ]).flatMap(({ asks }) => asks)
}

/** Gives a function that fights one batch, by its number. The world is only read. */
export function forecaster(ruleset: Ruleset, lineup: Lineup, seed: number): (batch: number, fights?: number) => Totals {
  const answers = new AssumedAnswers(answersIn(lineup.world, { answers: [] }))
  const optimiser = optimiserFor(ruleset, lineup.world, answers.possible(), 'nothing')
  const start = new Play(ruleset, lineup.world)
  for (const who of allCharacters(lineup.world)) settle(start, who)
  const endings = [...lineup.world.characters.values()].flatMap(({ marks }) =>
    [...marks.values()].map((held) => held.ending),
  )
  const common = {
    world: start.world,
    cast: lineup.cast,
    first: lineup.first,
    plans: plansFor(ruleset, optimiser),
    guarded: new Set<Plan>(),
    disabling: disablingMarks(ruleset),
    readByBounds: whatBoundsRead(ruleset, optimiser),
    awaited: new Set(endings.flatMap((ending) => (ending?.by === 'moment' ? [ending.moment] : []))),
  }
  const fightBatch = (batch: number, fights: number): Totals => {
    const faces = seededFaces((Math.imul(seed, 0x9e3779b1) + batch) >>> 0)
    const fighting = { ...common, quiet: { ruleset, optimiser, answers, faces, questions: null } }
    const totals = noTotals()
    for (; totals.fights < fights; totals.fights++) {
      const { sides, rounds, fell, died } = new Fight(fighting).playOut()
      if (sides.length > 1) totals.undecided++
      else addTo(totals.rounds, rounds, 1)
      if (sides.length === 0) totals.nobodyLeft++
      if (sides.length === 1) addTo(totals.wins, sides[0]!, 1)
      lineup.cast.forEach((who, place) => addTo(totals.falls, who, Number(fell[place])))
      const dead = lineup.cast.filter((_, place) => died[place])
      for (const who of dead) addTo(totals.deaths, who, 1)
      for (const side of new Set(dead.map((who) => lineup.world.characters.get(who)!.side)))
        addTo(totals.losses, side, 1)
    }
    return totals
  }
  return (batch, fights = FIGHTS_IN_BATCH) => {
    for (;;)
      try {
        return fightBatch(batch, fights)
      } catch (error) {
        if (!(error instanceof LateRefusal)) throw error
        common.guarded.add(error.plan)
      }
  }
}
