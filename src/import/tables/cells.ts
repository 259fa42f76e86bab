import { LIMITS } from '../../dsl/limits'
import type { Group, Mark, Ruleset, Stat } from '../../dsl/ruleset'
import { blankSetup, type Setup } from '../../dsl/scene'
import { namesOf, plainName, type Titled } from '../../dsl/typed-names'
import { requireName } from '../../engine/characters'
import { labelOfStat, readStat } from '../../engine/stats'
import { lookUp, readValue, readWhole } from '../../engine/stored'
import { ownSkillId } from '../../engine/world'
import { nameMessages } from '../../messages/names'
import { refuse } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import { withSuggestion } from '../../messages/suggestion'
import { tableMessages as messages } from '../../messages/tables'
import { verbatim, type Localised } from '../../messages/text'
import { requireNote } from '../../campaign/edits'
import type { State } from '../../campaign/state'
import { type Target } from './columns'

/** One row of a table, as far as its cells have been read. */
export interface Order {
  name: string | null
  /** The id of one of the rules' templates, or of the GM's own. */
  template: string | null
  count: number
  hidden: boolean
  notes: string[]
  setup: Setup
  /** What derived values should come to, by id. */
  derived: Map<string, number>
}

export const blankOrder = (): Order => ({
  name: null,
  template: null,
  count: 1,
  hidden: false,
  notes: [],
  setup: blankSetup(),
  derived: new Map(),
})

/** What cells are read against. */
export interface Vocabulary {
  ruleset: Ruleset
  /** The rules' templates and the GM's own, under each of their names as `plainName` spells it. */
  templates: Map<string, Titled[]>
  /** The GM's own skills so far, by `plainName`, so that each is spelt one way. */
  skills: Map<string, string>
}

export function vocabularyOf(ruleset: Ruleset, { world, bestiary }: State): Vocabulary {
  const own = [...bestiary].map(([id, { name }]) => ({ id, label: verbatim(name) }))
  const templates = new Map<string, Titled[]>()
  for (const template of [...ruleset.templates.values(), ...own])
    for (const name of new Set(namesOf(ruleset, template).map(plainName)))
      templates.set(name, [...(templates.get(name) ?? []), template])
  const values = [...world.characters.values()].flatMap((character) => [...character.values.keys()])
  return { ruleset, templates, skills: new Map(values.map((id) => [plainName(id), id])) }
}

const YES = ['yes', 'y', 'true', 'on', '1', '+', 'x', 'v', '✓', '✔', 'да', 'д', 'х', 'есть', 'истина']
const NO = ['no', 'n', 'false', 'off', '0', 'none', 'нет', 'н', 'ложь']

export const isEmpty = (cell: string): boolean => /^[\s\p{Cf}]*(?:[-−–—][\s\p{Cf}]*)?$/u.test(cell)

const isNo = (cell: string): boolean => NO.includes(plainName(cell))
const flagIn = (cell: string): boolean =>
  YES.includes(plainName(cell)) || (!isNo(cell) && refuse(playMessages.yesOrNo(cell)))

const MONTH =
  '(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\\p{L}{0,6}\\.?'
/** As spreadsheets write one: 14-Sep, Sep-14, 14.сен, 9/14/2026, 2026-09-14. */
const DATE = new RegExp(
  `^(?:\\d{1,2}[-./ ]{1,2}${MONTH}(?:[-./ ]\\d{2,4})?|${MONTH}[-./ ]?\\d{1,4}|\\d{1,4}([-./])\\d{1,2}\\1\\d{1,4}(?:[T ][\\d:.]+Z?)?)$`,
  'iu',
)

const undated = (cell: string): string => (DATE.test(cell) ? refuse(messages.date(cell)) : cell)

/**
 * A whole number as spreadsheets and bestiaries dress it, as in `16 (natural armour)`.
 * `1,000` could be one or a thousand, and is refused.
 */
export function wholeIn(cell: string): number {
  const bare = undated(cell)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/^'|^="(.*)"$/g, '$1')
    .replace(/^(\d+) ?\((?=[^()]*\p{L})[^()]*\)$/u, '$1')
    .replace(/(?<=\d) ?%$|(?<=\d)[.,]0{1,2}$|(?<=^[-+−–]?\d{1,3}(?: \d{3}){0,3}) (?=\d{3}(?: \d{3}){0,3}$)/g, '')
    .replace(/^-?\d(?:[.,]\d+)?e\+?\d{1,2}$/i, (scientific) => `${Number(scientific.replace(',', '.'))}`)
  return /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(bare) ? refuse(messages.thousands(cell)) : readWhole(bare)
}

/** A stat with steps may be written as its die. */
const statIn = (stat: Stat | undefined, cell: string): number =>
  stat?.steps && /\p{L}/u.test(cell) ? readStat(stat, cell.normalize('NFKC')) : wholeIn(cell)

/** A table is written in titles, so the nearest title is what it suggests. */
function oneOf<Thing extends Titled>(ruleset: Ruleset, things: Thing[], typed: string, what: Localised): Thing {
  const titles = things.map(({ label }) => (/\p{Script=Cyrillic}/u.test(typed) ? label.ru : label.en))
  return lookUp(ruleset, things, typed) ?? refuse(withSuggestion(nameMessages.noSuch(what, typed), typed, titles))
}

function setValue(ruleset: Ruleset, { values }: Setup, id: string, value: number): void {
  const earlier = values.get(id) ?? value
  if (earlier !== value) refuse(messages.disagrees(labelOfStat(ruleset, id), earlier, value))
  values.set(id, value)
}

