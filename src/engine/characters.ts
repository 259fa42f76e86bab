import isEqual from 'fast-deep-equal/es6/index.js'
import { LIMITS } from '../dsl/limits'
import type { Ruleset } from '../dsl/ruleset'
import { blankSetup, itemOfSetup, type ItemSetup, type Setup } from '../dsl/scene'
import { SCENE } from '../dsl/types'
import type { Stored, Value } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { verbatim, type Localised } from '../messages/text'
import { describeStored } from './display'
import { counterBounds, fieldOfItem, handleOf, keyForThing, thingOf } from './items'
import { endingFor } from './marks'
import type { Play } from './play'
import { sideOf } from './roster'
import { baseOf, boundsOf, clamp, labelOfStat, requireInRange, settle } from './stats'
import { toStored, toValue } from './stored'
import { freeKey, type Character } from './world'

export function storedOption({ ruleset, world }: Play, id: string): Stored {
  return world.options.has(id) ? world.options.get(id)! : (ruleset.options.get(id)!.initial ?? null)
}

export const optionValue = (play: Play, id: string): Value =>
  toValue(play.ruleset, play.ruleset.options.get(id)!.type, storedOption(play, id))

export function storedField(play: Play, who: string | null, id: string): Stored {
  const { fields } = play.draft.character(who)
  return fields.has(id) ? fields.get(id)! : (play.ruleset.fields.get(id)!.initial ?? null)
}

export const fieldValue = (play: Play, who: string | null, id: string): Value =>
  toValue(play.ruleset, play.ruleset.fields.get(id)!.type, storedField(play, who, id))

function recordChange(play: Play, who: string, label: Localised, before: Localised, after: Localised): void {
  if (!isEqual(before, after)) play.record({ kind: 'change', who: play.who(who), label, before, after })
}

export function storeField(play: Play, who: string | null, id: string, value: Stored, unlogged = false): void {
  const field = play.ruleset.fields.get(id)!
  const { type, label } = field
  const before = storedField(play, who, id)
  if (before === value || play.isKeptFrom(field, who)) return
  const character = play.draft.edit(who)
  character.fields.set(id, value)
  if (play.log && !unlogged && !field.hidden)
    recordChange(
      play,
      character.id,
      label,
      describeStored(play.ruleset, type, before),
      describeStored(play.ruleset, type, value),
    )
  settle(play, character.id)
}

export function setField(play: Play, who: string | null, id: string, value: Value, unlogged = false): void {
  storeField(play, who, id, toStored(play.ruleset, play.ruleset.fields.get(id)!.type, value), unlogged)
}

export function setSide(play: Play, who: string | null, side: string): void {
  const character = play.draft.edit(who)
  const [before, after] = [character.side, side].map((id) => describeStored(play.ruleset, { kind: 'side' }, id))
  const was = character.side
  character.side = side
  if (was !== side)
    play.record({
      kind: 'change',
      who: play.who(character.id),
      label: messages.side,
      before: before!,
      after: after!,
      overt: true,
    })
}

const setupOf = ({ templates }: Ruleset, template: string | null): Setup =>
  templates.get(template ?? '')?.setup ?? blankSetup()

/** Writes down every starting value, so that it stays when what it was worked out from moves. */
function fillValues(play: Play, who: string, given: ReadonlyMap<string, number>): void {
  const { values } = play.draft.edit(who)
  for (const stat of play.ruleset.stats.values())
    if (stat.role !== 'derived' && !given.has(stat.id) && (stat.min ?? stat.max))
      values.set(stat.id, clamp(baseOf(play, who, stat.id), boundsOf(play, who, stat)))
  for (const { id, role } of play.ruleset.stats.values()) if (role !== 'derived') values.set(id, baseOf(play, who, id))
}

export function requireName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
  return name === ''
    ? refuse(messages.emptyName)
    : [...name].length > LIMITS.name
      ? refuse(messages.longName(LIMITS.name))
      : name
}

