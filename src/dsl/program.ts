import type { Language } from '../messages/text'
import type { DiceMark } from './dice/dice'
import type { Place } from './problem'
import type { Check, Mark } from './ruleset'
import type { Moment } from './syntax/keywords'
import type { Arithmetic, Relation } from './syntax/tree'
import type { Type } from './types'
import type { Value } from './value'

/** How a duration is counted: by the game clock, in rounds, or in passings of a moment. */
export type Measure = { by: 'clock'; seconds: number } | { by: 'rounds' } | { by: 'moment'; moment: Moment }

/** Works on its arguments alone. */
export type Calculation =
  | { op: 'calculate' | 'combine'; operator: Arithmetic }
  | { op: 'compare'; relation: Relation }
  | { op: 'not' | 'min' | 'max' | 'abs' | 'toDice' | 'definition' }
  /** Reached when no row of a table fits, which only `nothing` can bring about. */
  | { op: 'noRow' }
  /** The plain numbers that are added to some dice. */
  | { op: 'flatPart' }
  | { op: 'rank'; order: string[] }
  /** (number, name): the same number, named for an explanation. */
  | { op: 'label' }
  /** (count, sides, an amount for each mark) */
  | { op: 'pool'; fudge: boolean; marks: Omit<DiceMark, 'amount'>[] }
  | { op: 'part'; part: string }
  | { op: 'argument'; index: number }
  /** (roller, roll, target, margin, degree, passed, the check's arguments…) */
  | { op: 'result'; check: Check }

/** Reads the world. */
export type Reading =
  /** Numbers in the pattern stand for arguments. */
  | { op: 'phrase'; pattern: Record<Language, (string | number)[]>; types: Type[] }
  | { op: 'option' | 'field' | 'held' | 'marked' | 'can' | 'carries' | 'source' | 'stacks' | 'itemValue'; id: string }
  /** (who, stat) */
  | { op: 'stat' }
  | { op: 'side' | 'template' | 'actionsLeft' | 'everyone' | 'characters' | 'fighting' | 'round' }

/** Changes the world or the log. */
export type Effect =
  /** (who, stat, value) and (who, stat, amount to add) */
  | { op: 'setStat' | 'addToStat' }
  | { op: 'setField' | 'setItemValue' | 'hold'; id: string }
  | { op: 'setSide' | 'dropItem' | 'refuse' | 'report' | 'recount' }
  /** (phrase), or (phrase, who) when it is said to a character. With no `to` it is said to all. */
  | { op: 'say'; to?: 'gm' | 'character' }
  /** (who, item, a value for each field) */
  | { op: 'addItem'; hold: boolean; fields: string[] }
  /** (who, source, note, amount of time, whose moment) */
  | { op: 'gain'; mark: Mark; measure: Measure | null }
  | { op: 'lose'; mark: Mark }
  | { op: 'turnInto'; keeping: string[] }

/** Stops the machine until it is answered. */
export type Asking =
  /** (who, dice, label, target, note, whether it is secret). A check is logged even when it has no dice to throw. */
  | { op: 'roll'; ofCheck?: boolean }
  /** (who, prompt, then for each answer whether it is offered and its label) */
  | { op: 'choose'; id: string; answers: string[] }
  /** (who, prompt) */
  | { op: 'write'; id: string; optional: boolean }

export type Operation = Calculation | Reading | Effect | Asking

// prettier-ignore
const CALCULATIONS: Record<Calculation['op'], true> = {
  calculate: true, combine: true, compare: true, not: true, min: true, max: true, abs: true, toDice: true, definition: true,
  noRow: true, flatPart: true, rank: true, label: true, pool: true, part: true, argument: true, result: true,
}

// prettier-ignore
const READINGS: Record<Reading['op'], true> = {
  phrase: true, option: true, field: true, held: true, marked: true, can: true, carries: true, source: true, stacks: true,
  itemValue: true, stat: true, side: true, template: true, actionsLeft: true, everyone: true, characters: true,
  fighting: true, round: true,
}

export const isCalculation = (operation: Operation): operation is Calculation => operation.op in CALCULATIONS
export const hasEffect = (operation: Operation): operation is Effect | Asking =>
  !(operation.op in CALCULATIONS || operation.op in READINGS)

/** Every operand is a slot of the running routine; constants are slots that start filled. */
export type Instruction =
  | { kind: 'operate'; operation: Operation; args: number[]; to: number; at: Place }
  | { kind: 'call'; routine: Routine; args: number[]; to: number; at: Place }
  | { kind: 'move'; from: number; to: number }
  | { kind: 'jump'; goTo: number }
  | { kind: 'unless'; test: number; goTo: number }
  /** Jumps over what only the log needs, when no log is kept. */
  | { kind: 'ifQuiet'; goTo: number }
  /** Takes the next of a list, or counts up to a number, and jumps when there is no more. */
  | { kind: 'next'; list: number; index: number; to: number; goTo: number }
  | { kind: 'return'; from: number }

/** A rule, formula, table or any other piece of a ruleset that can be run. Its arguments fill its first slots. */
export interface Routine {
  name: string
  at: Place
  slots: Value[]
  code: Instruction[]
}

export const slotsRead = (instruction: Instruction): number[] =>
  'args' in instruction
    ? instruction.args
    : 'from' in instruction
      ? [instruction.from]
      : instruction.kind === 'unless'
        ? [instruction.test]
        : instruction.kind === 'next'
          ? [instruction.list, instruction.index]
          : []

export const slotsWritten = (instruction: Instruction): number[] =>
  instruction.kind === 'next' ? [instruction.to, instruction.index] : 'to' in instruction ? [instruction.to] : []

/** Where a routine can go from an instruction; nowhere from a `return` or a refusal. */
export function successorsOf(instruction: Instruction, position: number): number[] {
  if (instruction.kind === 'return' || (instruction.kind === 'operate' && instruction.operation.op === 'refuse'))
    return []
  if (instruction.kind === 'jump') return [instruction.goTo]
  return 'goTo' in instruction ? [position + 1, instruction.goTo] : [position + 1]
}
