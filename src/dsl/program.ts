import type { Language } from '../messages/text'
import type { DiceMark, Pool } from './dice/dice'
import type { Fold, Grouping, Keeping } from './dice/throw'
import type { Place } from './problem'
import type { Check, Feature, Mark } from './ruleset'
import type { Moment } from './syntax/keywords'
import type { Arithmetic, DiceMarkName, Relation } from './syntax/tree'
import type { Deck, Type } from './types'
import type { Value } from './value'

/** How a duration is counted: by the game clock, in rounds, or in passings of a moment. */
export type Measure =
  { by: 'clock'; seconds: number } | { by: 'rounds' } | { by: 'moment'; moment: Moment | GameMoment }

/** One of the game's own moments or checks. */
export type GameMoment = `@${string}`

/** The rolling of any check. No declaration can have this name. */
export const ANY_ROLL: GameMoment = '@'

/** Reads the dice of a roll, which is its first argument. Odds branch here, and not where the dice are thrown. */
export type Look =
  | { op: 'total' | 'natural' }
  /** What a table is made for: the members that there are or, for odds, all that there may be. */
  | { op: 'candidates'; of: Grouping }
  /** (roll, a table with a number or nothing for each candidate). No rule tells results from `cap` up apart. */
  | { op: 'fold'; of: Grouping; fold: Fold; counts: boolean; cap?: number }
  | { op: 'members'; of: Grouping }

/** Works on its arguments alone. */
export type Calculation =
  | Look
  | { op: 'calculate' | 'combine'; operator: Arithmetic }
  | { op: 'compare'; relation: Relation }
  | { op: 'not' | 'min' | 'max' | 'abs' | 'remainder' | 'toDice' | 'definition' | 'sameText' }
  /** Reached when no row of a table fits, which only `nothing` can bring about. */
  | { op: 'noRow' }
  /** (roll, a number to add to it). One that is no `bonus` goes with the dice, and `unshift` takes it off for a reroll. */
  | { op: 'shift'; bonus: boolean }
  | { op: 'unshift' }
  /** (how many, numbers): so many of the highest or the lowest. */
  | { op: 'extremes'; end: 'best' | 'worst' }
  /** (numbers): their sets or runs. */
  | { op: 'groups'; of: 'sets' | 'runs' }
  | { op: 'rank'; order: string[] }
  /** (number, name): the same number, named for an explanation. */
  | { op: 'label' }
  /** (count, sides unless `die` has them, an amount for each mark) */
  | { op: 'pool'; die: Pool['sides'] | null; marks: Omit<DiceMark, 'amount'>[] }
  /** (how many to keep or drop, dice…) */
  | { op: 'group'; mark: DiceMarkName }
  | { op: 'colour'; colour: string }
  /** (dice, how many times as many) */
  | { op: 'multiplied' }
  /** Its arguments as a list; and (list, member), which gives a longer list or how often the member is in it. */
  | { op: 'list' | 'append' | 'occurrences' }
  /** (list, list) */
  | { op: 'join'; unique: boolean }
  | { op: 'without' }
  /** For odds alone: (table, table), added or subtracted place by place. */
  | { op: 'tables'; operator: Arithmetic }
  | { op: 'element'; index: number }
  /** (numbers, the list that they came from): the result is as secret as that list, even if it seems empty. */
  | { op: 'reduce'; fold: Fold }
  | { op: 'card'; deck: Deck; part: 'value' | 'suit' | 'name' | 'place' }
  | { op: 'cardAt'; deck: Deck }
  /** (stat, character): the stat's value toward that character, as a stat. */
  | { op: 'toward' }
  | { op: 'part'; part: string }
  | { op: 'argument'; index: number }
  /** (roller, roll, target, margin, degree, passed, readings, the check's arguments…) */
  | { op: 'result'; check: Check }

/** The forms of a word, of which the number in a blank picks one: two as in English, or three as in Russian. */
export interface Agreeing {
  blank: number
  forms: string[]
}

/** A text in pieces, where a number is the place of a blank among the operands. */
export type Pattern = Record<Language, (string | number | Agreeing)[]>

/** Reads the world. */
export type Reading =
  /** Numbers in the pattern stand for arguments. */
  | { op: 'phrase'; pattern: Pattern; types: Type[] }
  | { op: 'option' | 'field' | 'held' | 'marked' | 'can' | 'carries' | 'source' | 'itemValue'; id: string }
  /** (who), or (who, source) */
  | { op: 'stacks'; id: string }
  /** (holder): their items of a kind, or their stats of a group. */
  | { op: 'itemsOf' | 'statsOf'; id: string }
  /** Who has it; (who) to the keys of their copies, or (who, key) to just that one; (who, key) to whether they still have it, and to its source or item. */
  | { op: 'bearers' | 'copies' | 'bears' | 'carrier'; feature: Feature }
  | { op: 'cardsLeft' | 'deckDie'; deck: Deck }
  /** (who, stat) */
  | { op: 'stat' | 'base' }
  | { op: 'side' | 'template' | 'actionsLeft' | 'initiative' | 'everyone' | 'characters' | 'fighting' | 'round' }

/** Changes the world or the log. */
export type Effect = Change & {
  /** What it changes on a sheet is bookkeeping. */
  quiet?: true
}

