import type { Field, Group, Mark, Ruleset, Slot, Stat } from '../../dsl/ruleset'
import { namesOf, plainName, type Titled } from '../../dsl/typed-names'
import { baseOf, boundsOf } from '../../engine/stats'
import { attempt } from '../../messages/outcome'
import { playMessages } from '../../messages/play'
import { tableMessages as messages } from '../../messages/tables'
import type { Localised } from '../../messages/text'
import { addendsOf } from './derived'
import { PROBE, withProbe } from './probe'

/** What a column of a table can hold. `words` are the headings that mean it, as `plainName` spells them. */
export type Target = { id: string; label: Localised; section: Localised; words: string[] } & (
  | { kind: 'name' | 'template' | 'side' | 'count' | 'hidden' | 'notes' | 'belongings' }
  /** With `both`, one number sets a pool and the stat that is its ceiling. */
  | { kind: 'stat'; stat: Stat; ceiling: Stat | null; both: boolean }
  /** It is reached by changing its `terms`, the first as far as that goes. */
  | { kind: 'derived'; stat: Stat; terms: Stat[] }
  | { kind: 'field'; field: Field }
  | { kind: 'slot'; slot: Slot }
  | { kind: 'mark'; mark: Mark }
  | { kind: 'group' | 'ownSkill'; group: Group }
)

const wordsFor = (ruleset: Ruleset, thing: Titled): string[] => namesOf(ruleset, thing).map(plainName)

const GENERAL = [
  [
    'name',
    messages.name,
    'character, character name, creature, monster, персонаж, имя персонажа, название, существо, монстр',
  ],
  ['template', playMessages.template, 'template, type, шаблон, тип'],
  ['side', playMessages.side, 'team, команда'],
  ['count', messages.count, 'count, quantity, qty, кол во, сколько'],
  ['hidden', messages.hidden, 'hidden, скрыт'],
  ['notes', messages.notes, 'note, description, comment, заметка, примечание, примечания, описание, комментарий'],
  [
    'belongings',
    messages.belongings,
    'items, inventory, equipment, traits, conditions, предметы, вещи, инвентарь, снаряжение, черты, состояния',
  ],
] as const

/** The stat that a pool starts at and cannot pass. The rules give only a formula, so each stat is tried in it. */
function ceilingOf(ruleset: Ruleset, pool: Stat): Stat | null {
  if (pool.role !== 'pool' || pool.max === null || pool.formula !== pool.max) return null
  const isCeiling = ({ id }: Stat): boolean => {
    const play = withProbe(ruleset)
    const start = baseOf(play, PROBE, id)
    return [start, start + 7].every((value) => {
      play.draft.edit(PROBE).values.set(id, value)
      return boundsOf(play, PROBE, pool)[1] === value
    })
  }
  const found = attempt(() => [...ruleset.stats.values()].find((stat) => stat.role === 'stat' && isCeiling(stat)))
  return (found.ok && found.value) || null
}