function skillId({ skills }: Vocabulary, group: Group, name: string): string {
  const id = ownSkillId(group.id, requireName(name))
  return skills.get(plainName(id)) ?? skills.set(plainName(id), id).get(plainName(id))!
}

/** A comma inside brackets belongs to a note. */
const piecesOf = (cell: string): string[] =>
  (cell.match(/(?:\([^()]*\)|[^,;\n])+/g) ?? []).map((piece) => piece.trim()).filter(Boolean)

function readGroup(vocabulary: Vocabulary, setup: Setup, group: Group, cell: string): void {
  const { ruleset } = vocabulary
  const stats = [...ruleset.stats.values()].filter(({ role }) => role !== 'derived')
  for (const piece of piecesOf(cell)) {
    const [, name, value] =
      /^(\p{L}.{0,200}?)(?: [-–—] |[\s:=]+)((?:[-+−]|1?[dдк])?\d+) ?%?\.?$/iu.exec(piece) ??
      refuse(messages.nameAndValue(piece))
    const id =
      group.ownSkills === null
        ? oneOf(ruleset, stats, name!, nameMessages.stat).id
        : (lookUp(ruleset, stats, name!)?.id ?? skillId(vocabulary, group, name!))
    setValue(ruleset, setup, id, statIn(ruleset.stats.get(id), value!))
  }
}

function gain({ marks }: Setup, { id }: Mark, note: string | undefined): void {
  marks.push({ id, source: null, note: note ? verbatim(requireNote(note)) : null })
}

function readBelongings({ ruleset }: Vocabulary, setup: Setup, cell: string): void {
  const things = [...ruleset.items.values(), ...ruleset.marks.values()]
  for (const piece of isNo(cell) ? [] : piecesOf(cell)) {
    const [, bare, note] = /^(.{1,200}?)\s*\((.*)\)$/s.exec(piece) ?? []
    const noted = bare && !lookUp(ruleset, things, piece) && lookUp(ruleset, [...ruleset.marks.values()], bare)
    const thing = noted || oneOf(ruleset, things, piece, nameMessages.possession)
    if ('role' in thing) gain(setup, thing, noted ? note : undefined)
    else setup.items.push({ definition: thing.id, slot: null, values: new Map() })
  }
  if (setup.items.length + setup.marks.length > LIMITS.possessions) refuse(messages.badCount(LIMITS.possessions))
}

/** Adds one cell that is not empty to its row's order, or refuses it. */
export function readCell(vocabulary: Vocabulary, order: Order, target: Target, heading: string, cell: string): void {
  const { ruleset, templates } = vocabulary
  const { setup } = order
  switch (target.kind) {
    case 'name':
      order.name = requireName(cell)
      return
    case 'template': {
      const named = templates.get(plainName(cell)) ?? []
      const declared = named.filter(({ id }) => ruleset.templates.has(id))
      const among = declared.length > 0 ? declared : named.length > 0 ? named : [...ruleset.templates.values()]
      order.template = oneOf(ruleset, among, cell, nameMessages.template).id
      return
    }
    case 'side':
      setup.side = oneOf(ruleset, [...ruleset.sides.values()], cell, nameMessages.side).id
      return
    case 'count':
      order.count = wholeIn(cell)
      return order.count >= 1 && order.count <= LIMITS.combatants
        ? undefined
        : refuse(messages.badCount(LIMITS.combatants))
    case 'hidden':
      order.hidden = flagIn(cell)
      return
    case 'notes':
      order.notes.push(target.words.includes(plainName(heading)) || heading === '' ? cell : `${heading}: ${cell}`)
      requireNote(order.notes.join('\n'))
      return
    case 'belongings':
      return readBelongings(vocabulary, setup, cell)
    case 'stat': {
      const [, now = cell, full] = (target.ceiling && /^([^/]+?) ?\/ ?([^/]+)$/.exec(undated(cell))) ?? []
      setValue(ruleset, setup, target.stat.id, statIn(target.stat, now))
      if (full !== undefined || target.both) setValue(ruleset, setup, target.ceiling!.id, wholeIn(full ?? now))
      return
    }
    case 'derived':
      order.derived.set(target.stat.id, wholeIn(cell))
      return
    case 'field': {
      const { kind } = target.field.type
      const value =
        kind === 'flag'
          ? flagIn(cell)
          : kind === 'number'
            ? wholeIn(cell)
            : kind === 'list'
              ? cell.replaceAll('\n', ',')
              : cell
      setup.fields.set(target.field.id, readValue(ruleset, target.field, value, setup.values.keys()))
      return
    }
    case 'slot': {
      const fitting = [...ruleset.items.values()].filter(({ kind }) => kind === target.slot.itemKind)
      const items = isNo(cell) ? [] : lookUp(ruleset, fitting, cell) ? [cell] : piecesOf(cell)
      for (const [index, name] of items.entries()) {
        const { id } = oneOf(ruleset, fitting, name, nameMessages.item)
        setup.items.push({ definition: id, slot: index === 0 ? target.slot.id : null, values: new Map() })
      }
      return
    }
    case 'mark': {
      const isNote = target.mark.asksFor !== null && !isNo(cell) && !YES.includes(plainName(cell))
      if (isNote || flagIn(cell)) return gain(setup, target.mark, isNote ? cell : undefined)
      setup.without.push(target.mark.id)
      return
    }
    case 'group':
      return readGroup(vocabulary, setup, target.group, cell)
    case 'ownSkill': {
      const id = skillId(vocabulary, target.group, heading || refuse(messages.needsHeading))
      return setValue(ruleset, setup, id, wholeIn(cell))
    }
  }
}
