import { multiplied } from '../dsl/dice/multiplied'
import { calculate, combine, fixed, holds, makeGroup, type Dice } from '../dsl/dice/dice'
import { coloured, keepOf, makePool } from '../dsl/dice/pool'
import { byFace, folded, groupsAmong, membersOf, naturalOf, shifted, unshifted, type Throw } from '../dsl/dice/throw'
import { LIMITS } from '../dsl/limits'
import type { Calculation, Look } from '../dsl/program'
import { bondId } from '../dsl/scene'
import { isSameMember, textOfPhrase, type CheckResult, type ItemHandle, type Phrase, type Value } from '../dsl/value'
import { refuse } from '../messages/outcome'
import { playMessages as messages } from '../messages/play'
import { fold } from '../messages/suggestion'

export const something = <Found>(value: Value | undefined): Found => (value ?? refuse(messages.nothing)) as Found

/** The operands of a `result` that come before the check's own arguments. */
export const RESULT_PARTS = ['roller', 'roll', 'target', 'margin', 'degree', 'passed', 'readings']

const requireShort = (list: Value[]): Value[] =>
  list.length <= LIMITS.list ? list : refuse(messages.longList(LIMITS.list))

/** Each member of `taken` takes away one copy. */
function without(list: Value[], taken: Value[]): Value[] {
  const rest = [...list]
  for (const member of taken) {
    const place = rest.findIndex((one) => isSameMember(one, member))
    if (place >= 0) rest.splice(place, 1)
  }
  return rest
}

/** In any case, with any spaces around it, and in either language. */
function isSameText(a: Phrase, b: Phrase): boolean {
  const [one, other] = [a, b].map((phrase) => Object.values(textOfPhrase(phrase)).map((words) => fold(words.trim())))
  return one!.some((words) => other!.includes(words))
}

export function lookAt(look: Look, roll: Throw, table: Value | undefined): Value {
  switch (look.op) {
    case 'total':
      return roll.total
    case 'natural':
      return naturalOf(roll)
    case 'candidates':
      return membersOf(roll, look.of)
    case 'members':
      return membersOf(roll, look.of).sort(byFace)
    case 'fold':
      return folded(look.fold, table as (number | null)[])
  }
}

/** Gives the value of an operation that works on its arguments alone. */
export function evaluate(operation: Calculation, values: Value[]): Value {
  const a = values[0]
  const b = values[1]
  // Cases are tried in turn, so those that odds and forecasts meet most come first.
  switch (operation.op) {
    case 'combine':
      return combine(operation.operator, a as Dice, b as Dice)
    case 'pool': {
      const marks = operation.marks.map(({ mark, relation }, index) => ({
        mark,
        relation,
        amount: values[index + 2] as number | null,
      }))
      return makePool(a as number, operation.die ?? (b as number), marks)
    }
    case 'part':
      return something<Record<string, Value>>(a)[operation.part]!
    case 'argument':
      return (a as CheckResult).args[operation.index]!
    case 'result': {
      // By place, which is quicker than going through them, and odds make very many.
      const { 0: roller, 1: roll, 2: target, 3: margin, 4: degree, 5: passed, 6: readings } = values
      const args = values.slice(RESULT_PARTS.length)
      return { check: operation.check, roller, roll, target, margin, degree, passed, readings, args } as CheckResult
    }
    case 'calculate':
      return calculate(operation.operator, a as number, b as number)
    case 'compare':
      return holds(operation.relation, a as number, b as number)
    case 'not':
      return !a
    case 'min':
    case 'max':
      if (values.length === 2)
        return operation.op === 'min' ? Math.min(a as number, b as number) : Math.max(a as number, b as number)
      return (values as number[]).reduce((best, value) => Math[operation.op as 'min' | 'max'](best, value))
    case 'abs':
      return Math.abs(a as number)
    case 'rank':
      return operation.order.indexOf(something(a))
    case 'label':
      return a!
    case 'noRow':
      return refuse(messages.noRow)
    case 'toDice':
      return fixed(a as number)
    case 'remainder':
      return calculate('-', a as number, calculate('*', b as number, calculate('/', a as number, b as number)))
    case 'multiplied':
      return multiplied(a as Dice, b as number)
    case 'sameText':
      return isSameText(a as Phrase, b as Phrase)
    case 'shift':
      return shifted(a as Throw, b as number, operation.bonus)
    case 'unshift':
      return unshifted(a as Throw)
    case 'extremes':
      return (b as number[])
        .toSorted((one, other) => (operation.end === 'best' ? other - one : one - other))
        .slice(0, Math.max(0, a as number))
    case 'groups':
      return groupsAmong(a as number[], operation.of)
    case 'group':
      return makeGroup(values.slice(1) as Dice[], keepOf(operation.mark, a as number, values.length - 1))
    case 'colour':
      return coloured(a as Dice, operation.colour)
    case 'list':
      return values
    case 'append':
      return (a as Value[]).toSpliced((a as Value[]).length, 0, b!)
    case 'occurrences':
      return (a as Value[]).filter((member) => isSameMember(member, b)).length
    case 'join':
      return requireShort([
        ...(a as Value[]),
        ...(operation.unique ? without(b as Value[], a as Value[]) : (b as Value[])),
      ])
    case 'without':
      return without(a as Value[], b as Value[])
    case 'tables':
      return (a as (number | null)[]).map((one, place) =>
        calculate(operation.operator, one ?? 0, (b as (number | null)[])[place] ?? 0),
      )
    case 'element':
      return (a as Value[])[operation.index]!
    case 'reduce':
      return folded(operation.fold, a as number[])
    case 'card': {
      const card = operation.deck.cards.get(a as string)
      // Whoever has no card comes after all who have one.
      if (operation.part === 'place') return card?.face.value ?? 0
      return card?.[operation.part] ?? (operation.part === 'value' ? 0 : null)
    }
    case 'cardAt':
      return [...operation.deck.cards.keys()][(a as number) - 1]!
    case 'toward':
      return bondId(a as string, (b as string | null) ?? refuse(messages.nobody))
    case 'definition':
      return (a as ItemHandle | null)?.item.definition ?? null
    default:
      return lookAt(operation, a as Throw, b)
  }
}
