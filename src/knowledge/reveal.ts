import isEqual from 'fast-deep-equal/es6/index.js'
import type { Ruleset } from '../dsl/ruleset'
import { SCENE } from '../dsl/types'
import { differencesOnScene, differencesSince } from '../engine/differences'
import type { Audience, GameEvent, Happened } from '../engine/events'
import { addressOf, changedFacts, valueOfFact, type Fact } from '../engine/facts'
import { nameOfItem, thingOf } from '../engine/items'
import { Play } from '../engine/play'
import { boundsOf, clamp } from '../engine/stats'
import type { World } from '../engine/world'
import { logMessages } from '../messages/log'
import { attempt } from '../messages/outcome'
import { charactersIn, reaches } from './audience'
import {
  believedWorld,
  everyBelief,
  factOfOrigin,
  playersOfKey,
  secretsOf,
  type Beliefs,
  type KnownWorld,
  type Origin,
} from './beliefs'

/** Which secrets come out: the truth of one fact, and whatever began at the origins that fit. */
export interface Disclosure {
  fact?: Fact
  fits: (origin: Origin) => boolean
}

export const disclosureOf = (fact: Fact): Disclosure => ({ fact, fits: (origin) => factOfOrigin(origin) === fact })

function disclose(ruleset: Ruleset, world: World, beliefs: Beliefs, { fact: named, fits }: Disclosure): void {
  for (const [fact, { value, causes }] of [...beliefs]) {
    const ended = causes.filter(({ origins }) => origins.some(fits))
    if (fact === named || ended.length === causes.length) beliefs.delete(fact)
    else if (ended.length > 0) {
      // Other secrets still stand between them and the truth, so a number moves only by what this one did.
      const moved = typeof value === 'number' ? ended.reduce((sum, { by = 0 }) => sum + by, value) : value
      beliefs.set(fact, { value: moved, causes: causes.filter((cause) => !ended.includes(cause)) })
    }
  }
  const play = new Play(ruleset, believedWorld(ruleset, world, beliefs))
  for (const [fact, { value, causes }] of [...beliefs]) {
    const { who, part, key } = addressOf(fact)
    const stat = part === 'values' && typeof value === 'number' && ruleset.stats.get(key)
    const within = stat && attempt(() => clamp(value, boundsOf(play, who, stat)))
    if (!within || !within.ok) continue
    if (within.value === valueOfFact(world, fact)) beliefs.delete(fact)
    else beliefs.set(fact, { value: within.value, causes })
  }
}

function comingsAndGoings(ruleset: Ruleset, before: World, after: World): Happened[] {
  const facts = changedFacts(before, after).map(addressOf)
  return facts.flatMap(({ who: id, part, key }): Happened | [] => {
    if (id === SCENE) {
      // Any other single thing was there all along, stored or not.
      const thing = before.things.has(key) ? null : thingOf(ruleset, { kind: key })
      if (!thing?.single || !thing.secret) return []
      return { kind: 'item', who: null, label: nameOfItem(ruleset, after.things.get(key)!), gained: true }
    }
    const who = { id, name: (after.characters.get(id) ?? before.characters.get(id))!.name }
    if (part === 'exists') return { kind: 'say', phrase: logMessages.removed(who) }
    if (part !== 'fighting') return []
    return after.encounter!.combatants.has(id)
      ? { kind: 'arrival', newcomers: [who], fighting: true }
      : { kind: 'say', phrase: logMessages.leaves(who) }
  })
}

/** Lets an audience in on some secrets. Gives the secrets that are left, and the lines that tell what they learn. */
export function reveal(
  ruleset: Ruleset,
  known: KnownWorld,
  to: Audience,
  disclosure: Disclosure,
): { secrets: KnownWorld['secrets']; events: GameEvent[] } {
  const every = everyBelief(known, charactersIn(to))
  const events: GameEvent[] = []
  for (const [key, beliefs] of every) {
    if (!reaches(to, playersOfKey(key))) continue
    const before = believedWorld(ruleset, known.world, beliefs)
    disclose(ruleset, known.world, beliefs, disclosure)
    const after = believedWorld(ruleset, known.world, beliefs)
    // What the table learns is told to every player.
    if (to === 'all' && key !== '') continue
    const play = new Play(ruleset, after)
    const lines = [
      ...differencesSince(play, before.characters),
      ...differencesOnScene(play, before.things),
      ...comingsAndGoings(ruleset, before, after),
    ]
    for (const line of lines.sort((a, b) => Number(b.kind === 'mark') - Number(a.kind === 'mark'))) {
      const same = events.find((event) => isEqual(event, { ...line, audience: event.audience }))
      if (same && key !== '') same.audience = [...charactersIn(same.audience), key]
      else events.push({ ...line, audience: key === '' ? 'all' : [key] })
    }
  }
  return { secrets: secretsOf(known, every), events }
}
