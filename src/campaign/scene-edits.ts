import { isOwnKind, OWN_KINDS } from '../dsl/own-kinds'
import { SCENE } from '../dsl/types'
import { phraseOf, plainItem, type ItemHandle } from '../dsl/value'
import { requireCounter, requireName } from '../engine/characters'
import { shuffle } from '../engine/decks'
import { dropItem, fieldOfItem, giveItem, itemAt, nameOfItem, storeItemValue, thingOf } from '../engine/items'
import type { Play } from '../engine/play'
import { pick, readValue, readWhole } from '../engine/stored'
import { belongingMessages } from '../messages/belongings'
import { logMessages } from '../messages/log'
import { refuse } from '../messages/outcome'
import { sceneMessages as messages } from '../messages/scene'
import { verbatim } from '../messages/text'
import type { SceneEdit } from './command'
import { readDue } from './times'

/** One that is kept secret is not there in a belief until it has been revealed. */
function thingAt(play: Play, key: string): ItemHandle {
  const { ruleset, world } = play
  const item = itemAt(ruleset, world.things, SCENE, key)
  const thing = item && thingOf(ruleset, item)
  if (!thing || (!world.things.has(key) && play.isKeptFrom(thing, null))) refuse(messages.noThing)
  return { owner: SCENE, key, item }
}

function add(play: Play, id: string, typed: string): void {
  const { ruleset } = play
  const addable = [...ruleset.kinds.values(), ...ruleset.items.values()]
    .map((one) => ({ ...one, item: 'kind' in one ? plainItem(one.kind, one.id) : plainItem(one.id) }))
    .filter(({ item }) => thingOf(ruleset, item)?.single === false && !isOwnKind(item.kind))
  const { item } = pick(ruleset, addable, id, messages.thing)
  giveItem(play, SCENE, { ...item, name: typed.trim() === '' ? null : requireName(typed) })
}

const MOST_SEGMENTS = 24

function segments(typed: string): number {
  const size = readWhole(typed)
  return size >= 2 && size <= MOST_SEGMENTS ? size : refuse(belongingMessages.segments(MOST_SEGMENTS))
}

function addOwn(play: Play, kind: string, typed: string, value: [string, number]): void {
  giveItem(play, SCENE, {
    ...plainItem(kind),
    name: typed.trim() === '' ? null : requireName(typed),
    values: new Map([value]),
  })
}

function rename(play: Play, { key, item }: ItemHandle, name: string): void {
  const before = nameOfItem(play.ruleset, item)
  if (name === before[play.language]) return
  play.draft.editItems(SCENE).set(key, { ...item, name })
  play.record({ kind: 'change', who: null, label: logMessages.title, before, after: verbatim(name) })
}

function applyEdit(play: Play, edit: SceneEdit): void {
  const { ruleset } = play
  if (edit.kind === 'add') return add(play, edit.id, edit.name)
  if (edit.kind === 'clock') return addOwn(play, OWN_KINDS.clock, edit.name, ['size', segments(edit.size)])
  if (edit.kind === 'alarm') return addOwn(play, OWN_KINDS.alarm, edit.name, ['due', readDue(play, edit.due)])
  if (edit.kind === 'shuffle') return shuffle(play, pick(ruleset, ruleset.decks.values(), edit.deck, messages.deck))
  const handle = thingAt(play, edit.key)
  if (edit.kind === 'name') return rename(play, handle, requireName(edit.value))
  if (edit.kind === 'value') {
    if (handle.item.kind === OWN_KINDS.clock && edit.id === 'size') segments(edit.value)
    const value = readValue(ruleset, fieldOfItem(play, handle, edit.id), edit.value)
    requireCounter(play, SCENE, edit.key, edit.id, value)
    return storeItemValue(play, handle, edit.id, value)
  }
  if (thingOf(ruleset, handle.item)!.single) refuse(messages.alwaysThere(nameOfItem(ruleset, handle.item)))
  dropItem(play, SCENE, handle)
}

/** The GM's own hand on the things of the scene. */
export function editScene(play: Play, edit: SceneEdit): void {
  play.record({ kind: 'override', phrase: phraseOf(logMessages.byHand) })
  play.change((each) => applyEdit(each, edit))
  if (play.log?.length === 1) play.log.pop()
}
