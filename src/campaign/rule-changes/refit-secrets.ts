import { SCENE } from '../../dsl/types'
import { addressOf, factOf, isAboutTurn, valueOfFact, type Fact, type FactPart } from '../../engine/facts'
import type { World } from '../../engine/world'
import {
  believedWorld,
  declaredSecretsOf,
  entryOfOrigin,
  everyBelief,
  factOfOrigin,
  isDeclaredSecret,
  originOf,
  ownKnowerOf,
  privateKnowers,
  secretsOf,
  type Belief,
  type Beliefs,
  type Cause,
  type Origin,
} from '../../knowledge/beliefs'
import type { State } from '../state'
import type { Moves } from './moves'
import { refit, type Refitted } from './refit'
import { refitScene, type RefittedScene } from './refit-scene'

type Moved = Pick<Refitted, 'addresses'>

/** Where a fact about a character or the scene is under the new rules, by where any of these versions of them has it. */
function followed(fact: Fact, versions: Moved[]): Fact {
  const { who, part, key } = addressOf(fact)
  const to = versions.flatMap(({ addresses }) => addresses).find(([from]) => from[0] === part && from[1] === key)?.[1]
  return to ? factOf(who, to[0] as FactPart, to[1]) : fact
}

function refitBeliefs(moves: Moves, { world }: State, beliefs: Beliefs, truth: Map<string, Moved>): Beliefs {
  const believed = believedWorld(moves.before, world, beliefs)
  const versions = new Map<string, Moved[]>()
  const characters: World['characters'] = new Map()
  let { things } = believed
  for (const who of new Set([...beliefs.keys()].map((fact) => addressOf(fact).who))) {
    const character = believed.characters.get(who)
    const own = who === SCENE ? refitScene(moves, things) : character && refit(moves, character)
    if (!own) continue
    versions.set(who, [own, ...[truth.get(who) ?? []].flat()])
    if ('things' in own) things = own.things
    else characters.set(who, own.character)
  }
  const follow = (fact: Fact): Fact => followed(fact, versions.get(addressOf(fact).who) ?? [])
  return new Map(
    [...beliefs].map(([fact, { value, causes }]): [Fact, Belief] => {
      const { part } = addressOf(fact)
      const fitted = isAboutTurn(part) ? value : valueOfFact({ ...believed, characters, things }, follow(fact))
      const origins = ({ origins }: Cause): Origin[] =>
        origins.map((origin) =>
          originOf(
            entryOfOrigin(origin),
            /^\S+ /.test(factOfOrigin(origin)) ? follow(factOfOrigin(origin)) : factOfOrigin(origin),
          ),
        )
      // A number that no rule names does no harm, and is wanted again if its stat comes back.
      return [
        follow(fact),
        {
          value: fitted ?? (part === 'values' ? value : fitted),
          causes: causes.map((cause) => ({ ...cause, origins: origins(cause) })),
        },
      ]
    }),
  )
}

/**
 * What the players did not know under its old name they do not know under its new one, and what they believe still fits.
 * What the new rules are the first to keep secret becomes so.
 */
export function refitSecrets(
  moves: Moves,
  state: State,
  world: World,
  refitted: Map<string, Refitted>,
  scene: RefittedScene,
): State['secrets'] {
  const { before, after } = moves
  const truth = new Map<string, Moved>([...refitted, [SCENE, scene]])
  const every = new Map(
    [...everyBelief(state, privateKnowers(after, world))].map(([key, beliefs]) => [
      key,
      refitBeliefs(moves, state, beliefs, truth),
    ]),
  )
  // What was secret by the old rules too, and has been revealed, stays so.
  const known = new Set(
    [...truth].flatMap(([who, { addresses }]) =>
      addresses.flatMap(([[part, from], [partNow, to]]) =>
        isDeclaredSecret(before, factOf(who, part as FactPart, from)) ? factOf(who, partNow as FactPart, to) : [],
      ),
    ),
  )
  const declared = [
    ...[...world.characters.values()].flatMap((character) => declaredSecretsOf(after, character)),
    ...[...world.things.keys()]
      .map((key) => factOf(SCENE, 'items', key))
      .filter((fact) => isDeclaredSecret(after, fact)),
  ].filter((fact) => !known.has(fact) && !isDeclaredSecret(before, fact) && !every.get('')!.has(fact))
  for (const [key, beliefs] of every)
    for (const fact of declared)
      if (!ownKnowerOf(after, world, fact).includes(key))
        beliefs.set(fact, { value: undefined, causes: [{ origins: [originOf(0, fact)] }] })
  return secretsOf(state, every)
}
