import { isOwnKind } from '../../dsl/own-kinds'
import type { Action } from '../../dsl/ruleset'
import { SCENE } from '../../dsl/types'
import type { ItemHandle } from '../../dsl/value'
import { alarmsIn, dueOf } from '../../engine/alarms'
import { dayOf } from '../../engine/clock'
import { cardsLeft } from '../../engine/decks'
import { factOf } from '../../engine/facts'
import { copiesBorne } from '../../engine/features'
import { nameOfItem, storedItemValue, thingOf } from '../../engine/items'
import type { SecretView, TableBeliefs } from '../../knowledge/secret-views'
import { stashIn, thingsIn, toldThing } from '../../knowledge/things'
import type { ToldThing } from '../../knowledge/told'
import type { Labelled, Viewer } from '../../knowledge/viewer'
import { logMessages } from '../../messages/log'
import { belongingsView, type BelongingsView } from './belongings'
import { fieldView, type FieldView } from './fields'

/** One of the GM's actions that a thing brings. */
export interface ThingAction extends Labelled {
  about: string | null
  on: Action['on']
  inputs: FieldView[]
}

export interface ThingView extends ToldThing {
  key: string
  about: string | null
  removable: boolean
  /** Every value that can be set. */
  values: FieldView[]
  actions: ThingAction[]
  /** What the players do not know of it. */
  unknown: SecretView | null
}

export interface SceneView {
  things: ThingView[]
  decks: (Labelled & { left: number; size: number })[]
  /** The kinds of thing, and the ready-made ones, that can be put on the scene. */
  addable: (Labelled & { secret: boolean })[]
  /** The next that is due. */
  alarm: { name: string; due: string; secret: boolean } | null
  stash: BelongingsView
}

function actionsOf(viewer: Viewer, { key }: ItemHandle): ThingAction[] {
  return [...viewer.ruleset.actions.values()]
    .filter(
      ({ by, feature }) =>
        by === 'gm' && feature && viewer.read((play) => copiesBorne(play, SCENE, feature))?.includes(key),
    )
    .map((action) => ({
      ...viewer.pick(action),
      about: viewer.say(action.about),
      on: action.on,
      inputs: action.inputs.map((input) => fieldView(viewer, input, input.initial)),
    }))
}

function thingView(viewer: Viewer, handle: ItemHandle, secret: boolean, secrets: SecretView[]): ThingView {
  const { key, item } = handle
  const kind = viewer.ruleset.kinds.get(item.kind)!
  const told = toldThing(viewer, handle, secret)
  const untouched: SecretView = {
    ...{ fact: factOf(SCENE, 'items', key), part: 'items', key },
    ...{ truth: told.name, seen: null, knownTo: [] },
  }
  return {
    ...told,
    key,
    about: viewer.say(viewer.ruleset.items.get(item.definition ?? '')?.about ?? kind.about),
    removable: !kind.thing!.single,
    values: [...kind.fields.values()]
      .filter(({ hidden }) => !hidden)
      .map((field) =>
        fieldView(
          viewer,
          field,
          viewer.read((play) => storedItemValue(play, handle, field.id)),
        ),
      ),
    actions: actionsOf(viewer, handle),
    unknown: secrets.find((one) => one.key === key) ?? (secret ? untouched : null),
  }
}

export function sceneView(viewer: Viewer, table: TableBeliefs): SceneView {
  const { ruleset } = viewer
  const known = new Set(thingsIn(table.viewer).map(({ key }) => key))
  const secrets = table.secrets.get(SCENE) ?? []
  const [key, alarm] = alarmsIn(viewer.world)[0] ?? []
  const [due, now] = [alarm ? dueOf(alarm) : 0, viewer.world.clock]
  const when = viewer.say(logMessages.time(dayOf(due), due))
  return {
    alarm: alarm
      ? {
          name: viewer.say(nameOfItem(ruleset, alarm)),
          due: dayOf(due) === dayOf(now) ? when.slice(-5) : when,
          secret: !known.has(key!),
        }
      : null,
    stash: belongingsView(viewer, SCENE, stashIn(viewer)),
    things: thingsIn(viewer).map((handle) => thingView(viewer, handle, !known.has(handle.key), secrets)),
    decks: [...ruleset.decks.values()].map((deck) => ({
      ...viewer.pick(deck),
      left: viewer.read((play) => cardsLeft(play, deck).length) ?? 0,
      size: [...deck.cards.values()].reduce((size, { copies }) => size + copies, 0),
    })),
    addable: [...ruleset.kinds.values(), ...ruleset.items.values()].flatMap((one) => {
      const thing = thingOf(ruleset, 'kind' in one ? one : { kind: one.id })
      return thing?.single === false && !isOwnKind(one.id) ? { ...viewer.pick(one), secret: thing.secret } : []
    }),
  }
}
