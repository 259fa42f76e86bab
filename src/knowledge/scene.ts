import type { Ruleset } from '../dsl/ruleset'
import { SCENE } from '../dsl/types'
import type { GameEvent } from '../engine/events'
import { factOf } from '../engine/facts'
import type { World } from '../engine/world'
import { declaredSecretsOf, isDeclaredSecret, originOf, ownKnowerOf } from './beliefs'
import type { Chronicle, KnownState } from './chronicle'

/** A world that belongs to no campaign. Nobody is hidden in it, and only what the rules declare so is secret. */
export function sceneState(ruleset: Ruleset, world: World): KnownState {
  const things = [...world.things.keys()]
    .map((key) => factOf(SCENE, 'items', key))
    .filter((fact) => isDeclaredSecret(ruleset, fact))
  const facts = [
    ...things,
    ...[...world.characters.values()].flatMap((character) => declaredSecretsOf(ruleset, character)),
  ]
  const secrets = new Map(
    facts.map((fact) => [fact, { to: ownKnowerOf(ruleset, world, fact), causes: [{ origins: [originOf(0, fact)] }] }]),
  )
  return { rules: '', world, hidden: new Map(), secrets, amendments: new Map() }
}

/** One run in such a world, as a log of one entry. */
export const sceneChronicle = (
  ruleset: Ruleset,
  before: KnownState,
  after: KnownState,
  events: GameEvent[],
): Chronicle => ({
  name: '',
  now: after,
  foeNumbers: false,
  rulesetOf: () => ruleset,
  entries: () => [{ id: 1, time: '', events, before, after, introduced: [], passesTurn: false }],
  waiting: [],
  lastCopy: null,
})
