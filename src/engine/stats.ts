import { calculate } from '../dsl/dice/dice'
import type { Ruleset, Stat } from '../dsl/ruleset'
import { bondOf } from '../dsl/scene'
import { phraseOf, type ItemHandle } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { verbatim, type Localised } from '../messages/text'
import type { Addend, Explained, Who } from './events'
import { carrierOf, copiesBorne, isMark } from './features'
import { nameOfItem } from './items'
import type { Play } from './play'
import { readWhole } from './stored'
import { ownSkillOf } from './world'

/** Undefined for one of the GM's own skills. */
export const statOf = ({ stats, bonds }: Ruleset, id: string): Stat | undefined =>
  stats.get(id) ?? bonds.get(bondOf(id)?.stat ?? '')

export const labelOfStat = (ruleset: Ruleset, id: string): Localised =>
  statOf(ruleset, id)?.label ?? verbatim(ownSkillOf(id)?.name ?? id)

/** The value before modifiers. One that the sheet lacks, such as a stat that the rules gained later, is its starting value. */
export function baseOf(play: Play, who: string | null, id: string, stat = statOf(play.ruleset, id)): number {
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

/** A value with an amount added. Where a stat has steps, the amount is a number of those. */
export function added(stat: Stat | undefined, value: number, amount: number): number {
  const steps = stat?.steps
  if (!steps) return calculate('+', value, amount)
  const place = Math.max(
    0,
    steps.findLastIndex((step) => step <= value),
  )
  return steps[clamp(place + amount, [0, steps.length - 1])]!
}

/** A value as the log shows it. */
const shownValue = (stat: Stat | undefined, value: number): number | Localised =>
  stat?.steps ? verbatim(`d${value}`) : value

/** The other character, for the line about a value toward them. */
export function towardOf({ world }: Play, id: string): { toward?: Who } {
  const other = world.characters.get(bondOf(id)?.other ?? '')
  return other ? { toward: { id: other.id, name: other.name } } : {}
}

const MODES = ['adds', 'sets']

/** The base, then what each feature adds, then any that sets the value outright. */
export function statValue(play: Play, who: string | null, id: string, parts?: Addend[]): number {
  const stat = statOf(play.ruleset, id)
  let value = baseOf(play, who, id, stat)
  if (parts && !(stat?.hidden && value === 0)) parts.push({ label: phraseOf(labelOfStat(play.ruleset, id)), value })
  const modifiers = (stat ?? play.ruleset.groups.get(ownSkillOf(id)?.group ?? ''))?.modifiers
  if (!modifiers?.length) return value
  const { marks } = play.draft.character(who)
  for (const mode of MODES)
    for (const modifier of modifiers) {
      const { feature } = modifier
      if (modifier.mode !== mode || (marks.size === 0 && isMark(feature))) continue
      for (const key of copiesBorne(play, who, feature)) {
        const args = [who, carrierOf(play, who!, feature, key)]
        if (modifier.when && !play.call(modifier.when, args)) continue
        const amount = play.call(modifier.amount, args) as number
        const before = value
        value = mode === 'adds' ? added(stat, value, amount) : amount
        if (value === before || !parts) continue
        const label = feature.role === 'kind' ? nameOfItem(play.ruleset, (args[1] as ItemHandle).item) : feature.label
        parts.push({ label: phraseOf(label), value: value - before })
      }
    }
  return value
}

export function explainStat(play: Play, who: string | null, id: string): Explained {
  const parts: Addend[] = []
  return { value: statValue(play, who, id, parts), parts }
}

function store(play: Play, who: string, id: string, value: number): boolean {
  const stat = statOf(play.ruleset, id)
  if (play.isKeptFrom(stat, who)) return false
  const was = baseOf(play, who, id, stat)
  if (was === value && play.draft.character(who).values.has(id)) return false
  play.draft.edit(who).values.set(id, value)
  if (play.log && was !== value && !stat?.hidden) {
    const [label, before, after] = [labelOfStat(play.ruleset, id), shownValue(stat, was), shownValue(stat, value)]
    play.record({ kind: 'change', who: play.who(who), label, before, after, ...towardOf(play, id) })
  }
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
  const stat = statOf(play.ruleset, id)
  const owner = play.draft.character(who).id
  if (stat?.role === 'derived') refuse(messages.derived(stat.label))
  // Between two steps, it goes on the way that it was going.
  const wanted =
    stat?.steps && value > baseOf(play, who, id, stat) ? (stat.steps.find((step) => step >= value) ?? value) : value
  if (store(play, owner, id, stat ? added(stat, clamp(wanted, boundsOf(play, who, stat)), 0) : value))
    settle(play, owner, id)
}

/** Outside an encounter a budget is never spent. */
export function addToStat(play: Play, who: string | null, id: string, amount: number): void {
  const stat = statOf(play.ruleset, id)
  if (!stat?.budget || play.world.encounter) setStat(play, who, id, added(stat, baseOf(play, who, id, stat), amount))
}

export function refill(play: Play, who: string, stats: Stat[]): void {
  for (const stat of stats) setStat(play, who, stat.id, boundsOf(play, who, stat)[1]!)
}

/** A stat with steps may be typed as its die. */
export const readStat = (stat: Stat | undefined, typed: string): number =>
  readWhole(stat?.steps ? typed.replace(/^\s*1?[dдк]/i, '') : typed)

/** For a value that a person gave, which is never changed into another in silence. */
export function requireInRange(play: Play, who: string, id: string, value: number): void {
  const stat = statOf(play.ruleset, id)
  const bounds = stat && boundsOf(play, who, stat)
  if (bounds && clamp(value, bounds) !== value) refuse(messages.outOfRange(stat.label, value, ...bounds))
  if (stat?.steps?.includes(value) === false) refuse(messages.noSuchStep(stat.label, stat.steps))
}

/** Those that a form offers to set. */
export const settableStats = ({ stats, bookkeeping }: Ruleset): Stat[] =>
  [...stats.values()].filter(({ role, hidden, label }) => role !== 'derived' && !hidden && !bookkeeping.has(label))
