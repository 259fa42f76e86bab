import { inEachLanguage, type Language } from '../../messages/text'
import { hasEffect, isCalculation, type Asking, type Effect, type Reading, type Routine } from '../program'
import { isPhrase } from '../value'
import type { Phrase, Value } from '../value'

/** One look at the world. */
interface WorldRead {
  op: Reading['op']
  /** The stat, condition, slot or the like that is read; null if there is none, or it is picked in play. */
  id: string | null
  /** It is read of the routine's first argument. */
  ofFirstArgument: boolean
}

/** What a routine may do on any of its paths, leaving out what the routines that it calls do. */
export interface RoutineSummary {
  calls: Set<Routine>
  reads: WorldRead[]
  /** Its operations that change the world or the log, roll, ask or refuse. */
  effects: Set<(Effect | Asking)['op']>
  /** The stats and fields that it sets, where those are known before play. */
  writes: string[]
  /** The ids of the choices and numbers that it asks for. */
  asks: string[]
  /** The texts that it hands to a roll or a call, such as the words after `for`. A number stands for each blank. */
  rollsFor: Phrase[]
  loops: boolean
  /** It may refuse after another effect. */
  refusesLate: boolean
}

const withBlanks = (pattern: Record<Language, unknown[]>): Phrase =>
  inEachLanguage((language) => pattern[language].map((piece) => (typeof piece === 'string' ? piece : 0)))

/** For any stretch of instructions. */
export function summarise({ code, slots }: Pick<Routine, 'code' | 'slots'>): RoutineSummary {
  const summary: RoutineSummary = {
    calls: new Set(),
    reads: [],
    effects: new Set(),
    writes: [],
    asks: [],
    rollsFor: [],
    loops: false,
    refusesLate: false,
  }
  // A text is needed only for the log, so it reaches a roll through a move that can be jumped over.
  const moved = new Map<number, Value | undefined>()
  const noteTitles = (args: number[]): number =>
    summary.rollsFor.push(...args.map((slot) => moved.get(slot)).filter(isPhrase))
  for (const instruction of code) {
    if (instruction.kind === 'move') moved.set(instruction.to, moved.get(instruction.from) ?? slots[instruction.from])
    else if (instruction.kind === 'next') summary.loops = true
    else if (instruction.kind === 'call') {
      summary.calls.add(instruction.routine)
      noteTitles(instruction.args)
    } else if (instruction.kind === 'operate') {
      const { operation, args } = instruction
      if (operation.op === 'phrase') moved.set(instruction.to, withBlanks(operation.pattern))
      if (hasEffect(operation)) {
        const { op } = operation
        if (op === 'roll') noteTitles(args)
        if (operation.op === 'choose' || operation.op === 'askNumber') summary.asks.push(operation.id)
        if (operation.op === 'setField') summary.writes.push(operation.id)
        if (op === 'setStat' || op === 'addToStat') summary.writes.push(slots[args[1]!] as string)
        if (op === 'refuse')
          summary.refusesLate ||= summary.loops || summary.effects.size > Number(summary.effects.has(op))
        summary.effects.add(op)
      } else if (!isCalculation(operation)) {
        const id =
          operation.op === 'stat' || operation.op === 'base'
            ? (slots[args[1]!] as string | null)
            : 'id' in operation
              ? operation.id
              : null
        summary.reads.push({ op: operation.op, id, ofFirstArgument: args[0] === 0 })
      }
    }
  }
  return summary
}

/** Kept beside the routines, so that checking does not pay for them and they are not copied to other threads. */
const summaries = new WeakMap<Routine, RoutineSummary>()

export function summaryOf(routine: Routine): RoutineSummary {
  let summary = summaries.get(routine)
  if (!summary) summaries.set(routine, (summary = summarise(routine)))
  return summary
}

/** The summaries of some routines and of all that they call, however deep, each once. */
export function summariesFrom(routines: Iterable<Routine>): RoutineSummary[] {
  const reached = new Set(routines)
  for (const routine of reached) for (const called of summaryOf(routine).calls) reached.add(called)
  return [...reached].map(summaryOf)
}

/** It calls nothing, and has no effects but these. */
export const doesOnly = ({ calls, effects }: RoutineSummary, ...allowed: (Effect | Asking)['op'][]): boolean =>
  calls.size === 0 && [...effects].every((op) => allowed.includes(op))
