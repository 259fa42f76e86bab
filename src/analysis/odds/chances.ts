import type { Ruleset } from '../../dsl/ruleset'
import type { ExampleStep } from '../../dsl/scene'
import { Play } from '../../engine/play'
import type { Odds } from './odds'

export type ChanceStep = ExampleStep & { kind: 'chance' }

/** The chance of what an example's line speaks of. A refusal leaves nothing to test, so it counts against. */
export function chanceOf(ruleset: Ruleset, { outcomes, firstDegrees }: Odds, { test }: ChanceStep): number {
  const chances =
    'degrees' in test
      ? test.degrees.map((degree) => firstDegrees.get(degree) ?? 0)
      : outcomes.map(({ world, chance }) => (new Play(ruleset, world).call(test, []) ? chance : 0))
  return chances.reduce((sum, chance) => sum + chance, 0)
}

/** As an example can write it. */
export const formatChance = (chance: number): string => `${Number((chance * 100).toFixed(4))}%`
