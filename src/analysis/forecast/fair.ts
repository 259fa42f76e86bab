import type { Ruleset } from '../../dsl/ruleset'
import type { Character } from '../../engine/world'
import type { Lineup } from './fight'
import { addTotals, forecaster, noTotals, type Totals } from './forecast'
import { rangeOf } from './interval'

/** How often the party is meant to win. */
export const DIFFICULTIES = { easy: 0.98, fair: 0.9, hard: 0.75, deadly: 0.5 } as const
export type Difficulty = keyof typeof DIFFICULTIES

const MOST_FOES = 40
const BATCH = 20
/** In batches: for a number of foes on the way, and for the two between which the answer lies. */
const [TRYING, SETTLING] = [2, 15]

/** Foes that come together, each in proportion to their `share`. */
export type Mix = { template: string; model: Character; share: number }[]

export interface FairQuestion {
  /** The party, and whoever else is there in any case. */
  field: Lineup
  difficulty: Difficulty
  seed: number
}

export interface Suggestion {
  isFinal: boolean
  /** By place in the mix. */
  counts: number[]
  totals: Totals
  /** The party's chance to win. */
  chance: number
  /** How far that is from what was asked, in log odds: above 0 it is too easy. */
  miss: number
}

/** One of each first, and then whichever is furthest behind its share. */
function countsOf(mix: Pick<Mix[number], 'share'>[], total: number): number[] {
  const counts = mix.map(() => 1)
  for (let given = mix.length; given < total; given++) {
    const claims = mix.map(({ share }, place) => share / (counts[place]! + 0.5))
    counts[claims.indexOf(Math.max(...claims))]!++
  }
  return counts
}

function lineupOf({ world, cast }: Lineup, mix: Mix, counts: number[]): Lineup {
  const foes = mix.flatMap(({ model }, place) =>
    Array.from({ length: counts[place]! }, (_, copy) => ({
      ...model,
      id: `foe ${place} ${copy}`,
      name: `${model.name} ${copy + 1}`,
    })),
  )
  const characters = new Map([...world.characters, ...foes.map((foe) => [foe.id, foe] as const)])
  return { world: { ...world, characters }, cast: [...cast, ...foes.map(({ id }) => id)] }
}

export const playersShare = ({ sides }: Ruleset, counts: ReadonlyMap<string, number>): number =>
  [...counts].reduce((sum, [side, count]) => sum + (sides.get(side)?.players ? count : 0), 0)

const logOdds = (chance: number): number => Math.log(chance / (1 - chance))

/** The number of a mix's foes that comes nearest to a difficulty. It doubles, and then halves the gap. `report` gets a first answer, and then a better one. */
export function suggest(
  ruleset: Ruleset,
  { field, difficulty, seed }: FairQuestion,
  mix: Mix,
  report: (suggestion: Suggestion) => void,
): void {
  const wanted = DIFFICULTIES[difficulty]
  const trials = new Map<number, { fight: ReturnType<typeof forecaster>; totals: Totals; batches: number }>()

  /** It stops early once the chance is plainly on one side of what is wanted. */
  function tried(total: number, most: number, isFinal = false): Suggestion {
    const counts = countsOf(mix, total)
    const trial = trials.get(total) ?? {
      fight: forecaster(ruleset, lineupOf(field, mix, counts), seed),
      totals: noTotals(),
      batches: 0,
    }
    trials.set(total, trial)
    const { totals } = trial
    const wins = (): number => playersShare(ruleset, totals.wins)
    const isPlain = ({ low, high } = rangeOf(wins(), totals.fights)): boolean => low > wanted || high < wanted
    while (trial.batches < most && (isFinal || trial.batches === 0 || !isPlain()))
      addTotals(totals, trial.fight(trial.batches++, BATCH))
    return {
      isFinal,
      counts,
      totals,
      chance: wins() / totals.fights,
      miss: logOdds((wins() + 0.5) / (totals.fights + 1)) - logOdds(wanted),
    }
  }

  const most = Math.max(MOST_FOES, mix.length)
  let [easy, hard] = [mix.length - 1, most + 1]
  while (hard - easy > 1) {
    const total = easy < mix.length ? mix.length : hard > most ? Math.min(most, 2 * easy) : (easy + hard) >> 1
    if (tried(total, TRYING).chance >= wanted) easy = total
    else hard = total
  }
  const nearest = (batches: number): number => {
    const ends = [easy, hard].filter((total) => total >= mix.length && total <= most)
    const misses = ends.map((total) => Math.abs(tried(total, batches).miss))
    return ends[misses.indexOf(Math.min(...misses))]!
  }
  report(tried(nearest(TRYING), TRYING))
  // A few fights can mislead, so the gap moves while its ends turn out to be on one side.
  while (easy >= mix.length && tried(easy, SETTLING).chance < wanted) [easy, hard] = [easy - 1, easy]
  while (hard <= most && tried(hard, SETTLING).chance >= wanted) [easy, hard] = [hard, hard + 1]
  report(tried(nearest(SETTLING), SETTLING, true))
}