/** Sets the state directly: no trigger fires, and nothing is logged. */
export function createCharacter(play: Play, id: string, name: string, setup: Setup): void {
  const { ruleset } = play
  const base = setupOf(ruleset, setup.template)
  const character: Character = {
    id,
    name: requireName(name),
    template: setup.template,
    side: sideOf(ruleset, setup),
    gone: false,
    values: new Map([...base.values, ...setup.values]),
    fields: new Map([...base.fields, ...setup.fields]),
    marks: new Map(),
    items: new Map(),
    held: new Map(),
    notes: '',
    answers: new Map(),
    realDice: false,
  }
  const lacked = setup.without.find(
    (lost) => !base.marks.some((mark) => mark.id === lost) && !base.items.some((item) => item.definition === lost),
  )
  if (lacked !== undefined) refuse(messages.nothingToLack(lacked))
  // What is put in a slot replaces what the template has there.
  const inherited = base.items.filter(
    ({ definition, slot }) =>
      !setup.without.includes(definition) && !setup.items.some((item) => slot !== null && item.slot === slot),
  )
  for (const one of [...inherited, ...setup.items]) {
    const key = freeKey(character.items, one.definition)
    character.items.set(key, itemOfSetup(ruleset, one, play.language))
    if (one.slot !== null) character.held.set(one.slot, key)
  }
  for (const mark of [...base.marks.filter((held) => !setup.without.includes(held.id)), ...setup.marks])
    character.marks.set(ruleset.marks.get(mark.id)!.stacks ? freeKey(character.marks, mark.id) : mark.id, {
      ...mark,
      ending: null,
    })
  play.draft.editCharacters().set(id, character)
  fillValues(play, id, setup.values)
  for (const [stat, value] of setup.values) requireInRange(play, id, stat, value)
  for (const [key, item] of character.items)
    for (const [field, value] of item.values) requireCounter(play, id, key, field, value)
}

/** Puts things on the scene directly, as `createCharacter` does people. */
export function createThings(play: Play, things: ItemSetup[]): void {
  for (const setup of things) {
    const item = itemOfSetup(play.ruleset, setup, play.language)
    const key = keyForThing(play, item)
    if (play.isKeptFrom(thingOf(play.ruleset, item), null)) continue
    play.draft.editItems(SCENE).set(key, item)
    for (const [field, value] of item.values) requireCounter(play, SCENE, key, field, value)
  }
}

export function requireCounter(play: Play, who: string, key: string, id: string, value: Stored): void {
  const handle = handleOf(play, who, key)
  const field = fieldOfItem(play, handle, id)
  const bounds = counterBounds(play, handle, field)
  if (typeof value === 'number' && clamp(value, bounds) !== value)
    refuse(messages.outOfRange(field.label, value, ...bounds))
}

/** Starts the declared durations of the conditions that a character was created with. */
export function setDurations(play: Play, who: string): void {
  for (const [key, held] of play.draft.character(who).marks) {
    const lasts = play.ruleset.marks.get(held.id)?.lasts
    if (!lasts) continue
    const amount = play.call(lasts.amount, [who, held.source]) as number
    play.draft.edit(who).marks.set(key, { ...held, ending: endingFor(play, lasts.measure, amount, who) })
  }
}

export const startDurations = (play: Play, who: string): void => play.change((each) => setDurations(each, who))

/** Takes the template's side, traits and starting values, apart from the kept ones. The name, items and conditions stay. */
export function turnInto(play: Play, who: string | null, template: string, keeping: string[]): void {
  const { ruleset } = play
  const character = play.draft.edit(who)
  const { id, values, marks } = character
  const [old, fresh] = [setupOf(ruleset, character.template), setupOf(ruleset, template)]
  const [was, is] = [character.template, template].map((kind) => describeStored(ruleset, { kind: 'template' }, kind))
  recordChange(play, id, messages.template, was!, is!)
  character.template = template
  setSide(play, id, sideOf(ruleset, fresh))
  for (const mark of old.marks) if (ruleset.marks.get(mark.id)?.role === 'trait') marks.delete(mark.id)
  for (const mark of fresh.marks)
    if (!play.isKeptFrom(ruleset.marks.get(mark.id), id)) marks.set(mark.id, { ...mark, ending: null })
  const isKept = ({ id, group }: { id: string; group: string | null }): boolean =>
    keeping.includes(id) || keeping.includes(group ?? '')
  for (const field of ruleset.fields.values()) {
    if (isKept(field)) continue
    if (fresh.fields.has(field.id)) character.fields.set(field.id, fresh.fields.get(field.id)!)
    else character.fields.delete(field.id)
  }
  const before = new Map(values)
  for (const stat of ruleset.stats.values()) {
    if (isKept(stat)) continue
    if (fresh.values.has(stat.id)) values.set(stat.id, fresh.values.get(stat.id)!)
    else values.delete(stat.id)
  }
  fillValues(play, id, new Map())
  for (const [stat, value] of before)
    if (values.get(stat) !== value && !ruleset.stats.get(stat)?.hidden && !play.isKeptFrom(ruleset.stats.get(stat), id))
      play.record({
        kind: 'change',
        who: play.who(id),
        label: labelOfStat(ruleset, stat),
        before: value,
        after: values.get(stat) ?? verbatim('—'),
      })
}
