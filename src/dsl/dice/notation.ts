import { diceMessages as messages } from '../../messages/dice'
import { attempt, refuse, refused, valueOf, type Outcome } from '../../messages/outcome'
import { LIMITS } from '../limits'
import { startOfFile } from '../problem'
import { parseExpression } from '../syntax/parse'
import type { Expression, ExpressionOf } from '../syntax/tree'
import { combine, fixed, makeGroup, withinLimit, type Dice, type Pair, type Pool } from './dice'
import { dieOfNumbers, DIGIT_DICE, type Die, type NamedDice } from './die'
import { coloured, keepOf, makePool } from './pool'

const NO_DICE: NamedDice = new Map()

const EXTREMES = new Map([
  ...['max', 'макс'].map((word) => [word, true] as const),
  ...['min', 'мин'].map((word) => [word, false] as const),
])

/** The die that is written out in full, such as `dF`, `d66` or `d{0,0,1}`; null where the sides are a value. */
export function writtenDie({ sides, digits }: ExpressionOf<'dice'>): Pool['sides'] | null {
  if (typeof sides === 'string') return sides === 'percent' ? 100 : sides
  if (Array.isArray(sides)) return dieOfNumbers(sides.map(withinLimit))
  return (digits && sides.kind === 'number' && DIGIT_DICE.get(sides.value)) || null
}

function diceOf(expression: Expression, named: NamedDice): Dice {
  const inner = (part: Expression): Dice => diceOf(part, named)
  const numberOf = (part: Expression): number => {
    const dice = inner(part)
    return dice.diceCount === 0 ? dice.min : refuse(messages.diceInDice)
  }
  const dieNamed = (part: Expression): Die | undefined => (part.kind === 'name' ? named.get(part.name)?.die : undefined)
  switch (expression.kind) {
    case 'number':
      return fixed(expression.value)
    case 'negative':
      return combine('-', fixed(0), inner(expression.operand))
    case 'arithmetic':
      return combine(expression.operator, inner(expression.left), inner(expression.right))
    case 'dice': {
      const { count, marks } = expression
      const sides = expression.sides as Expression
      return makePool(
        count ? numberOf(count) : 1,
        writtenDie(expression) ?? dieNamed(sides) ?? numberOf(sides),
        marks.map(({ mark, relation, amount }) => ({ mark, relation, amount: amount && numberOf(amount) })),
      )
    }
    case 'coloured':
      return coloured(inner(expression.dice), expression.colour.text)
    case 'group': {
      const { members, keep } = expression
      return makeGroup(members.map(inner), keepOf(keep.mark, keep.amount ? numberOf(keep.amount) : 1, members.length))
    }
    case 'of': {
      const die = dieNamed(expression.owner)
      const word = expression.owner.kind === 'name' ? expression.owner.name : null
      return die ? makePool(numberOf(expression.stat), die) : refuse(messages.notDice(word))
    }
    case 'call': {
      const highest = EXTREMES.get(expression.name.text.toLowerCase())
      if (highest === undefined || expression.args.length < 2) refuse(messages.notDice(expression.name.text))
      return makeGroup(
        expression.args.map(({ value }) => inner(value)),
        { highest, count: 1 },
      )
    }
    case 'relation':
      return refuse(messages.comparison)
    default: {
      const die = dieNamed(expression)
      return die ? makePool(1, die) : refuse(messages.notDice(expression.kind === 'name' ? expression.name : null))
    }
  }
}

const TWO_ROLLS = /^(\d{0,6}[dдк][^\s,;({]{1,30}) ?[,;] ?(\d{0,6}[dдк][^\s,;({]{1,30})(?:$|[,;])/i

const TYPED = startOfFile('')

/** Dice or a plain number, as typed. */
export function readDice(source: string, named = NO_DICE): Outcome<Dice> {
  if (source.trim() === '') return refused(messages.empty)
  if (source.includes('#')) return refused(messages.noNoteHere)
  const parsed = parseExpression(
    source
      .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
      .trim()
      .replace(/\s+/g, ' '),
    TYPED,
    messages.advice,
  )
  if (!('problem' in parsed)) return attempt(() => diceOf(parsed.tree, named))
  const [, first, second] = TWO_ROLLS.exec(source.trim()) ?? []
  return refused(first ? messages.twoRolls(first, second!) : parsed.problem.message)
}

/** Counted in letters, of which an emoji is one. */
export const isLongNote = (note: string): boolean => note.length > LIMITS.note && [...note].length > LIMITS.note

/** A line of the roll box: dice, then perhaps `# a note`. */
export function readRoll(source: string, named = NO_DICE): Outcome<{ dice: Dice; note: string }> {
  const hash = source.includes('#') ? source.indexOf('#') : source.length
  const note = source.slice(hash + 1).trim()
  if (isLongNote(note)) return refused(messages.longNote(LIMITS.note))
  return attempt(() => ({ dice: valueOf(readDice(source.slice(0, hash), named)), note }))
}

/** Two amounts on either side of the one `/` that is outside brackets. */
export function readPair(source: string): Outcome<Pair> {
  const halves = ['']
  let depth = 0
  for (const sign of source) {
    depth += sign === '(' ? 1 : sign === ')' ? -1 : 0
    if (sign === '/' && depth === 0) halves.push('')
    else halves[halves.length - 1] += sign
  }
  const [first, second] = halves
  if (halves.length !== 2 || !first?.trim() || !second?.trim()) return refused(messages.notPair(source))
  return attempt(() => ({ first: valueOf(readDice(first)), second: valueOf(readDice(second)) }))
}
