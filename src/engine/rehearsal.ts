import { errorAt, type Place, type Problem } from '../dsl/problem'
import type { Ruleset } from '../dsl/ruleset'
import { blankSetup, type Setup } from '../dsl/scene'
import { attempt } from '../messages/outcome'
import { createCharacter, startDurations } from './characters'
import { Play } from './play'
import { statValue } from './stats'
import { newWorld } from './world'

function tryOut(ruleset: Ruleset, setup: Setup, at: Place, others: Setup[] = []): Problem[] {
  const play = new Play(ruleset, newWorld())
  const who = setup.id ?? ''
  const outcome = attempt(() => {
    // A condition's source has to be there, but its own mistakes are found in its own turn.
    for (const { id } of others) createCharacter(play, id!, id!, blankSetup())
    createCharacter(play, who, 'who', setup)
    startDurations(play, who)
    for (const id of ruleset.stats.keys()) statValue(play, who, id)
  })
  return outcome.ok ? [] : [errorAt(at, outcome.reason)]
}

/**
 * Makes every character and item that a ruleset describes, and works out their sheets. This finds what the checker
 * cannot, since it takes running formulas: a value outside its range, or a division by zero.
 */
export function rehearse(ruleset: Ruleset): Problem[] {
  const blank = tryOut(ruleset, blankSetup(), ruleset.at)
  if (blank.length > 0) return blank
  const described = [
    ...[...ruleset.items.values()].flatMap(({ id, values, at }) =>
      tryOut(ruleset, { ...blankSetup(), items: [{ definition: id, slot: null, values }] }, at),
    ),
    ...[...ruleset.templates.values()].flatMap(({ id, setup }) =>
      tryOut(ruleset, { ...blankSetup(), template: id, values: setup.values }, setup.at!),
    ),
  ]
  if (described.length > 0) return described
  const cast = ruleset.demo?.cast ?? []
  return cast.flatMap((setup) => {
    const sources = cast.filter(({ id }) => setup.marks.some(({ source }) => source === id))
    return tryOut(ruleset, setup, setup.at!, sources)
  })
}
