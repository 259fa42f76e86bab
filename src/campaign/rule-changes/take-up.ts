import type { FaceSource } from '../../dsl/dice/roll'
import type { Ruleset } from '../../dsl/ruleset'
import { bondOf } from '../../dsl/scene'
import { listStored } from '../../dsl/value'
import type { GameEvent } from '../../engine/events'
import { run } from '../../engine/play'
import { settledBy } from '../../engine/question'
import { refuse } from '../../messages/outcome'
import { rulebookMessages as messages } from '../../messages/rulebook'
import { joinTexts, type Localised } from '../../messages/text'
import type { State } from '../state'
import { Moves, type Move } from './moves'
import { refitCampaign, type RuleImpact } from './refit-campaign'

const MOST_NAMED = 12

/** Rules that a campaign might take up, and where the GM wants what they no longer name to go. */
export interface NewRules {
  ruleset: Ruleset
  answers: ReadonlyMap<string, string | null>
}

/** An effect on one thing, with everybody whom it touches. */
export type SharedImpact = Omit<RuleImpact, 'owner'> & { owners: string[] }

export interface CarriedOver {
  state: State
  moves: Move[]
  effects: SharedImpact[]
  /** What happened in play on the way, such as rolls for a new order of turns. */
  events: GameEvent[]
}

export const someOf = (names: Localised[], most = MOST_NAMED): Localised =>
  messages.andMore(joinTexts(names.slice(0, most), ', '), names.length - most)

function awaitedBy({ world, bestiary, kept = [] }: State): Set<string> {
  const theirs = [...world.characters.values(), ...bestiary.values()].flatMap((one) => one.kept ?? [])
  return new Set(
    [...theirs, ...kept].flatMap((thing) => [
      thing.kind === 'item' ? (thing.definition ?? thing.id) : (bondOf(thing.id)?.stat ?? thing.id),
      ...(thing.kind === 'drawn' ? [thing.card] : []),
      ...('value' in thing && typeof thing.value === 'string' ? listStored(thing.value) : []),
    ]),
  )
}

function gathered(effects: RuleImpact[]): SharedImpact[] {
  const shared = new Map<string, SharedImpact>()
  for (const { kind, label, owner } of effects) {
    const key = JSON.stringify([kind, label])
    const { owners } = shared.get(key) ?? shared.set(key, { kind, label, owners: [] }).get(key)!
    if (owner !== null && !owners.includes(owner)) owners.push(owner)
  }
  return [...shared.values()]
}

/** What the state would be under the new rules. It refuses if one of their formulas fails on it. */
export function carryOver(before: Ruleset, state: State, rules: NewRules, faces: FaceSource): CarriedOver {
  const moves = new Moves(before, rules.ruleset, rules.answers, awaitedBy(state))
  // A change of rules cannot wait in the tray, which has to be empty for it.
  let refitted!: ReturnType<typeof refitCampaign>
  const result = run(
    rules.ruleset,
    state.world,
    settledBy(faces),
    (play) => (refitted = refitCampaign(play, moves, state)),
  )
  if (result.status === 'refused') refuse(messages.cannotCarryOver(result.reason))
  const { events } = result
  return { state: refitted.state, moves: [...moves.asked.values()], effects: gathered(refitted.effects), events }
}
