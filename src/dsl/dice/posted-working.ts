import { diceMessages } from '../../messages/dice'
import { attempt, refuse, valueOf } from '../../messages/outcome'
import { postedLineMessages as messages } from '../../messages/posted-line'
import { LIMITS } from '../limits'
import type { Relation } from '../syntax/tree'
import { combine, fixed, holds, poolsOf, type Dice, type Pool } from './dice'
import { poolOf, withoutModifier, type PostedPool, type PostedTerm } from './posted-formula'
import { roll, rollWithFaces } from './roll'

/** The figures that a line shows between its dice and its total. */
export interface Working {
  terms: PostedTerm[]
  /** It only lists the faces, so a minus in it is a face's own. */
  onlyFaces: boolean
  /** It has dm.am's verdicts. */
  checked: boolean
}

const figureOf = ({ item }: PostedTerm): number =>
  item.kind !== 'number' ? NaN : item.negative ? -item.value : item.value
const signed = (term: PostedTerm): number => (term.sign === '-' ? -figureOf(term) : figureOf(term)) + 0
const scaling = ({ sign }: PostedTerm): string => (sign === '*' || sign === '/' ? sign : '')

/** What terms that are only added or taken away come to; NaN for any others. */
export const sumOf = (terms: PostedTerm[]): number =>
  terms.reduce((sum, term, place) => (place === 0 || /[-+]/.test(term.sign) ? sum + signed(term) : NaN), 0)

/** Whether `value` passes a test such as `>=5`. A verdict that is written beside it must say the same. */
function verdictOf(test: string, value: number, written: string[]): number {
  const [, sign, amount] = /^(\D+?)(-?\d+)$/.exec(test)!
  const relation = (sign === '=' ? 'is' : sign === '!=' ? 'is not' : sign) as Relation
  const verdict = Number(holds(relation, value, Number(amount)))
  const wrong = written.find((check) => check.replaceAll(' ', '').replace(/\D+(?=\d$)/, '→') !== `${test}→${verdict}`)
  return wrong === undefined ? verdict : refuse(messages.wrongCheck(value, wrong))
}

/** Goes through a working from left to right, beside its formula. */
class WorkingReader {
  readonly faces: number[] = []
  private position = 0

  constructor(
    private readonly dice: Dice,
    private readonly working: Working,
  ) {}

  get rest(): PostedTerm[] {
    return this.working.terms.slice(this.position)
  }

  private next(): PostedTerm {
    return this.working.terms[this.position++] ?? refuse(diceMessages.tooFewFaces(this.dice.text, this.faces.length))
  }

  private mismatch(): never {
    return refuse(messages.otherWorking(this.dice.text))
  }

  takeNumber(written: PostedTerm): void {
    const shown = this.next()
    if (signed(shown) !== signed(written) || scaling(shown) !== scaling(written)) this.mismatch()
  }

  /** One figure for a die. Where it exploded, that may be the sum of its throws. */
  private takeDie(written: PostedTerm, { each, test }: PostedPool, first: PostedTerm): number {
    const term = this.next()
    if (term.bracketed !== first.bracketed) refuse(diceMessages.tooFewFaces(this.dice.text, this.faces.length))
    const opens = term === first && !this.working.onlyFaces
    if (scaling(term) && !(opens && term.sign === written.sign)) this.mismatch()
    if (opens && written.sign === '-' && term.sign === '+') this.mismatch()
    const subtracted = written.sign === '-' || written.item.negative
    const shown = subtracted && opens && term.sign === '-' ? figureOf(term) : signed(term)
    // Without brackets, each face of dice that are taken away has the minus.
    const face = subtracted && !term.bracketed ? Math.abs(shown) : shown
    const last = each === 0 ? term : this.next()
    if (each !== 0 && signed(last) !== each) this.mismatch()
    if (test?.ofEach) verdictOf(test.text, face + each, last.checks)
    else if (!test && last.checks.length > 0) this.mismatch()
    return face
  }

  takePool(written: PostedTerm, posted: PostedPool, pool: Pool & Dice): void {
    const first = this.working.terms[this.position]!
    const { sides, explodes } = pool
    let carried = 0
    const takeFace = (): number => {
      const figure = carried || this.takeDie(written, posted, first)
      const face = explodes && figure > (sides as number) ? (sides as number) : figure
      carried = figure - face
      this.faces.push(face)
      return face
    }
    // Throwing the pool with the posted faces takes just as many as its rerolls and explosions need.
    if (typeof sides === 'object') for (let die = 0; die < pool.count; die++) takeFace()
    else roll(pool, takeFace)
    if (carried !== 0) refuse(messages.manyExplosions(LIMITS.explosions))
  }
}

function readThrough(dice: Dice, formula: PostedTerm[], working: Working, withNumbers: boolean): WorkingReader {
  const reader = new WorkingReader(dice, working)
  const pools = poolsOf(dice).values()
  for (const term of formula) {
    if (term.item.kind === 'dice') {
      const pool = pools.next().value ?? refuse(messages.otherWorking(dice.text))
      reader.takePool(term, poolOf(term.item.text, working.checked), pool)
    } else if (withNumbers) reader.takeNumber(term)
  }
  return reader
}

/** The formula's numbers may all be repeated among the faces, be left out, or stand as one after them. */
function facesIn(named: Dice, formula: PostedTerm[], working: Working): { dice: Dice; faces: number[] } {
  const whole = working.onlyFaces ? null : attempt(() => readThrough(named, formula, working, true))
  if (whole?.ok && whole.value.rest.length === 0) return { dice: named, faces: whole.value.faces }
  const { faces, rest } = readThrough(named, formula, working, false)
  if (rest.length === 0) return { dice: named, faces }
  const { modifier } = withoutModifier(named)
  const standsApart = modifier !== 0 || working.terms[0]!.bracketed
  if (!standsApart || rest.some(({ sign, bracketed }) => bracketed || !/[-+]/.test(sign)))
    refuse(diceMessages.tooManyFaces(named.text, faces.length, faces.length + rest.length))
  const added = sumOf(rest)
  if (modifier !== 0 && added !== modifier) refuse(messages.twoModifiers(named.text, added))
  return { dice: modifier === 0 ? combine('+', named, fixed(added)) : named, faces }
}

/** The roll that a working shows, if its faces come to the `stated` total by its own dice. */
export function readWorking(
  named: Dice,
  formula: PostedTerm[],
  working: Working,
  stated: number,
): { dice: Dice; faces: number[]; total: number } {
  const { dice, faces } = facesIn(named, formula, working)
  const { total } = valueOf(rollWithFaces(dice, faces))
  const [test] = formula.flatMap(({ item }) => {
    const found = item.kind === 'dice' ? poolOf(item.text, working.checked).test : null
    return found && !found.ofEach ? [found] : []
  })
  if (test && formula.length > 1) refuse(messages.checkInSum)
  // A check of the sum states only its verdict, and the roll is the sum.
  const checks = working.terms.flatMap((term) => term.checks)
  const real = test ? verdictOf(test.text, total, checks) : total
  return real === stated ? { dice, faces, total } : refuse(messages.wrongSum(dice.text, real, stated))
}
