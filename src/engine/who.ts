import type { Field, Ruleset } from '../dsl/ruleset'
import { blankSetup, type Setup } from '../dsl/scene'
import { nameMessages } from '../messages/names'
import { attempt, refuse, type Outcome } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { fold, withSuggestion } from '../messages/suggestion'
import { joinTexts, verbatim } from '../messages/text'
import { requireName } from './characters'
import { readStat } from './stats'
import { lookUp, pick, readValue } from './stored'
import { ownSkillId, ownSkillOf } from './world'

const WORD = /(?:"[^"]*"|(?<==)'[^']*'(?!\S)|«[^»]*»|“[^”]*”|[^\s"«“])+|(["«“])/g
const QUOTED = /"([^"]*)"|«([^»]*)»|“([^”]*)”|(?<==)'([^']*)'$/g

function splitWords(typed: string): string[] {
  return [...typed.matchAll(WORD)].map(([word, open]) =>
    open ? refuse(messages.openQuote) : word.replace(QUOTED, '$1$2$3$4'),
  )
}

function setValue(ruleset: Ruleset, setup: Setup, key: string, value: string): void {
  const { stats, fields, slots, items, kinds, sides, groups } = ruleset
  const lastItem = setup.items.at(-1)
  const itemFields = kinds.get(items.get(lastItem?.definition ?? '')?.kind ?? '')?.fields ?? new Map<string, Field>()
  const once = (already: boolean): void => {
    if (already) refuse(nameMessages.listedTwice(key))
  }
  const whole = (id: string): void => {
    once(setup.values.has(id))
    const number = attempt(() => readStat(stats.get(id), value))
    setup.values.set(id, number.ok ? number.value : refuse(messages.about(verbatim(key), number.reason)))
  }
  const found = lookUp(ruleset, [...stats.values(), ...fields.values(), ...slots.values()], key)
  const itemField = lookUp(ruleset, itemFields.values(), key)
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
  else if (['name', 'имя'].includes(fold(key))) {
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
      ...fields.keys(),
      ...slots.keys(),
      ...itemFields.keys(),
      'name',
      'side',
    ])
    refuse(joinTexts([unknown, open[0] ? messages.ownSkillHint(`${open[0].id}.${key}=${value}`) : null]))
  }
}

/** A character in words: a template if any, then `stat=value`, `slot=item`, `+trait`, `+condition`, `+item` and `-trait`. */
export function readWho(ruleset: Ruleset, typed: string): Outcome<Setup> {
  return attempt(() => {
    const setup = blankSetup()
    splitWords(typed).forEach((word, index) => {
      const equals = word.indexOf('=')
      if (word.startsWith('+') || word.startsWith('-')) {
        const had = pick(
          ruleset,
          [...ruleset.marks.values(), ...ruleset.items.values()],
          word.slice(1),
          nameMessages.possession,
        )
        if (word.startsWith('-')) setup.without.push(had.id)
        else if ('role' in had) setup.marks.push({ id: had.id, source: null, note: null })
        else setup.items.push({ definition: had.id, slot: null, values: new Map() })
      } else if (equals > 0) setValue(ruleset, setup, word.slice(0, equals), word.slice(equals + 1))
      else if (index === 0) setup.template = pick(ruleset, ruleset.templates.values(), word, nameMessages.template).id
      else refuse(messages.strayWord(word))
    })
    return setup
  })
}
