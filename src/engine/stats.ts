import { calculate } from '../dsl/dice/dice'
import type { Ruleset, Stat } from '../dsl/ruleset'
import { phraseOf } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { verbatim, type Localised } from '../messages/text'
import type { Addend, Explained } from './events'
import type { Play } from './play'
import { ownSkillOf } from './world'

export const labelOfStat = ({ stats }: Ruleset, id: string): Localised =>
  stats.get(id)?.label ?? verbatim(ownSkillOf(id)?.name ?? id)

/** The value before modifiers. One that the sheet lacks, such as a stat that the rules gained later, is its starting value. */
export function baseOf(play: Play, who: string | null, id: string, stat = play.ruleset.stats.get(id)): number {
  const { values } = play.draft.character(who)
  const kept = stat?.role === 'derived' ? undefined : values.get(id)
  if (kept !== undefined) return kept
  if (stat) return stat.formula ? (play.call(stat.formula, [who]) as number) : 0
  return play.ruleset.groups.get(ownSkillOf(id)?.group ?? '')?.ownSkills ?? refuse(messages.noStat(id))
}

export function boundsOf(play: Play, who: string | null, { min, max }: Stat): [number | null, number | null] {
  const low = min && (play.call(min, [who]) as number)
  const high = max && (play.call(max, [who]) as number)
  return [low, high !== null && low !== null ? Math.max(low, high) : high]
}

export const clamp = (value: number, [low, high]: [number | null, number | null]): number =>
  Math.max(low ?? -Infinity, Math.min(high ?? Infinity, value))

const MODES = ['adds', 'sets']

/** The base, then what each trait and condition adds, then any that sets the value outright. */
export function statValue(play: Play, who: string | null, id: string, parts?: Addend[]): number {
  const stat = play.ruleset.stats.get(id)
  let value = baseOf(play, who, id, stat)
  if (parts && !(stat?.hidden && value === 0)) parts.push({ label: phraseOf(labelOfStat(play.ruleset, id)), value })
  const modifiers = (stat ?? play.ruleset.groups.get(ownSkillOf(id)?.group ?? ''))?.modifiers
  if (!modifiers?.length) return value
  const { marks } = play.draft.character(who)
  for (const mode of MODES)
    for (const modifier of modifiers) {
      if (modifier.mode !== mode || marks.size === 0) continue
      for (const { id: held, source } of marks.values()) {
        if (held !== modifier.mark.id) continue
        if (modifier.when && !play.call(modifier.when, [who, source])) continue
        const amount = play.call(modifier.amount, [who, source]) as number
        const change = mode === 'adds' ? amount : amount - value
        value = calculate('+', value, change)
        if (change !== 0) parts?.push({ label: phraseOf(modifier.mark.label), value: change })
      }
    }
  return value
}

export function explainStat(play: Play, who: string | null, id: string): Explained {
  const parts: Addend[] = []
  return { value: statValue(play, who, id, parts), parts }
}

function store(play: Play, who: string, id: string, value: number): boolean {
  if (play.isBelief && play.ruleset.stats.get(id)?.secret) return false
  const before = baseOf(play, who, id)
  if (before === value && play.draft.character(who).values.has(id)) return false
  play.draft.edit(who).values.set(id, value)
  if (play.log && before !== value && !play.ruleset.stats.get(id)?.hidden)
    play.record({ kind: 'change', who: play.who(who), label: labelOfStat(play.ruleset, id), before, after: value })
  return true
}

/** Brings every value back inside its range, after anything that may have moved a ceiling. */
export function settle(play: Play, who: string, changed: string | null = null): void {
  if (!play.mayMoveBounds(changed)) return
  const bounded = [...play.ruleset.stats.values()].filter(({ min, max }) => min ?? max)
  // One value's move can move another's bound, but not more often than there are values.
  for (let pass = 0, moved = true; moved && pass <= bounded.length; pass++) {
    moved = false
    for (const stat of bounded)
      if (store(play, who, stat.id, clamp(baseOf(play, who, stat.id), boundsOf(play, who, stat)))) moved = true
  }
}

/** Sets a value as near to `value` as its range allows. */
export function setStat(play: Play, who: string | null, id: string, value: number): void {
  const stat = play.ruleset.stats.get(id)
  const owner = play.draft.character(who).id
  if (stat?.role === 'derived') refuse(messages.derived(stat.label))
  if (store(play, owner, id, stat ? clamp(value, boundsOf(play, who, stat)) : value)) settle(play, owner, id)
}

/** For a value that a person gave, which is never changed into another in silence. */
export function requireInRange(play: Play, who: string, id: string, value: number): void {
  const stat = play.ruleset.stats.get(id)
  const bounds = stat && boundsOf(play, who, stat)
  if (bounds && clamp(value, bounds) !== value) refuse(messages.outOfRange(stat.label, value, ...bounds))
}