type Change =
  /** (who, stat, value) and (who, stat, amount to add) */
  | { op: 'setStat' | 'addToStat' }
  | { op: 'setField' | 'setItemValue' | 'hold'; id: string; unlogged?: true }
  | { op: 'setSide' | 'dropItem' | 'refuse' | 'recount' }
  /** (result), or (result, the result that a reroll has made it of) */
  | { op: 'report' }
  /** For odds alone: (result, one of its readings), or with `fold` (result, roll, table), which looks at no dice yet. */
  | { op: 'reading'; index: number; fold: (Look & { op: 'fold' }) | null }
  | { op: 'takeCard' | 'returnCard'; deck: Deck }
  /** (the cards that are being drawn, which stay out) */
  | { op: 'shuffle'; deck: Deck; ifEmpty: boolean }
  /** (who, a card or cards): gives the same, now known to all. */
  | { op: 'playCards'; deck: Deck }
  /** (template, side) gives a new character; (who, initiative) then puts them in the order. */
  | { op: 'create' | 'enrol' }
  | { op: 'leave' | 'goNext' | 'goLast' | 'giveUpTurn' | 'setInitiative' | 'setActions' }
  /** (who): counts a moment off their conditions as it begins, and ends those that have run out as it ends. */
  | { op: 'countOff' | 'runOut'; moment: GameMoment }
  /** (phrase), or (phrase, who) when it is said to a character. With no `to` it is said to all. */
  | { op: 'say'; to?: 'gm' | 'character'; outcome?: true }
  /** (holder, item, its name, a value for each field) */
  | { op: 'addItem'; hold: boolean; fields: string[] }
  /** (who, source, note, amount of time, whose moment, and how many if that is counted) */
  | { op: 'gain'; mark: Mark; measure: Measure | null }
  /** (who, only from this source, only so many) */
  | { op: 'lose'; mark: Mark; bySource: boolean }
  | { op: 'turnInto'; keeping: string[] }

/** Stops the machine until it is answered. */
export type Asking =
  /** (who, dice, label, target, note, secrecy). A check is logged even when it has no dice to throw. */
  | { op: 'roll'; ofCheck?: boolean; keeping?: Keeping }
  /** (roll, a table that picks its dice or nothing for all, at most how many) */
  | { op: 'reroll' }
  | ({ id: string; secrecy?: Secrecy } & Form)

type Form =
  /** (who, prompt, list): one member, or nothing if there is none or the question is `optional`. */
  | { op: 'pick'; type: Type; optional: boolean }
  /** (who, prompt, least, most) */
  | { op: 'askNumber' }
  /** (who, prompt, then for each answer whether it is offered and its label) */
  | { op: 'choose'; answers: string[]; picks?: true }
  /** (who, prompt) */
  | { op: 'write'; optional: boolean }

/** A `private` roll or answer is known to the GM and to the player who gives it. */
export type Secrecy = boolean | 'private'

export type Operation = Calculation | Reading | Effect | Asking

// prettier-ignore
const CALCULATIONS: Record<Calculation['op'], true> = {
  calculate: true, combine: true, compare: true, not: true, min: true, max: true, abs: true, toDice: true, definition: true,
  total: true, natural: true, candidates: true, fold: true, members: true, remainder: true, multiplied: true, sameText: true, shift: true,
  group: true, colour: true, list: true, append: true, occurrences: true, join: true, without: true, element: true,
  reduce: true, tables: true, unshift: true, extremes: true, groups: true, card: true, cardAt: true, toward: true,
  noRow: true, rank: true, label: true, pool: true, part: true, argument: true, result: true,
}

// prettier-ignore
const READINGS: Record<Reading['op'], true> = {
  phrase: true, option: true, field: true, held: true, marked: true, can: true, carries: true, source: true, stacks: true,
  itemValue: true, stat: true, side: true, template: true, actionsLeft: true, everyone: true, characters: true,
  fighting: true, round: true, itemsOf: true, statsOf: true, bearers: true, copies: true, bears: true, carrier: true,
  cardsLeft: true, deckDie: true, base: true, initiative: true,
}

export const isCalculation = (operation: Operation): operation is Calculation => operation.op in CALCULATIONS
const LOOKS: Record<Look['op'], true> = { total: true, natural: true, candidates: true, fold: true, members: true }
const ASKINGS: Record<Asking['op'], true> = {
  roll: true,
  reroll: true,
  choose: true,
  pick: true,
  write: true,
  askNumber: true,
}

export const isLook = (operation: Operation): operation is Look => operation.op in LOOKS

export const isAsking = (operation: Operation): operation is Asking => operation.op in ASKINGS

export const keepsDice = ({ keeping }: Asking & { op: 'roll' }): boolean => (keeping?.reads ?? 'nothing') !== 'nothing'

export const hasEffect = (operation: Operation): operation is Effect | Asking =>
  !(operation.op in CALCULATIONS || operation.op in READINGS)

/** Every operand is a slot of the running routine; constants are slots that start filled. */
export type Instruction =
  | { kind: 'operate'; operation: Operation; args: number[]; to: number; at: Place }
  | { kind: 'call'; routine: Routine; args: number[]; to: number; at: Place }
  | { kind: 'move'; from: number; to: number }
  | { kind: 'jump'; goTo: number }
  /** `at` is that of a row or a branch as it is written. */
  | { kind: 'unless'; test: number; goTo: number; at?: Place | undefined }
  /** Jumps over what only the log needs, when no log is kept. */
  | { kind: 'ifQuiet'; goTo: number }
  /** Takes the next of a list, or counts up to a number, and jumps when there is no more. */
  | { kind: 'next'; list: number; index: number; to: number; goTo: number }
  | { kind: 'return'; from: number }

export type Jump = Instruction & { goTo: number }
export type Operate = Instruction & { kind: 'operate' }

/** A rule, formula, table or any other piece of a ruleset that can be run. Its arguments fill its first slots. */
export interface Routine {
  name: string
  at: Place
  slots: Value[]
  code: Instruction[]
  /** What its text calls some slots, to explain a run by. */
  names?: { slot: number; name: string; type: Type; at: Place }[]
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
