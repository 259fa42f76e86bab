import { diceMessages as messages } from '../../messages/dice'
import { attempt, refuse, refused, valueOf, type Outcome } from '../../messages/outcome'
import { LIMITS } from '../limits'
import { startOfFile } from '../problem'
import { parseExpression } from '../syntax/parse'
import type { Expression } from '../syntax/tree'
import { combine, fixed, makePool, type Dice, type Pair } from './dice'

function numberOf(expression: Expression): number {
  const dice = diceOf(expression)
  return dice.diceCount === 0 ? dice.min : refuse(messages.diceInDice)
}

function diceOf(expression: Expression): Dice {
  switch (expression.kind) {
    case 'number':
      return fixed(expression.value)
    case 'negative':
      return combine('-', fixed(0), diceOf(expression.operand))
    case 'arithmetic':
      return combine(expression.operator, diceOf(expression.left), diceOf(expression.right))
    case 'dice': {
      const { count, sides, marks } = expression
      return makePool(
        count ? numberOf(count) : 1,
        sides === 'percent' ? 100 : sides === 'fudge' ? sides : numberOf(sides),
        marks.map(({ mark, relation, amount }) => ({ mark, relation, amount: amount && numberOf(amount) })),
      )
    }
    case 'relation':
      return refuse(messages.comparison)
    default:
      return refuse(messages.notDice(expression.kind === 'name' ? expression.name : null))
  }
}

const TYPED = startOfFile('')

/** Dice or a plain number, as typed. */
export function readDice(source: string): Outcome<Dice> {
  if (source.trim() === '') return refused(messages.empty)
  if (source.includes('#')) return refused(messages.noNoteHere)
  const parsed = parseExpression(source.trim().replace(/\s+/g, ' '), TYPED, messages.advice)
  return 'problem' in parsed ? refused(parsed.problem.message) : attempt(() => diceOf(parsed.tree))
}

/** Counted in letters, of which an emoji is one. */
export const isLongNote = (note: string): boolean => note.length > LIMITS.note && [...note].length > LIMITS.note

/** A line of the roll box: dice, then perhaps `# a note`. */
export function readRoll(source: string): Outcome<{ dice: Dice; note: string }> {
  const hash = source.includes('#') ? source.indexOf('#') : source.length
  const note = source.slice(hash + 1).trim()
  if (isLongNote(note)) return refused(messages.longNote(LIMITS.note))
  return attempt(() => ({ dice: valueOf(readDice(source.slice(0, hash))), note }))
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
