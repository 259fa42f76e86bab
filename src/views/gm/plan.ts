import type { Campaign, Context } from '../../campaign/campaign'
import type { PlannedAction } from '../../campaign/command'
import { tryOut } from '../../campaign/mob'
import { heldBy } from '../../campaign/replay'
import { summariesFrom } from '../../dsl/compile/summary'
import type { Routine } from '../../dsl/program'
import type { Action } from '../../dsl/ruleset'
import type { ItemHandle } from '../../dsl/value'
import { amountSpent, argumentsOf, costOf, readInputs, whyNotNow, whyUnable } from '../../engine/actions'
import { hasAction } from '../../engine/features'
import { actionWithId, itemActions } from '../../engine/item-actions'
import { handleOf } from '../../engine/items'
import { Play } from '../../engine/play'
import { baseOf } from '../../engine/stats'
import { itemTitle } from '../../knowledge/card'
import { gmVoice, purposeLine } from '../../knowledge/roll-lines'
import type { PurposeLine } from '../../knowledge/told'
import { Viewer, type Labelled } from '../../knowledge/viewer'
import { attempt } from '../../messages/outcome'
import { fieldView, type FieldView } from './fields'
import { sourceView, type SourceView } from './posted'

export interface ActionView extends Labelled {
  about: string | null
  by: Action['by']
  on: Action['on']
  cost: number
  /** What it costs besides actions. */
  spends: (Labelled & { amount: number | null })[]
  /** Game time passes for everybody while it is taken. */
  takesTime: boolean
  /** It is paid for out of a turn. */
  takesTurn: boolean
  /** This turn has too little of a budget left for it. */
  overBudget: boolean
  /** Why it cannot be taken at all. */
  unable: string | null
}

export interface SlotView extends Labelled {
  /** The held item's key; empty for what the ruleset supplies in its absence. */
  value: string
  options: Labelled[]
}

/** An action in the making. */
export interface PlanView {
  /** Those that take up a turn come first. */
  actions: ActionView[]
  /** The one to offer before the GM has picked any. */
  suggested: string | null
  /** Those that matter to the picked action. */
  slots: SlotView[]
  inputs: FieldView[]
  /** Why the rules refuse it as it stands. */
  refusal: string | null
  /** Why the turn order is against it; the GM may go ahead regardless. */
  objection: string | null
  /** Its first roll, if every question before that gets its default answer. */
  firstRoll: PurposeLine | null
  source: SourceView | null
}

export function slotViews(viewer: Viewer, who: string): SlotView[] {
  const { items, held } = viewer.world.characters.get(who)!
  return [...viewer.ruleset.slots.values()].map(({ id, label, itemKind, fallback }) => {
    const spare = fallback && viewer.read((play) => play.call(fallback, [who]) as ItemHandle | null)
    const carried = [...items]
      .filter(([, { kind }]) => kind === itemKind)
      .map(([key]) => viewer.read((play) => handleOf(play, who, key))!)
    const options = [
      ...carried.map((handle) => ({ id: handle.key, label: itemTitle(viewer, handle) })),
      { id: '', label: spare ? itemTitle(viewer, spare) : '—' },
    ]
    return { ...viewer.pick({ id, label }), value: held.get(id) ?? '', options }
  })
}

function inputViews(viewer: Viewer, action: Action, planned: PlannedAction): FieldView[] {
  const typed = new Map(planned.inputs)
  const own = [...planned.actors, ...planned.targets].flatMap((who) => [
    ...(viewer.world.characters.get(who)?.values.keys() ?? []),
  ])
  const values = attempt(() =>
    readInputs(new Play(viewer.ruleset, viewer.world), action, { ...planned, inputs: typed }),
  )
  const stored = values.ok ? values.value : action.inputs.map(({ initial }) => initial ?? null)
  const args = argumentsOf(viewer.ruleset, action, planned.actors[0] ?? null, planned.targets, stored)
  return action.inputs
    .filter(({ shown }) => viewer.shows(shown, ...args))
    .map((input) => fieldView(viewer, input, typed.get(input.id) ?? input.initial, own))
}

/** In a fight, an attack of some sort; one whose special needs this actor meets is likelier than one that anybody can make. */
function suggest({ ruleset, world }: Viewer, actions: ActionView[]): string | null {
  const open = actions.filter(({ unable, by }) => unable === null && by !== 'gm')
  const aimed = open.filter(({ takesTurn, on }) => takesTurn && on === 'target')
  const isSpecial = ({ feature, ready, perItem }: Action): boolean =>
    perItem !== null || feature?.role === 'template' || ready.code.some(({ kind }) => kind === 'unless')
  const special = aimed.find(({ id }) => isSpecial(actionWithId(ruleset, id)!))
  const usual = world.encounter ? (special ?? aimed[0]) : open.find(({ id }) => id === ruleset.card.check)
  return (usual ?? open[0])?.id ?? null
}

