import { roll, type FaceSource } from '../../dsl/dice/roll'
import type { Ruleset } from '../../dsl/ruleset'
import { phraseOf } from '../../dsl/value'
import type { GameEvent } from '../../engine/events'
import { run } from '../../engine/play'
import { defaultAnswer, type Answerer } from '../../engine/question'
import { attempt, refuse, type Outcome } from '../../messages/outcome'
import { rulebookMessages as messages } from '../../messages/rulebook'
import { joinTexts, verbatim, type Localised } from '../../messages/text'
import type { Campaign, State, Step, Context } from '../campaign'
import { commit } from '../history'
import { Moves, toldApart, type Move } from './moves'
import { refitCampaign, type Effect } from './refit-campaign'

const MOST_NAMED = 12

/** Rules that a campaign might take up, and where the GM wants what they no longer name to go. */
export interface NewRules {
  ruleset: Ruleset
  answers: ReadonlyMap<string, string | null>
}

/** An effect on one thing, with everybody whom it touches. */
export type SharedEffect = Omit<Effect, 'owner'> & { owners: string[] }

export interface CarriedOver {
  state: State
  moves: Move[]
  effects: SharedEffect[]
  /** What happened in play on the way, such as rolls for a new order of turns. */
  events: GameEvent[]
}

export const someOf = (names: Localised[], most = MOST_NAMED): Localised =>
  messages.andMore(joinTexts(names.slice(0, most), ', '), names.length - most)

function awaitedBy({ world, notebook, kept = [] }: State): Set<string> {
  const theirs = [...world.characters.values(), ...notebook.bestiary.values()].flatMap((one) => one.kept ?? [])
  return new Set(
    [...theirs, ...kept].flatMap((thing) => [
      thing.kind === 'item' ? (thing.definition ?? thing.id) : thing.id,
      ...('value' in thing && typeof thing.value === 'string' ? [thing.value] : []),
    ]),
  )
}

function gathered(effects: Effect[]): SharedEffect[] {
  const shared = new Map<string, SharedEffect>()
  for (const { kind, label, owner } of effects) {
    const key = `${kind} ${label.en}`
    const { owners } = shared.get(key) ?? shared.set(key, { kind, label, owners: [] }).get(key)!
    if (owner !== null && !owners.includes(owner)) owners.push(owner)
  }
  return [...shared.values()]
}

/** What the state would be under the new rules. It refuses if one of their formulas fails on it. */
export function carryOver(before: Ruleset, state: State, rules: NewRules, faces: FaceSource): CarriedOver {
  const moves = new Moves(before, rules.ruleset, rules.answers, awaitedBy(state))
  // A change of rules cannot wait in the tray, which has to be empty for it.
  const answerer: Answerer = (question) =>
    question.kind === 'roll' ? { ...roll(question.dice, faces), typed: false } : defaultAnswer(question)
  let refitted!: ReturnType<typeof refitCampaign>
  const result = run(rules.ruleset, state.world, answerer, (play) => (refitted = refitCampaign(play, moves, state)))
  if (result.status === 'refused') refuse(messages.cannotCarryOver(result.reason))
  const { events } = result
  return { state: refitted.state, moves: [...moves.asked.values()], effects: gathered(refitted.effects), events }
}

function remarksOn({ moves, effects }: CarriedOver): Localised[] {
  const made = moves.flatMap((move) => {
    const to = move.candidates.find(({ id }) => id === move.chosen)
    return to ? [joinTexts([toldApart(move, [to]), toldApart(to, [move])], ' → ')] : []
  })
  const named = ({ label, owners }: SharedEffect): Localised =>
    owners.length === 0 ? label : joinTexts([label, verbatim(' ('), someOf(owners.map(verbatim), 3), verbatim(')')], '')
  const byKind = (['setAside', 'returned', 'limited'] as const).flatMap((kind) => {
    const own = effects.filter((effect) => effect.kind === kind)
    return own.length > 0 ? [messages.effects[kind](someOf(own.map(named)))] : []
  })
  return [...(made.length > 0 ? [messages.moved(someOf(made))] : []), ...byKind]
}

/**
 * One entry and one step of undo. The players learn that the rules changed, and no more: a part's name may be a foe's.
 * `keep` stores the new text, once it is certain to be played by, and gives its digest.
 */
export function takeUpRules(
  context: Context,
  campaign: Campaign,
  rules: NewRules & { summary: Localised[]; keep: () => string },
): Outcome<Step> {
  return attempt(() => {
    if (campaign.waiting.length > 0) refuse(messages.waitingFirst)
    const carried = carryOver(context.ruleset, campaign.state, rules, context.faces)
    const remarks = [...rules.summary, ...remarksOn(carried)]
    return commit(context, campaign, { ...carried.state, rules: rules.keep() }, [
      { kind: 'say', phrase: phraseOf(messages.rulesChange), audience: 'all' },
      ...remarks.map((remark): GameEvent => ({ kind: 'override', phrase: phraseOf(remark), audience: 'gm' })),
      ...carried.events.map((event): GameEvent => ({ ...event, audience: 'gm' })),
    ])
  })
}
