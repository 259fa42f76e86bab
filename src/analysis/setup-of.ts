import isEqual from 'fast-deep-equal/es6/index.js'
import { isOwnKind } from '../dsl/own-kinds'
import type { Ruleset } from '../dsl/ruleset'
import { blankSetup, type ItemSetup, type Setup } from '../dsl/scene'
import type { Item } from '../dsl/value'
import type { Character, World } from '../engine/world'
import { valueOf } from '../messages/outcome'
import { verbatim } from '../messages/text'
import { stage } from './stage'

export const setupOfItem = ({ kind, definition, name, values }: Item, slot: string | null = null): ItemSetup => ({
  definition: definition ?? kind,
  ...(definition === null && name !== null && { name: verbatim(name) }),
  slot,
  values: new Map(values),
})

const itemsOf = ({ items, held }: Character): ItemSetup[] =>
  [...items]
    .filter(([, { kind }]) => !isOwnKind(kind))
    .map(([key, item]) => setupOfItem(item, [...held].find(([, inIt]) => inIt === key)?.[0]))

/** The shortest description of a character as they are now: their template, and what differs from it. */
export function setupOf(ruleset: Ruleset, { options }: World, character: Character): Setup {
  const { id, name, side, values, fields, marks } = character
  const template = ruleset.templates.has(character.template ?? '') ? character.template : null
  const setup: Setup = { ...blankSetup(), id, name: verbatim(name), template }
  const made = (): Character =>
    valueOf(stage(ruleset, { cast: [setup], options, acting: null, language: 'en' })).characters.get(id)!
  const fresh = made()
  const held = [...marks.values()].filter((mark) => ruleset.marks.has(mark.id))
  const isInborn = (mark: string): boolean => fresh.marks.has(mark)
  const hasOwnItems = !isEqual(itemsOf(character), itemsOf(fresh))
  Object.assign(setup, {
    side: side === fresh.side ? null : side,
    fields: new Map(
      [...fields].filter(([field, value]) => value !== (fresh.fields.get(field) ?? ruleset.fields.get(field)?.initial)),
    ),
    marks: held.filter((mark) => !isInborn(mark.id)).map((mark) => ({ id: mark.id, source: mark.source, note: null })),
    without: [
      ...[...fresh.marks.keys()].filter((mark) => ruleset.marks.has(mark) && !held.some((one) => one.id === mark)),
      ...new Set(hasOwnItems ? itemsOf(fresh).map(({ definition }) => definition) : []),
    ],
    items: hasOwnItems ? itemsOf(character) : [],
  })
  // Where a pool starts depends on the stats, so those come first.
  for (const pools of [false, true]) {
    const sofar = made().values
    for (const [stat, value] of values)
      if (value !== sofar.get(stat) && (pools || ruleset.stats.get(stat)?.role === 'stat'))
        setup.values.set(stat, value)
  }
  return setup
}
