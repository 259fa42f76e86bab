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
  secretsOf,
  type Belief,
  type Beliefs,
  type Cause,
  type Origin,
} from '../../knowledge/beliefs'
import type { State } from '../state'
import type { Moves } from './moves'
import { refit, type Refitted } from './refit'

/** Where a fact about a character is under the new rules, by where any of these versions of them has it. */
function followed(fact: Fact, versions: Refitted[]): Fact {
  const { who, part, key } = addressOf(fact)
  const to = versions.flatMap(({ addresses }) => addresses).find(([from]) => from[0] === part && from[1] === key)?.[1]
  return to ? factOf(who, to[0] as FactPart, to[1]) : fact
}

function refitBeliefs(moves: Moves, { world }: State, beliefs: Beliefs, refitted: Map<string, Refitted>): Beliefs {
  const believed = believedWorld(moves.before, world, beliefs)
  const versions = new Map<string, Refitted[]>()
  for (const who of new Set([...beliefs.keys()].map((fact) => addressOf(fact).who))) {
    const character = believed.characters.get(who)
    if (character) versions.set(who, [refit(moves, character), ...[refitted.get(who) ?? []].flat()])
  }
  const follow = (fact: Fact): Fact => followed(fact, versions.get(addressOf(fact).who) ?? [])
  const characters = new Map([...versions].map(([who, [own]]) => [who, own!.character]))
  return new Map(
    [...beliefs].map(([fact, { value, causes }]): [Fact, Belief] => {
      const { part } = addressOf(fact)
      const fitted = isAboutTurn(part) ? value : valueOfFact({ ...believed, characters }, follow(fact))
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
): State['secrets'] {
  const every = new Map(
    [...everyBelief(state)].map(([key, beliefs]) => [key, refitBeliefs(moves, state, beliefs, refitted)]),
  )
  const declared = [...world.characters.values()]
    .flatMap((character) => declaredSecretsOf(moves.after, character))
    .filter((fact) => !isDeclaredSecret(moves.before, fact) && !every.get('')!.has(fact))
  for (const beliefs of every.values())
    for (const fact of declared) beliefs.set(fact, { value: undefined, causes: [{ origins: [originOf(0, fact)] }] })
  return secretsOf(state, every)
}
