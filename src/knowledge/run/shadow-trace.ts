import type { Phrase, Value } from '../../dsl/value'
import { SECRET } from '../../engine/facts'
import { union, type Trace } from '../../engine/trace'
import type { Origin } from '../beliefs'

/** A trace in a shadow, which also says what its value has to do with secrets. */
export interface ShadowTrace extends Trace {
  /** The secrets that may make it differ from the true value. */
  origins?: Origin[]
  /** The witness has no value: it comes of a secret roll, or of a roll or a change that only they would have made. */
  unknown?: 'secret' | 'unmade'
  /** Of a phrase: the same with what dice decided put right, for when a player must choose by it. */
  exact?: Phrase
}

export type ShadowTraces = (ShadowTrace | undefined)[]

export interface Operands {
  values: Value[]
  traces: ShadowTraces
}

export const unknownTrace = (unknown: ShadowTrace['unknown'], origins: Origin[] | undefined): ShadowTrace => ({
  unknown,
  origins,
  rests: [SECRET],
})

/** The true values, by their places, of the operands that fit a test. */
export const truthsWhere = (
  truths: Value[],
  { traces }: Operands,
  fits: (trace: ShadowTrace) => unknown,
): Map<number, Value> =>
  new Map(truths.flatMap((value, index) => (traces[index] && fits(traces[index]) ? [[index, value] as const] : [])))

export const unknownAmong = (traces: ShadowTraces): ShadowTrace['unknown'] =>
  traces.some((trace) => trace?.unknown === 'secret') ? 'secret' : traces.find((trace) => trace?.unknown)?.unknown

export const originsAmong = (traces: ShadowTraces): Origin[] => union(traces.map((trace) => trace?.origins)) ?? []
