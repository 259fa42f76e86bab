import type { Action, Input, Ruleset } from '../dsl/ruleset'
import { shortName } from '../dsl/typed-names'
import { NameSearch, namesOf } from '../dsl/typed-names'
import { phraseOf, type Stored, type Value } from '../dsl/value'
import { logMessages } from '../messages/log'
import { nameMessages } from '../messages/names'
import { attempt, refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import type { Localised } from '../messages/text'
import { passTime } from './clock'
import { describeStored } from './display'
import type { ActionInput } from './events'
import { groundOf } from './facts'
import { forbidding, hasAction } from './features'
import { actionWithId, declaredId, itemActionNamed, itemActions } from './item-actions'
import type { Play } from './play'
import { addToStat, baseOf, boundsOf, clamp } from './stats'
import { pick, readValue, toValue } from './stored'
import { resting, type Trace, type Traces } from './trace'
import { isInTurn, settleTurn } from './turns'

/** An action that somebody means to take. Inputs are as typed; those left out take their defaults. */
export interface Intent {
  action: string
  /** None for the GM's own actions. Several take it one after another. */
  actors: string[]
  targets: string[]
  inputs: ReadonlyMap<string, Stored>
}

/**
 * How an action stands to turns and budgets: held to them; let off by the GM, which the log says;
 * charged with no questions asked; free, because the turn that paid for it is over; or paid in full already.
 */
export type Timing = 'strict' | 'overridden' | 'lenient' | 'free' | 'paid'

/** How much an action costs of one of its budgets or pools. */
export const amountSpent = (
  play: Play,
  { item }: Action,
  { amount }: Action['spends'][number],
  actor: string | null,
): number => Math.max(0, play.call(amount, [actor, item ?? null]) as number)

/** Whether it spends of any budget, or of one that is per turn. */
export const spendsBudget = (play: Play, action: Action, actor: string, per?: 'turn'): boolean =>
  action.spends.some(
    (spent) =>
      spent.stat.budget !== null &&
      spent.stat.budget === (per ?? spent.stat.budget) &&
      amountSpent(play, action, spent, actor) > 0,
  )

/** The first of its budgets, or of its pools, that the actor has too little of. */
function shortOf(play: Play, action: Action, actor: string, budgets: boolean): Localised | null {
  for (const spent of action.spends) {
    const { stat } = spent
    if ((stat.budget !== null) !== budgets) continue
    const cost = amountSpent(play, action, spent, actor)
    const left = cost && baseOf(play, actor, stat.id) - (boundsOf(play, actor, stat)[0] ?? 0)
    if (cost > left) return messages.tooLittle(play.who(actor).name, stat.label, cost, left)
  }
  return null
}

export const canAfford = (play: Play, action: Action, actor: string): boolean =>
  action.spends.length === 0 || !(shortOf(play, action, actor, true) ?? shortOf(play, action, actor, false))

/** Takes what an action costs besides actions. */
export function spendFor(play: Play, action: Action, actor: string): void {
  // One cost may rest on what another takes.
  const amounts = action.spends.map((spent) => amountSpent(play, action, spent, actor))
  action.spends.forEach(({ stat }, place) => amounts[place] && addToStat(play, actor, stat.id, -amounts[place]))
}

/**
 * Several features may bring an action of one name, and then it means the actor's own. A `per item` action goes by its
 * item's name, and by its own means the first item's.
 */
export function actionNamed(play: Play, word: string, actor: string | null): Action {
  const { ruleset } = play
  const known = actionWithId(ruleset, word)
  if (known && !known.perItem) return known
  const action =
    itemActionNamed(play, word, actor) ?? known ?? pickAction(ruleset, word, (one) => hasAction(play, one, actor))
  return (
    (action.perItem && !action.item && itemActions(play, actor).find(({ id }) => declaredId(id) === action.id)) ||
    action
  )
}

export function pickAction(ruleset: Ruleset, word: string, isTheirs: (action: Action) => boolean): Action {
  const all = [...ruleset.actions.values()]
  const fitting = new NameSearch(
    all,
    (action) => [...namesOf(ruleset, action), shortName(action.id)],
    ({ id }) => id,
  ).find(word)
  const theirs = fitting.filter(isTheirs)
  const found = theirs.length > 0 ? theirs : fitting
  if (found.length > 1)
    refuse(
      messages.ambiguous(
        word,
        found.map(({ id }) => id),
      ),
    )
  return found[0] ?? pick(ruleset, all, word, nameMessages.action)
}

/** Why somebody cannot take an action at all, whatever its target and inputs. */
export function whyUnable(play: Play, action: Action, actor: string | null): Localised | null {
  const mark = actor === null ? undefined : forbidding(play, actor, 'act')
  if (mark) return messages.cannotAct(play.who(actor!).name, mark.label)
  if (!hasAction(play, action, actor)) return messages.notTheirs(action.label, action.feature!.label)
  const short = actor === null ? null : shortOf(play, action, actor, false)
  if (short) return short
  const ready = attempt(() => play.call(action.ready, argumentsOf(play.ruleset, action, actor, [], [])))
  return ready.ok ? null : ready.reason
}

export const costOf = (play: Play, action: Action, actor: string | null): number =>
  action.cost && play.world.encounter ? Math.max(0, play.call(action.cost, [actor, action.item ?? null]) as number) : 0

/** Why the turn order or the budget is against it. `held` is what the actor's waiting actions have set aside. */
export function whyNotNow(play: Play, action: Action, actor: string, cost: number, held: number): Localised | null {
  const { encounter } = play.world
  if (!encounter) return null
  const short = shortOf(play, action, actor, true)
  if (cost === 0 && !spendsBudget(play, action, actor, 'turn')) return short
  const { name } = play.who(actor)
  const combatant = encounter.combatants.get(actor)
  if (!combatant) return messages.notInEncounter(name)
  if (!isInTurn(play, actor)) return messages.notTheirTurn(name)
  const left = Math.max(0, combatant.actionsLeft - held)
  return play.ruleset.turns.actions && cost > left ? messages.overBudget(name, cost, left) : short
}

export function pay(play: Play, action: Action, actor: string, timing: Timing, held: number): void {
  if (timing === 'paid') return
  const cost = timing === 'free' ? 0 : costOf(play, action, actor)
  const objection = timing === 'lenient' ? null : whyNotNow(play, action, actor, cost, held)
  if (objection && timing === 'strict') refuse(objection)
  if (objection) play.record({ kind: 'override', phrase: logMessages.overridden(objection) })
  if (action.spends.length > 0) play.change((each) => spendFor(each, action, actor))
  if (cost > 0)
    play.change((each) => {
      const combatant = each.draft.editEncounter().combatants.get(actor)
      if (combatant) combatant.actionsLeft = Math.max(0, combatant.actionsLeft - cost)
    })
}

function requireCast(play: Play, { by, on, label }: Action, { actors, targets }: Intent): void {
  for (const who of [...actors, ...targets]) if (play.draft.character(who).gone) refuse(messages.noCharacter)
  if (by !== 'gm' && actors.length === 0) refuse(messages.needsActor(label))
  if (on === 'nobody' && targets.length > 0) refuse(messages.takesNoTarget(label))
  if (on !== 'nobody' && targets.length === 0) refuse(messages.needsTarget(label))
  if (on !== 'targets' && targets.length > 1) refuse(messages.oneTarget(label))
  if (on === 'target' && by !== 'gm' && actors.includes(targets[0]!)) refuse(messages.notOnSelf(label))
  if (new Set(targets).size < targets.length || new Set(actors).size < actors.length) refuse(messages.namedTwice)
}

export function readInputs(play: Play, action: Action, { actors, targets, inputs }: Intent): Stored[] {
  const own = (): string[] => [...actors, ...targets].flatMap((who) => [...play.draft.character(who).values.keys()])
  const given = new Map<string, Stored>()
  for (const [word, value] of inputs) {
    const { id } =
      action.inputs.find((input) => input.id === word) ?? pick(play.ruleset, action.inputs, word, nameMessages.input)
    if (given.has(id)) refuse(nameMessages.listedTwice(id))
    given.set(id, value)
  }
  return action.inputs.map((input: Input) => {
    if (!given.has(input.id))
      return input.initial === undefined ? refuse(messages.inputMissing(input.label, input.id)) : input.initial
    const value = readValue(play.ruleset, input, given.get(input.id)!, input.type.kind === 'number' ? [] : own())
    const fits = typeof value !== 'number' || clamp(value, [input.min, input.max]) === value
    return fits ? value : refuse(messages.outOfRange(input.label, value, input.min, input.max))
  })
}

/** The arguments that an action's routines take. */
export const argumentsOf = (
  ruleset: Ruleset,
  action: Action,
  actor: string | null,
  targets: string[],
  inputs: Stored[],
): Value[] => [
  actor,
  targets[0] ?? null,
  targets,
  ...action.inputs.map(({ type }, index) => toValue(ruleset, type, inputs[index] ?? null)),
  action.item ?? null,
]

/** The inputs that differ from their defaults, for the log, and a trace for every input. */
function explainInputs(
  { ruleset }: Play,
  action: Action,
  actor: string | null,
  inputs: Stored[],
): [ActionInput[], Traces] {
  const told: ActionInput[] = []
  const own = actor === null ? [] : [groundOf('numbers', actor)]
  const traces = action.inputs.map(({ label, type, initial }, index): Trace | undefined => {
    const value = inputs[index]!
    const input = resting({ label, value: describeStored(ruleset, type, value) }, own)
    if (value !== initial) told.push(input)
    if (type.kind !== 'stat')
      return typeof value === 'number' && value !== 0 ? { parts: [{ label: phraseOf(label), value }] } : undefined
    // A stat that is named only to be read from somebody else says what is on their sheet.
    const owners = new Set<string>()
    const onRead = (who: string): void => {
      owners.add(who)
      input.rests = owners.has(actor!) ? own : [...own, ...[...owners].map((owner) => groundOf('numbers', owner))]
    }
    return { onRead }
  })
  return [told, traces]
}

export function takeAction(
  play: Play,
  intent: Intent,
  timing: Timing,
  held: (actor: string) => number = () => 0,
): void {
  const { ruleset } = play
  const action = actionNamed(play, intent.action, intent.actors[0] ?? null)
  requireCast(play, action, intent)
  const inputs = readInputs(play, action, intent)
  if (action.seconds > 0 && !play.world.encounter) passTime(play, action.seconds)
  for (const actor of action.by === 'gm' ? [null] : intent.actors) {
    const unable = whyUnable(play, action, actor)
    if (unable && (action.by !== 'several' || intent.actors.every((other) => whyUnable(play, action, other))))
      refuse(unable)
    if (unable) {
      // One of several who cannot take part does not stop the rest.
      play.record({ kind: 'override', phrase: logMessages.sitsOut(play.who(actor!), unable) })
      continue
    }
    play.among([...(actor === null ? [] : [actor]), ...intent.targets], () => {
      const [told, traces] = play.log ? explainInputs(play, action, actor, inputs) : [[], []]
      const [who, targets] = [actor === null ? null : play.who(actor), intent.targets.map((target) => play.who(target))]
      play.record({ kind: 'action', who, label: action.label, targets, inputs: told })
      if (actor !== null) pay(play, action, actor, timing, held(actor))
      play.runRule(action.body, argumentsOf(ruleset, action, actor, intent.targets, inputs), [
        undefined,
        undefined,
        undefined,
        ...traces,
      ])
    })
  }
  settleTurn(play)
}