/** Whether a routine, or any that it calls, looks at what is in a slot. */
const readsSlot = (routine: Routine, slot: string): boolean =>
  summariesFrom([routine]).some(({ reads }) => reads.some(({ op, id }) => op === 'held' && id === slot))

/** What is written on the item that is an action of its own. */
function textsOf({ ruleset, world }: Viewer, { item: key }: Action, actor: string | null): string[] {
  const item = world.characters.get(actor ?? '')?.items.get(key ?? '')
  const fields = [...(ruleset.kinds.get(item?.kind ?? '')?.fields.values() ?? [])]
  return fields.flatMap(({ id, type }) => (type.kind === 'text' ? `${item!.values.get(id) ?? ''}` : []))
}

/** One that has the title of another `among` the actor's says what brings it. */
function actionView(viewer: Viewer, action: Action, actor: string | null, among: Action[]): ActionView {
  const { id, by, on, about, feature } = action
  const title = viewer.say(action.label)
  const isTwin = among.some((other) => other !== action && viewer.say(other.label) === title)
  const cost = viewer.read((play) => costOf(play, action, actor)) ?? 0
  const spends = action.spends
    .filter(({ stat }) => !stat.budget || viewer.world.encounter)
    .map((spent) => ({ stat: spent.stat, amount: viewer.read((play) => amountSpent(play, action, spent, actor)) }))
    .filter(({ amount }) => amount === null || amount > 0)
  const ofTurn = spends.filter(({ stat }) => stat.budget === 'turn')
  return {
    ...{ id, by, on, cost },
    label: feature && isTwin && !action.item ? `${title} (${viewer.say(feature.label)})` : title,
    about: [viewer.say(about), ...textsOf(viewer, action, actor)].filter(Boolean).join(' ') || null,
    unable: viewer.say(viewer.read((play) => whyUnable(play, action, actor))),
    spends: spends.map(({ stat, amount }) => ({ ...viewer.pick(stat), amount })),
    takesTime: action.seconds > 0,
    takesTurn: cost > 0 || ofTurn.length > 0,
    overBudget: ofTurn.some(({ stat, amount }) => viewer.read((play) => baseOf(play, actor, stat.id) < (amount ?? 0))),
  }
}

export function planView({ ruleset, language }: Context, campaign: Campaign, planned: PlannedAction): PlanView {
  const { state, waiting } = campaign
  const { world } = state
  const viewer = new Viewer(ruleset, world, language)
  const actor = planned.actors.find((who) => world.characters.has(who)) ?? null
  const isCosted = ({ cost, spends }: Action): boolean => cost !== null || spends.some(({ stat }) => stat.budget)
  // Those go last, so that no other action's key shifts with what is in hand.
  const comesAndGoes = ({ feature }: Action): boolean => feature?.role === 'item' || feature?.role === 'kind'
  // The GM's actions with a thing are on that thing.
  const theirs = [...ruleset.actions.values()].filter((action) =>
    action.by === 'gm'
      ? !action.feature
      : !action.perItem &&
        planned.actors.some((who) => world.characters.has(who) && viewer.read((play) => hasAction(play, action, who))),
  )
  const actions = [
    ...(viewer.read((play) => itemActions(play, actor)) ?? []),
    ...theirs.toSorted(
      (a, b) => Number(comesAndGoes(a)) - Number(comesAndGoes(b)) || Number(isCosted(b)) - Number(isCosted(a)),
    ),
  ].map((action) => actionView(viewer, action, action.by === 'gm' ? null : actor, theirs))
  const plan: PlanView = {
    actions,
    suggested: suggest(viewer, actions),
    slots: [],
    inputs: [],
    refusal: null,
    objection: null,
    firstRoll: null,
    source: null,
  }
  const action = actionWithId(ruleset, planned.action)
  if (!action) return plan

  const intent = { ...planned, inputs: new Map(planned.inputs) }
  const trial = tryOut({ ruleset, world }, intent)
  const first = trial.status === 'asking' && trial.question.kind === 'roll' ? trial.question : null
  const objections = (action.by === 'gm' ? [] : planned.actors).map((who) =>
    attempt(() => {
      const play = new Play(ruleset, world)
      return whyNotNow(play, action, who, costOf(play, action, who), heldBy(ruleset, state, waiting, who))
    }),
  )
  return {
    ...plan,
    slots:
      actor === null || action.by === 'gm'
        ? []
        : slotViews(viewer, actor).filter(({ id }) => readsSlot(action.body, id)),
    inputs: inputViews(viewer, action, planned),
    refusal: trial.status === 'refused' ? viewer.say(trial.reason) : null,
    objection: viewer.say(
      objections.flatMap((objection) => (objection.ok && objection.value ? [objection.value] : []))[0] ?? null,
    ),
    firstRoll: first && purposeLine(first.purpose, gmVoice(ruleset, language)),
    source: first && sourceView(ruleset, campaign, planned, first),
  }
}
