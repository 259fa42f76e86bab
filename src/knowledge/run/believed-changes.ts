import type { Effect } from '../../dsl/program'
import { SCENE } from '../../dsl/types'
import { isPhrase } from '../../dsl/value'
import { isSameMember, type ItemHandle, type Value } from '../../dsl/value'
import { RESULT_PARTS } from '../../engine/calculations'
import { factOf } from '../../engine/facts'
import { statOf } from '../../engine/stats'
import type { Step } from '../../engine/steps'
import { phraseResting } from '../../engine/trace'
import { originsOf } from '../beliefs'
import { maskPhrase } from '../sight'
import type { Shadow } from './shadow'
import { truthsWhere, unknownAmong } from './shadow-trace'
import type { Witness } from './witness'

export const ownerOf = (value: Value | undefined): unknown =>
  typeof value === 'object' && value !== null && 'owner' in value ? value.owner : value

/** Two worlds may keep one item under different keys. */
const isSameSubject = (one: Value | undefined, other: Value | undefined): boolean =>
  one === other ||
  (ownerOf(one) !== one &&
    ownerOf(one) === ownerOf(other) &&
    (one as ItemHandle).item.definition === (other as ItemHandle | null)?.item?.definition &&
    (ownerOf(one) !== SCENE || isSameMember(one, other)))

function isOwnPrivate({ players, play: { ruleset } }: Witness, effect: Effect, [who, stat]: Value[]): boolean {
  const isStat = effect.op === 'setStat' || effect.op === 'addToStat'
  const guarded = effect.op === 'setField' ? ruleset.fields.get(effect.id) : isStat && statOf(ruleset, stat as string)
  return Boolean(guarded && guarded.private) && players.includes(who as string)
}

/** The operands that a shadow takes from the true run, to make a change that is really made. Null if it cannot know of it. */
export function believedChange(shadow: Shadow, step: Step, truths: Value[]): Map<number, Value> | null {
  const { witness } = shadow
  const { op } = step.operation as Effect
  if (op === 'refuse' || op === 'recount') return null
  const operands = shadow.operands(step)
  const { values, traces } = operands
  // To play a card is to show it, and everybody sees where a newcomer stands in the order.
  if (op === 'playCards' || op === 'enrol') return traces[0]?.unknown ? null : new Map(truths.entries())
  const subjects =
    op === 'shuffle'
      ? []
      : ['setField', 'setItemValue', 'gain', 'setInitiative', 'setActions'].includes(op)
        ? [0]
        : [0, 1]
  if (subjects.some((index) => traces[index]?.unknown ?? !isSameSubject(values[index], truths[index]))) return null
  // Whatever a private value comes to, its holder sees.
  if (unknownAmong(traces) && isOwnPrivate(witness, step.operation as Effect, truths))
    return truthsWhere(truths, operands, (trace) => trace.unknown)
  const unknown = unknownAmong(op === 'gain' ? traces.slice(5) : traces)
  if (unknown === 'secret' || (unknown && op !== 'addToStat' && op !== 'gain')) return null

  const instead = truthsWhere(truths, operands, (trace) => trace.unknown)
  if (op === 'addToStat') {
    // How much is gained or lost is told, unless that would give away the very number that it is added to.
    const own = originsOf(witness.beliefs.get(factOf(truths[0] as string, 'values', truths[1] as string)))
    if (!traces[2]?.origins?.some((origin) => own.includes(origin))) instead.set(2, truths[2]!)
  } else if (op !== 'gain')
    // A text on a sheet has no guards of its own, so it is written as it would be told.
    values.forEach((value, index) => {
      if (isPhrase(value)) instead.set(index, maskPhrase(phraseResting(value, traces[index]?.rests), witness.sight()))
    })
  return instead
}

/** The operands of a check's result that are told on purpose. */
export const toldOperands = (degree: Value, passed: Value): Map<number, Value> =>
  new Map([
    [RESULT_PARTS.indexOf('degree'), degree],
    [RESULT_PARTS.indexOf('passed'), passed],
  ])
