import type { Operate } from '../../dsl/program'
import { slotsRead, type Instruction, type Look, type Operation } from '../../dsl/program'
import type { Value } from '../../dsl/value'
import { RESULT_PARTS } from '../../engine/calculations'
import type { Builder } from './builder'

const isOperation = (instruction: Instruction, op: Operation['op']): instruction is Operate =>
  instruction.kind === 'operate' && instruction.operation.op === op

/** What a tally reads of a result. */
const TALLIED = ['roller', 'degree', 'passed']

/** Empties the parts of checks' results that nothing in the code reads, so that ways which differ only in those can meet. */
export function withoutUnreadParts(code: Instruction[], builder: Builder): Instruction[] {
  const leaves = code.some(
    (one) => one.kind === 'call' || (one.kind === 'return' && builder.valueOf(one.from) === undefined),
  )
  if (leaves) return code
  const operations = code.flatMap((one) => (one.kind === 'operate' ? one.operation : []))
  const read = new Set([
    ...TALLIED.map((part) => RESULT_PARTS.indexOf(part)),
    ...operations.flatMap((one) =>
      one.op === 'part' ? RESULT_PARTS.indexOf(one.part) : one.op === 'argument' ? RESULT_PARTS.length + one.index : [],
    ),
  ])
  return code.map((one) =>
    isOperation(one, 'result')
      ? { ...one, args: one.args.map((slot, place) => (read.has(place) ? slot : builder.constant(null))) }
      : one,
  )
}

/** A count of dice that is only ever compared with plain numbers need not go beyond the largest of them. */
export function withCaps(code: Instruction[], slots: Value[]): Instruction[] {
  const caps = new Map<number, number>()
  for (const instruction of code) {
    const read = slotsRead(instruction)
    const relation =
      instruction.kind === 'operate' && instruction.operation.op === 'compare' && instruction.operation.relation
    read.forEach((slot, place) => {
      const other = relation ? slots[read[1 - place]!] : null
      const isReached = relation === (place === 0 ? '>=' : '<=') || relation === (place === 0 ? '<' : '>')
      caps.set(slot, Math.max(caps.get(slot) ?? 0, typeof other === 'number' ? other + Number(!isReached) : Infinity))
    })
  }
  return code.map((one) => {
    const cap =
      one.kind === 'operate' && one.operation.op === 'fold' && one.operation.counts ? caps.get(one.to)! : Infinity
    return cap < Infinity
      ? { ...(one as Operate), operation: { ...((one as Operate).operation as Look & { op: 'fold' }), cap } }
      : one
  })
}
