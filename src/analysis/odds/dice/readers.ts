import { flatPart, keptPlaces, naturalPart, poolsOf, totalFrom, type Dice, type Pool } from '../../../dsl/dice/dice'
import { meets } from '../../../dsl/dice/pool'
import { ENTRY_COST, type Spend } from '../../../dsl/dice/spread'
import { byFace, folded, groupsAmong } from '../../../dsl/dice/throw'
import type { Look } from '../../../dsl/program'
import type { Value } from '../../../dsl/value'
import { Trie } from '../keys'
import type { Fall, Layout } from './layout'

/** One look at a roll, with its table filled in. Stage 0 is the roll as first thrown, and each reroll adds one. */
export interface DiceReading {
  stage: number
  look: Exclude<Look, { op: 'candidates' }>
  table: (number | null)[]
}

/** Gives equal readings as one object. The same few are asked on every way, with tables that are made anew. */
export class Readings {
  private readonly known = new Trie<DiceReading>()

  of(look: DiceReading['look'], stage: number, table: DiceReading['table']): DiceReading {
    let place = this.known
      .at(look.op)
      .at(stage)
      .at('of' in look && look.of)
    if (look.op === 'fold') place = place.at(look.fold).at(look.cap)
    for (let index = 0; index < table.length; index++) place = place.at(table[index])
    return (place.entry ??= { stage, look, table })
  }
}

/** Works a reading out one die at a time. States and inputs are numbers, so that equal ones can be merged quickly. */
export interface DiceReader {
  start: number
  /** All that matters to it of how a die of a pool fell. */
  inputOf: (pool: number, fall: Fall) => number
  step: (state: number, input: number) => number
  /** After the last die of a pool. */
  close?: (state: number, pool: number) => number
  end: (state: number) => Value
  /** The dice may come in any order, and many at once. */
  isFold: boolean
  /** Set where `step` only adds, up to this. */
  addsUpTo?: number
}

/** No member has been counted yet. */
const NONE = -(2 ** 50)

/** Folds numbers as `folded` does, from a state that stands for none. */
export function folding({ fold, cap = Infinity }: Pick<Look & { op: 'fold' }, 'fold' | 'cap'>): Pick<
  DiceReader,
  'start' | 'step' | 'end' | 'addsUpTo'
> & {
  inputOf: (value: number | null) => number
} {
  if (fold === 'sum')
    return {
      start: 0,
      inputOf: (value) => value ?? 0,
      step: (sum, value) => Math.min(cap, sum + value),
      end: (sum) => sum,
      addsUpTo: cap,
    }
  const sign = fold === 'highest' ? 1 : -1
  return {
    start: NONE,
    inputOf: (value) => (value === null ? NONE : sign * value),
    step: Math.max,
    end: (best) => (best === NONE ? 0 : sign * best + 0),
  }
}

/** A reader whose states are lists of numbers. Each is numbered when first met, and each step is worked out once. */
function ofLists(
  spend: Spend,
  parts: {
    inputOf: (pool: number, fall: Fall) => number[]
    step: (state: number[], input: number[]) => number[]
    close?: (state: number[], pool: number) => number[]
    end: (state: number[]) => Value
  },
): DiceReader {
  const lists: number[][] = []
  const numbers = new Map<string, number>()
  const steps: number[][] = []
  const numberOf = (list: number[]): number => {
    const key = list.join()
    spend((list.length + 5) * ENTRY_COST * 3)
    if (!numbers.has(key)) numbers.set(key, lists.push(list) - 1)
    return numbers.get(key)!
  }
  const { close } = parts
  return {
    start: numberOf([]),
    inputOf: (pool, fall) => numberOf(parts.inputOf(pool, fall)),
    step: (state, input) => ((steps[state] ??= [])[input] ??= numberOf(parts.step(lists[state]!, lists[input]!))),
    close: close && ((state, pool) => numberOf(close(lists[state]!, pool))),
    end: (state) => parts.end(lists[state]!),
    isFold: false,
  }
}

const isPlainSum = (dice: Dice): boolean =>
  dice.kind === 'arithmetic'
    ? (dice.operator === '+' || (dice.operator === '-' && dice.right.diceCount === 0)) &&
      isPlainSum(dice.left) &&
      isPlainSum(dice.right)
    : dice.kind !== 'group'

