import type { Ruleset } from '../../dsl/ruleset'
import { blankSetup } from '../../dsl/scene'
import { createCharacter } from '../../engine/characters'
import { Play } from '../../engine/play'
import { newWorld } from '../../engine/world'

export const PROBE = 'probe'

/** A world with one blank character, on whom the rules' formulas can be tried. */
export function withProbe(ruleset: Ruleset): Play {
  const play = new Play(ruleset, newWorld())
  createCharacter(play, PROBE, PROBE, blankSetup())
  return play
}
