import { isOwnKind } from '../dsl/own-kinds'
import type { Field, Ruleset } from '../dsl/ruleset'
import { blankSetup, bondId, type ItemSetup, type Setup } from '../dsl/scene'
import { nameMessages } from '../messages/names'
import { attempt, refuse, type Outcome } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { fold, withSuggestion } from '../messages/suggestion'
import { joinTexts, verbatim } from '../messages/text'
import { requireName } from './characters'
import { readStat, statOf } from './stats'
import { lookUp, pick, readValue } from './stored'
import { ownSkillId, ownSkillOf } from './world'

const WORD = /(?:"[^"]*"|(?<==)'[^']*'(?!\S)|«[^»]*»|“[^”]*”|[^\s"«“])+|(["«“])/g
const QUOTED = /"([^"]*)"|«([^»]*)»|“([^”]*)”|(?<==)'([^']*)'$/g

function splitWords(typed: string): string[] {
  return [...typed.matchAll(WORD)].map(([word, open]) =>
    open ? refuse(messages.openQuote) : word.replace(QUOTED, '$1$2$3$4'),
  )
}

/** Gives the id of somebody who is named in words, or refuses. */
export type Finder = (name: string) => string

const NOBODY: Finder = (name) => refuse(nameMessages.noSuch(nameMessages.character, name))

const isNameKey = (key: string): boolean => ['name', 'имя'].includes(fold(key))

function setValue(ruleset: Ruleset, setup: Setup, key: string, value: string, find: Finder): void {
  const { stats, fields, slots, items, kinds, sides, groups } = ruleset
  const lastItem = setup.items.at(-1)
  const itemKind = lastItem?.name ? lastItem.definition : items.get(lastItem?.definition ?? '')?.kind
  const itemFields = kinds.get(itemKind ?? '')?.fields ?? new Map<string, Field>()
  const once = (already: boolean): void => {
    if (already) refuse(nameMessages.listedTwice(key))
  }
  const whole = (id: string): void => {
    once(setup.values.has(id))
    const number = attempt(() => readStat(statOf(ruleset, id), value))
    setup.values.set(id, number.ok ? number.value : refuse(messages.about(verbatim(key), number.reason)))
  }
  const [, named = key, other] = /^([^>]+)>(.+)$/.exec(key) ?? []
  const bond = lookUp(ruleset, ruleset.bonds.values(), named)
  if (bond) return whole(bondId(bond.id, find(other ?? refuse(messages.towardWhom(bond.label, `${key}>…=${value}`)))))
  const itemField = lookUp(ruleset, itemFields.values(), key)
  const onSheet = [...stats.values(), ...fields.values(), ...slots.values()]
  const found = itemField && lastItem?.name ? undefined : lookUp(ruleset, onSheet, key)
  const own = ownSkillOf(key)
  const open = [...groups.values()].filter(({ ownSkills }) => ownSkills !== null)

  if (found) once(setup.fields.has(found.id) || setup.items.some(({ slot }) => slot === found.id))
  if (found && 'role' in found)
    return found.role === 'derived' ? refuse(messages.derived(found.label)) : whole(found.id)
  if (found && 'itemKind' in found) {
    const item = pick(
      ruleset,
      [...items.values()].filter(({ kind }) => kind === found.itemKind),
      value,
      nameMessages.item,
    )
    setup.items.push({ definition: item.id, slot: found.id, values: new Map() })
  } else if (found) setup.fields.set(found.id, readValue(ruleset, found, value))
  else if (isNameKey(key)) {
    once(setup.name !== null)
    setup.name = verbatim(requireName(value))
  } else if (['side', 'сторона'].includes(fold(key))) {
    once(setup.side !== null)
    setup.side = pick(ruleset, sides.values(), value, nameMessages.side).id
  } else if (lastItem && itemField) {
    once(lastItem.values.has(itemField.id))
    lastItem.values.set(itemField.id, readValue(ruleset, itemField, value))
  } else if (own) whole(ownSkillId(pick(ruleset, open, own.group, nameMessages.group).id, requireName(own.name)))
  else {
    const unknown = withSuggestion(nameMessages.notOnSheet(key), key, [
      ...stats.keys(),
      ...ruleset.bonds.keys(),
      ...fields.keys(),
      ...slots.keys(),
      ...itemFields.keys(),
      'name',
      'side',
    ])
    refuse(joinTexts([unknown, open[0] ? messages.ownSkillHint(`${open[0].id}.${key}=${value}`) : null]))
  }
}

/** A character in words: a template if any, then `stat=value`, `stat>other=value`, `slot=item`, `+trait`, `+condition`, `+item`, `+kind=title` and `-trait`. */
export function readWho(ruleset: Ruleset, typed: string, find = NOBODY): Outcome<Setup> {
  return attempt(() => {
    const setup = blankSetup()
    splitWords(typed).forEach((word, index) => {
      const equals = word.indexOf('=')
      if (word.startsWith('+') && equals > 0) {
        const kinds = [...ruleset.kinds.values()].filter(({ thing }) => !thing)
        const { id } = pick(ruleset, kinds, word.slice(1, equals), nameMessages.kind)
        const name = verbatim(requireName(word.slice(equals + 1)))
        setup.items.push({ definition: id, name, slot: null, values: new Map() })
      } else if (word.startsWith('+') || word.startsWith('-')) {
        const had = pick(
          ruleset,
          [...ruleset.marks.values(), ...ruleset.items.values()],
          word.slice(1),
          nameMessages.possession,
        )
        if (word.startsWith('-')) setup.without.push(had.id)
        else if ('role' in had) setup.marks.push({ id: had.id, source: null, note: null })
        else setup.items.push({ definition: had.id, slot: null, values: new Map() })
      } else if (equals > 0) setValue(ruleset, setup, word.slice(0, equals), word.slice(equals + 1), find)
      else if (index === 0) setup.template = pick(ruleset, ruleset.templates.values(), word, nameMessages.template).id
      else refuse(messages.strayWord(word))
    })
    return setup
  })
}

/** A thing in words: its kind, or one that the rules name, and then `name=…` and `value=…`. */
export function readThing(ruleset: Ruleset, typed: string): ItemSetup {
  const [first = '', ...words] = splitWords(typed)
  const kinds = [...ruleset.kinds.values()].filter(({ id, thing }) => thing && !isOwnKind(id))
  const items = [...ruleset.items.values()].filter(({ kind }) => ruleset.kinds.get(kind)!.thing)
  const named = pick(ruleset, [...kinds, ...items], first, nameMessages.kind)
  const { id: kind, fields } = 'kind' in named ? ruleset.kinds.get(named.kind)! : named
  const setup: ItemSetup = { definition: named.id, slot: null, values: new Map() }
  for (const word of words) {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(word) ?? refuse(messages.strayWord(word))
    if (named.id === kind && isNameKey(key!) && !lookUp(ruleset, fields.values(), key!)) {
      setup.name = setup.name ? refuse(nameMessages.listedTwice(key!)) : verbatim(requireName(value!))
      continue
    }
    const field = pick(ruleset, fields.values(), key!, nameMessages.field)
    if (setup.values.has(field.id)) refuse(nameMessages.listedTwice(key!))
    setup.values.set(field.id, readValue(ruleset, field, value!))
  }
  return setup
}