function listTargets(ruleset: Ruleset): Target[] {
  const named = (kind: string, thing: { id: string; label: Localised }, section: Localised): Omit<Target, 'kind'> => ({
    id: `${kind}:${thing.id}`,
    label: thing.label,
    section,
    words: wordsFor(ruleset, thing),
  })
  const stats = [...ruleset.stats.values()].filter(({ role }) => role !== 'derived')
  const slots = [...ruleset.slots.values()]
  return [
    ...GENERAL.map(([kind, label, others]): Target => {
      const words = [label.en, label.ru, ...others.split(',')].map(plainName)
      return { kind, id: kind, label, section: messages.character, words }
    }),
    ...stats.flatMap((stat): Target[] => {
      const ceiling = ceilingOf(ruleset, stat)
      const alone = { ...named('stat', stat, messages.sheet), kind: 'stat', stat, ceiling, both: false } as const
      if (!ceiling) return [alone]
      const label = messages.withCeiling(stat.label, ceiling.label)
      return [alone, { ...alone, id: `both:${stat.id}`, label, words: [], both: true }]
    }),
    ...[...ruleset.stats.values()].flatMap((stat): Target[] => {
      const terms = stat.role === 'derived' && !stat.hidden ? addendsOf(ruleset, stat) : []
      if (!terms[0]) return []
      const target = named('derived', stat, messages.sheet)
      const label = messages.through(stat.label, terms[0].label)
      // Its heading alone will do only where it is plain which stat should give way.
      const isPlain = terms.filter(({ group }) => group === stat.group).length === 1
      return [{ ...target, kind: 'derived', stat, terms, label, words: isPlain ? target.words : [] }]
    }),
    ...[...ruleset.fields.values()].map((field): Target => ({
      ...named('field', field, messages.sheet),
      kind: 'field',
      field,
    })),
    ...slots.map((slot): Target => {
      const target = named('slot', slot, messages.sheet)
      const first = slots.find(({ itemKind }) => itemKind === slot.itemKind) === slot
      const ofKind = first ? wordsFor(ruleset, ruleset.kinds.get(slot.itemKind)!) : []
      return { ...target, kind: 'slot', slot, words: [...target.words, ...ofKind] }
    }),
    ...[...ruleset.groups.values()].flatMap((group): Target[] => [
      { ...named('group', group, messages.groups), kind: 'group', group, label: messages.groupList(group.label) },
      ...(group.ownSkills === null
        ? []
        : [
            {
              ...named('own', group, messages.groups),
              kind: 'ownSkill' as const,
              group,
              label: messages.ownSkill(group.label),
              words: [],
            },
          ]),
    ]),
    ...[...ruleset.marks.values()].map((mark): Target => ({
      ...named('mark', mark, messages.marks),
      kind: 'mark',
      mark,
    })),
  ]
}

const known = new WeakMap<Ruleset, Target[]>()

export const columnTargets = (ruleset: Ruleset): Target[] =>
  known.get(ruleset) ?? known.set(ruleset, listTargets(ruleset)).get(ruleset)!

/** Where one heading could mean several things, the rules' own values come first. */
const PRECEDENCE: Target['kind'][][] = [
  ['stat', 'field', 'slot'],
  ['mark'],
  GENERAL.map(([kind]) => kind),
  ['group'],
  ['derived'],
]

function meaningOf(targets: Target[], words: string): Target | null {
  const all = targets.filter((target) => target.words.includes(words))
  const best = PRECEDENCE.map((kinds) => all.filter(({ kind }) => kinds.includes(kind))).find(
    ({ length }) => length > 0,
  )
  return best?.length === 1 ? best[0]! : null
}

/** A heading may give one thing under two names, as in “Name / Имя”. One with any unknown part is not guessed at. */
export function targetOfHeading(ruleset: Ruleset, heading: string): Target | null {
  const targets = columnTargets(ruleset)
  const parts = heading
    .split(/[/()[\],%]/)
    .map(plainName)
    .filter(Boolean)
  const meanings = new Set(parts.map((part) => meaningOf(targets, part)))
  return meaningOf(targets, plainName(heading)) ?? (meanings.size === 1 ? [...meanings][0]! : null)
}

/**
 * Unless the GM has `chosen` otherwise, a pool whose ceiling has no column of its own is taken for a full one, and a
 * derived value whose first term has a column is left to the rules.
 */
export const reconciled = (ruleset: Ruleset, matched: (Target | null)[], chosen: Set<number>): (Target | null)[] =>
  matched.map((target, index) => {
    const hasColumn = ({ id }: Stat): boolean => matched.some((other) => other?.id === `stat:${id}`)
    if (chosen.has(index)) return target
    if (target?.kind === 'derived') return hasColumn(target.terms[0]!) ? null : target
    return target?.kind === 'stat' && target.ceiling && !hasColumn(target.ceiling)
      ? columnTargets(ruleset).find(({ id }) => id === `both:${target.stat.id}`)!
      : target
  })

export const isWorkedOut = (ruleset: Ruleset, heading: string): boolean =>
  [...ruleset.stats.values()].some(
    (stat) => stat.role === 'derived' && wordsFor(ruleset, stat).includes(plainName(heading)),
  )
