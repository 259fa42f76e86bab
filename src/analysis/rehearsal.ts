import { LIMITS } from '../dsl/limits'
import { errorAt, type Place, type Problem } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import { blankSetup, type Setup } from '../dsl/scene'
import { attempt } from '../messages/outcome'
import { createCharacter, startDurations } from '../engine/characters'
import { Play } from '../engine/play'
import { statValue } from '../engine/stats'
import { newWorld } from '../engine/world'

/** For all the trials together. What is left untried past this is still refused, in play. */
const MOST_STEPS = 2 * LIMITS.steps
/** Making one value of a sheet takes about this many steps' time. */
const STEPS_PER_VALUE = 10

function trial(ruleset: Ruleset, setup: Setup, at: Place, others: Setup[]): { problems: Problem[]; steps: number } {
  const play = new Play(ruleset, newWorld())
  const who = setup.id ?? ''
  const outcome = attempt(() => {
    // A condition's source has to be there, but its own mistakes are found in its own turn.
    for (const { id } of others) createCharacter(play, id!, id!, blankSetup())
    createCharacter(play, who, 'who', setup)
    startDurations(play, who)
    for (const id of ruleset.stats.keys()) statValue(play, who, id)
  })
  const values = (ruleset.stats.size + ruleset.fields.size + setup.items.length) * (others.length + 1)
  return { problems: outcome.ok ? [] : [errorAt(at, outcome.reason)], steps: play.steps + STEPS_PER_VALUE * values }
}

/**
 * Makes every character and item that a ruleset describes, and works out their sheets. This finds what the checker
 * cannot, since it takes running formulas: a value outside its range, or a division by zero.
 */
export function rehearse(ruleset: Ruleset): Problem[] {
  let spent = 0
  const tryOut = (setup: Setup, at: Place, others: Setup[] = []): Problem[] => {
    if (spent > MOST_STEPS) return []
    const { problems, steps } = trial(ruleset, setup, at, others)
    spent += steps
    return problems
  }
  const blank = tryOut(blankSetup(), ruleset.at)
  if (blank.length > 0) return blank
  const described = [
    ...[...ruleset.items.values()].flatMap(({ id, values, at }) =>
      tryOut({ ...blankSetup(), items: [{ definition: id, slot: null, values }] }, at),
    ),
    ...[...ruleset.templates.values()].flatMap(({ id, setup }) =>
      tryOut({ ...blankSetup(), template: id, values: setup.values }, setup.at!),
    ),
  ]
  if (described.length > 0) return described
  const cast = ruleset.demo?.cast ?? []
  const byId = new Map(cast.map((setup) => [setup.id, setup]))
  return cast.flatMap((setup) => {
    const sources = [...new Set(setup.marks.flatMap(({ source }) => byId.get(source) ?? []))]
    return tryOut(setup, setup.at!, sources)
  })
}
