import { holds, type Dice } from '../../../dsl/dice/dice'
import type { NamedDice } from '../../../dsl/dice/die'
import { readRoll } from '../../../dsl/dice/notation'
import { meanOf, type Distribution } from '../../../dsl/dice/spread'
import type { Relation } from '../../../dsl/syntax/tree'
import { oddsOfDice } from '../../../analysis/odds/dice-odds'
import { samplingError } from '../../../analysis/odds/effort'
import { oddsMessages as messages } from '../../../messages/odds'
import type { Language } from '../../../messages/text'
import { barsOf, type Bar } from './bars'

interface Test {
  relation: Relation
  value: number
}

/** Dice, perhaps with a test of their total, as in `3d6 >= 12`. */
export interface DiceQuestion {
  dice: Dice
  test: Test | null
}

// prettier-ignore
const SIGNS: Record<string, Relation> = {
  '>=': '>=', '≥': '>=', '<=': '<=', '≤': '<=', '>': '>', '<': '<', '=': 'is', '!=': 'is not', '≠': 'is not',
}
const SPELLINGS: Partial<Record<Relation, string>> = { '>=': '≥', '<=': '≤', is: '=', 'is not': '≠' }

/** A sign straight after `!` says when dice explode, and tests nothing; but `!=` is “not”. */
const TEST = /(?<![!<>])(!=|>=|<=|[<>=≥≤≠])\s*([-−]?\d{1,13})\s*$/

/** Null for a line that is not about dice. */
export function readDiceQuestion(typed: string, named?: NamedDice): DiceQuestion | null {
  const whole = readRoll(typed, named)
  const line = typed.normalize('NFKC')
  const tested = TEST.exec(line)
  if (whole.ok && (tested?.[1] !== '!=' || whole.value.note !== ''))
    return whole.value.dice.diceCount > 0 ? { dice: whole.value.dice, test: null } : null
  const before = tested && readRoll(line.slice(0, tested.index), named)
  if (!before?.ok || before.value.dice.diceCount === 0) return null
  return {
    dice: before.value.dice,
    test: { relation: SIGNS[tested![1]!]!, value: Number(tested![2]!.replace('−', '-')) },
  }
}

export interface DiceView {
  dice: string
  min: number
  max: number
  mean: number
  bars: Bar[]
  test: (Test & { text: string; chance: number }) | null
  estimate: string | null
}

export function testOf({ values, chances }: Distribution, { relation, value }: Test): NonNullable<DiceView['test']> {
  const chance = values.reduce((sum, total, at) => (holds(relation, total, value) ? sum + chances[at]! : sum), 0)
  return { relation, value, text: `${SPELLINGS[relation] ?? relation} ${value}`, chance }
}

const MOST_BARS = 100

export function diceView({ dice, test }: DiceQuestion, language: Language): DiceView {
  const odds = oddsOfDice(dice)
  const { samples } = odds
  return {
    dice: dice.text,
    min: dice.min,
    max: dice.max,
    mean: meanOf(odds),
    bars: barsOf(odds, MOST_BARS),
    test: test && testOf(odds, test),
    estimate: samples === null ? null : messages.estimate(samples, samplingError(samples))[language],
  }
}
