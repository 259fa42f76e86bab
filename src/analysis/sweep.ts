import type { Action, Field, Ruleset } from '../dsl/ruleset'
import type { Stored } from '../dsl/value'
import { describeStored } from '../engine/display'
import { readStat } from '../engine/stats'
import { alternativesOf, lookUp, pick, readValue } from '../engine/stored'
import { nameMessages } from '../messages/names'
import { refuse } from '../messages/outcome'
import { sweepMessages as messages } from '../messages/sweep'
import { verbatim, type Localised } from '../messages/text'
import type { SceneParts, SceneRole } from './scene'

const MOST_POINTS = 101

/** One value that is tried, and the scene that has it. */
export interface SweepPoint {
  value: Stored
  label: Localised
  parts: SceneParts
}

function valuesIn(typed: string): string[] {
  if (!/\.\.|…/.test(typed)) return typed.split(',').map((value) => value.trim())
  const [, ...numbers] =
    /^([-+]?\d+)(?:\.{2,3}|…)([-+]?\d+)(?:\/(\d+))?$/.exec(typed.replace(/\s/g, '').replaceAll('−', '-')) ?? []
  const [from, to, step] = [Number(numbers[0]), Number(numbers[1]), Number(numbers[2] ?? 1)]
  if (!(from <= to && step > 0)) refuse(messages.range(typed))
  const length = Math.min(MOST_POINTS + 1, Math.floor((to - from) / step) + 1)
  return Array.from({ length }, (_, index) => `${from + index * step}`)
}

/** With no values given, all that it can have. */
function everyValue(ruleset: Ruleset, { type }: Field, vary: string): string[] {
  if (type.kind === 'flag') return ['no', 'yes']
  return alternativesOf(ruleset, type)?.map(({ id }) => id) ?? refuse(messages.form(vary))
}

function varyingStat(ruleset: Ruleset, parts: SceneParts, who: string, name: string): (typed: string) => SweepPoint {
  const [, role, number = '1'] = /^(actor|target|other)(\d+)?$/.exec(who) ?? refuse(messages.nobody(who))
  const [all, place] = [parts.cast[role as SceneRole], Number(number) - 1]
  const setup = all[place] ?? refuse(messages.nobody(who))
  const stat = pick(
    ruleset,
    [...ruleset.stats.values()].filter((one) => one.role !== 'derived'),
    name,
    nameMessages.stat,
  )
  return (typed) => {
    const value = readStat(stat, typed)
    const varied = { ...setup, values: new Map(setup.values).set(stat.id, value) }
    return {
      value,
      label: verbatim(`${value}`),
      parts: { ...parts, cast: { ...parts.cast, [role!]: all.with(place, varied) } },
    }
  }
}

/** The scenes of `actor.might=1..5`, `with.bonus=-2..2/2` or `option.gritty=no,yes`. A bare name is an input, or else an option. */
export function sweepOf(ruleset: Ruleset, action: Action, parts: SceneParts, vary: string): SweepPoint[] {
  const [, owner, name = '', typed] =
    /^\s*(?:([^.=]+)\.)?([^=]+?)\s*(?:=(.*))?$/.exec(vary) ?? refuse(messages.form(vary))
  const points = (values: string[], at: (value: string) => SweepPoint): SweepPoint[] =>
    values.length > MOST_POINTS ? refuse(messages.tooMany(MOST_POINTS)) : values.map(at)
  if (owner !== undefined && !['with', 'input', 'option'].includes(owner))
    return points(valuesIn(typed || refuse(messages.form(vary))), varyingStat(ruleset, parts, owner, name))
  const isOption = owner === undefined ? !lookUp(ruleset, action.inputs, name) : owner === 'option'
  if (owner === undefined && isOption && !lookUp(ruleset, [...ruleset.options.values()], name))
    refuse(messages.form(vary))
  const field = isOption
    ? pick(ruleset, ruleset.options.values(), name, nameMessages.option)
    : pick(ruleset, action.inputs, name, nameMessages.input)
  const others = [...parts.inputs].filter(([word]) => lookUp(ruleset, action.inputs, word) !== field)
  return points(typed ? valuesIn(typed) : everyValue(ruleset, field, vary), (word) => {
    const value = readValue(ruleset, field, word)
    const changed = isOption
      ? { options: new Map(parts.options).set(field.id, value) }
      : { inputs: new Map([...others, [field.id, word]]) }
    return { value, label: describeStored(ruleset, field.type, value), parts: { ...parts, ...changed } }
  })
}
