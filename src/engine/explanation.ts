import type { Operation } from '../dsl/program'
import { textOfPhrase, type CheckResult, type ItemHandle, type Phrase, type Value } from '../dsl/value'
import { RESULT_PARTS } from './calculations'
import type { Addend } from './events'
import { nameOfItem } from './items'
import type { Reasons } from './machine'
import type { Play } from './play'

/** A number with no story is one bare part, or none if it is 0. */
export const partsOf = (value: number, parts: Addend[] | undefined): Addend[] =>
  parts ?? (value === 0 ? [] : [{ label: null, value }])

const negated = (parts: Addend[]): Addend[] => parts.map((part) => ({ ...part, value: 0 - part.value }))

/** Says whose number a part is, so that a foe's can be kept from the players. */
export const owned = ({ label, value }: Addend, of: string | null | undefined): Addend =>
  of ? { label, value, of } : { label, value }

/** A sum in a loop would otherwise grow without end. */
const MOST_PARTS = 40

/** The parts of an operation's result, which always add up to it. Sums keep their terms; other arithmetic starts afresh. */
export function explain(
  play: Play,
  operation: Operation,
  values: Value[],
  reasons: Reasons,
  result: Value,
): Addend[] | undefined {
  switch (operation.op) {
    case 'itemValue':
      return typeof result === 'number'
        ? [
            owned(
              { label: nameOfItem(play.ruleset, (values[0] as ItemHandle).item), value: result },
              (values[0] as ItemHandle).owner,
            ),
          ]
        : undefined
    // A check that is rolled again with an earlier result's values is explained as that one was.
    case 'result':
      play.argumentReasons.set(result as CheckResult, reasons.slice(RESULT_PARTS.length))
      return undefined
    case 'argument':
      return play.argumentReasons.get(values[0] as CheckResult)?.[operation.index]
    case 'label': {
      const owners = new Set(reasons[0]?.flatMap(({ of }) => of ?? []))
      const part = { label: textOfPhrase(values[1] as Phrase), value: result as number }
      return result === 0 ? [] : [owned(part, owners.size === 1 ? [...owners][0] : null)]
    }
    case 'min':
    case 'max':
      return reasons[values.indexOf(result)]
    case 'calculate': {
      if (operation.operator !== '+' && operation.operator !== '-') return undefined
      const [left, right] = [partsOf(values[0] as number, reasons[0]), partsOf(values[1] as number, reasons[1])]
      return left.length + right.length > MOST_PARTS
        ? undefined
        : [...left, ...(operation.operator === '+' ? right : negated(right))]
    }
    // Dice have no one value; their parts are the named numbers that shaped them.
    case 'pool':
    case 'toDice':
    case 'combine':
      return reasons
        .flatMap((parts, index) =>
          index === 1 && operation.op === 'combine' && operation.operator === '-'
            ? negated(parts ?? [])
            : (parts ?? []),
        )
        .filter(({ label, value }) => label !== null && value !== 0)
        .slice(0, MOST_PARTS)
    default:
      return undefined
  }
}