const worthOfNumbers = ({ successes }: Pool, numbers: number[]): number =>
  numbers.reduce((sum, number) => sum + (successes ? Number(meets(successes, number)) : number), 0)

/** For the whole roll, or for the pools of it that make its natural part. */
function totalReader({ pools, roll }: Layout, dice: Dice, spend: Spend): DiceReader {
  const own = poolsOf(dice)
  const first = dice === roll ? 0 : pools.indexOf(own[0]!)
  const isOwn = (pool: number): boolean => pool >= first && pool < first + own.length
  const adds = isPlainSum(dice)
  if (adds && own.every(({ keep }) => !keep))
    return {
      ...folding({ fold: 'sum' }),
      inputOf: (pool, { numbers }) => (isOwn(pool) ? worthOfNumbers(pools[pool]!, numbers) : 0),
      end: (sum) => sum + flatPart(dice),
      isFold: true,
    }
  // A state is how many totals of finished pools it has, those totals, and then the present pool's sum or kept dice.
  return ofLists(spend, {
    inputOf: (pool, { numbers }) =>
      isOwn(pool) ? [pool, pools[pool]!.keep ? numbers[0]! : worthOfNumbers(pools[pool]!, numbers)] : [],
    step([count = 0, ...rest], [pool, value]) {
      const [finished, present] = [rest.slice(0, count), rest.slice(count)]
      if (pool === undefined) return [count, ...rest]
      const { keep } = pools[pool]!
      const all = [...present, value!]
      return [
        count,
        ...finished,
        ...(keep ? keptPlaces(all, keep).map((place) => all[place]!) : [(present[0] ?? 0) + value!]),
      ]
    },
    close([count = 0, ...rest], pool) {
      if (!isOwn(pool)) return [count, ...rest]
      const [finished, present] = [rest.slice(0, count), rest.slice(count)]
      const totals = [...finished, pools[pool]!.keep ? worthOfNumbers(pools[pool]!, present) : (present[0] ?? 0)]
      if (adds) return [1, totals.reduce((sum, total) => sum + total)]
      return pool < first + own.length - 1 ? [totals.length, ...totals] : [1, totalFrom(dice, () => totals.shift()!)]
    },
    end: ([, total = 0]) => total + (adds ? flatPart(dice) : 0),
  })
}

/** The value in a reading's table for the set or run of this face and size. */
export function tableLookUp(
  layout: Layout,
  { look, table }: DiceReading,
): (face: number, size: number) => number | null {
  const byFace = new Map<number, (number | null)[]>()
  for (const { face, size, key } of layout.candidates((look as Look & { op: 'fold' }).of)) {
    if (!byFace.has(face)) byFace.set(face, [])
    byFace.get(face)![size] = table[key]!
  }
  return (face, size) => byFace.get(face)?.[size] ?? null
}

const merged = (some: number[], more: number[]): number[] => [...some, ...more].sort((a, b) => a - b)

export function readerFor(layout: Layout, reading: DiceReading, spend: Spend): DiceReader {
  const { look, table } = reading
  if (look.op !== 'fold' && look.op !== 'members')
    return totalReader(layout, look.op === 'total' ? layout.roll : naturalPart(layout.roll), spend)
  const { of } = look
  if (of === 'dice' && look.op === 'fold') {
    const fold = folding(look)
    const inputOf = (_: number, { members }: Fall): number =>
      members.reduce((sofar, member) => fold.step(sofar, fold.inputOf(table[member]!)), fold.start)
    return { ...fold, inputOf, isFold: true }
  }
  // The rest need all the dice together.
  if (of === 'dice') {
    const dice = layout.candidates(of)
    const end = (members: number[]): Value => members.map((member, key) => ({ ...dice[member]!, key })).sort(byFace)
    return ofLists(spend, { inputOf: (_, { members }) => members, step: merged, end })
  }
  const lookUp = look.op === 'fold' && tableLookUp(layout, reading)
  return ofLists(spend, {
    inputOf: (_, { numbers }) => numbers,
    step: merged,
    end(numbers) {
      const groups = groupsAmong(numbers, of)
      if (!lookUp) return groups
      return Math.min(
        look.cap ?? Infinity,
        folded(
          look.fold,
          groups.map(({ face, size }) => lookUp(face, size)),
        ),
      )
    },
  })
}
