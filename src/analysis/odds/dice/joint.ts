import { distributionOf } from '../../../dsl/dice/distribution'
import { hitsAmong } from '../../../dsl/dice/kept-sum'
import { countsEachThrow } from '../../../dsl/dice/pool'
import { ENTRY_COST, type Spend } from '../../../dsl/dice/spread'
import type { Grouping } from '../../../dsl/dice/throw'
import type { Look } from '../../../dsl/program'
import type { Value } from '../../../dsl/value'
import type { Fall, Layout } from './layout'
import { folding, readerFor, tableLookUp, type DiceReading, type DiceReader } from './readers'
import { States } from './states'
import { sumsOf, type EachState, type DieMove } from './sums'

/** Which dice of an earlier stage are thrown again: those that `picks` has a value for, up to `most` of them. */
export interface Rethrow {
  from: number
  picks: (number | null)[] | null
  most: number
}

/** All that has been done with a roll and asked of it, along one way through a rule. */
export interface Course {
  layout: Layout
  /** By pool, how each die fell, where that is known already. */
  given: Fall[][] | null
  rethrows: Rethrow[]
  readings: DiceReading[]
}

/** Goes through the ways for all the readings of a course to come out together. `visit` must not keep the list. */
export type Joint = (visit: (values: Value[], chance: number) => void) => void

/** Taking one part of a state through one move, in multiplications. */
const PART_COST = ENTRY_COST / 3

/** What one die can do: an input for each reader, and then 1 for each reroll that it uses up. `open` says which have room. */
function movesOf(
  { layout, rethrows, readings }: Course,
  readers: Pick<DiceReader, 'inputOf'>[],
  pool: number,
  starts: Fall[],
  open: boolean[],
  spend: Spend,
): DieMove[] {
  let paths = starts.map((fall) => ({ stages: [fall], used: [] as number[], chance: fall.chance }))
  rethrows.forEach(({ from, picks }, index) => {
    spend(paths.length * layout.falls[pool]!.length * ENTRY_COST * 3)
    paths = paths.flatMap(({ stages, used, chance }) => {
      const before = stages[from]!
      if (!open[index] || picks?.[before.members[0]!] === null)
        return { stages: [...stages, before], used: [...used, 0], chance }
      return layout.falls[pool]!.map((fall) => ({
        stages: [...stages, fall],
        used: [...used, 1],
        chance: chance * fall.chance,
      }))
    })
  })
  const moves = new States(readers.length + rethrows.filter(({ most }) => most < Infinity).length)
  for (const { stages, used, chance } of paths) {
    const inputs = readers.map((reader, index) => reader.inputOf(pool, stages[readings[index]!.stage]!))
    moves.add([...inputs, ...used.filter((_, index) => rethrows[index]!.most < Infinity)], chance)
  }
  const merged: DieMove[] = []
  moves.drain((parts, chance) => merged.push({ parts: parts.slice(), chance }))
  return merged
}

/** For readings that only add up what each die gives, however the others fell. */
function bySums(course: Course, readers: DiceReader[], spend: Spend): Joint | null {
  const { layout, given, rethrows } = course
  const caps = readers.flatMap(({ addsUpTo }) => addsUpTo ?? [])
  if (given || caps.length < readers.length || rethrows.some(({ most }) => most < Infinity)) return null
  const open = rethrows.map(() => true)
  const pools = layout.pools.map(({ count }, pool) => ({
    count,
    moves: movesOf(course, readers, pool, layout.falls[pool]!, open, spend),
  }))
  const sums = sumsOf(
    pools.filter(({ count }) => count > 0),
    caps,
    spend,
  )
  return sums && endsOf(sums, readers, spend)
}

/** Takes the dice in the order thrown. A state has each reader's, and then how much of each limited reroll is used. */
function byDice(course: Course, readers: DiceReader[], spend: Spend): Joint {
  const { layout, given, rethrows } = course
  const limited = rethrows.filter(({ most }) => most < Infinity)
  const count = readers.length
  const moved = [...readers.map(({ start }) => start), ...limited.map(() => 0)]
  const states = new States(moved.length)
  states.add(moved, 1)
  layout.pools.forEach(({ count: dice }, pool) => {
    const known = new Map<string, DieMove[]>()
    for (let die = 0; die < dice; die++) {
      if (given) known.clear()
      states.drain((parts, chance) => {
        let room = ''
        for (let index = 0; index < limited.length; index++)
          room += Number(parts[count + index]! < limited[index]!.most)
        let moves = known.get(room)
        if (!moves) {
          const open = rethrows.map((one) => room[limited.indexOf(one)] !== '0')
          const starts = given ? [given[pool]![die]!] : layout.falls[pool]!
          known.set(room, (moves = movesOf(course, readers, pool, starts, open, spend)))
        }
        spend(moves.length * (parts.length + 1) * PART_COST)
        for (const move of moves) {
          for (let part = 0; part < count; part++) moved[part] = readers[part]!.step(parts[part]!, move.parts[part]!)
          for (let part = count; part < parts.length; part++) moved[part] = parts[part]! + move.parts[part]!
          states.add(moved, chance * move.chance)
        }
      })
    }
    if (readers.some(({ close }) => close))
      states.change((parts) => readers.forEach(({ close }, part) => close && (parts[part] = close(parts[part]!, pool))))
  })
  return endsOf((visit) => states.drain(visit), readers, spend)
}

function endsOf(eachState: EachState, readers: Pick<DiceReader, 'end'>[], spend: Spend): Joint {
  const values: Value[] = []
  return (visit) =>
    eachState((parts, chance) => {
      spend((readers.length + 5) * ENTRY_COST)
      for (let part = 0; part < readers.length; part++) values[part] = readers[part]!.end(parts[part]!)
      visit(values, chance)
    })
}

const faceOf = (_pool: number, { numbers }: Fall): number => numbers[0]!

const foldsGroups = (look: Look): look is Look & { op: 'fold' } => look.op === 'fold' && look.of !== 'dice'

/**
 * Takes the faces from the lowest, and branches on how many dice show each, so that sets and runs never need all the dice
 * at once. A state has each reader's, how many dice show this face, the length of the run so far, and each pool's dice left.
 */
function byFaces(course: Course, readers: DiceReader[], spend: Spend): Joint {
  const { layout, rethrows, readings } = course
  const groups = readings.map((reading) =>
    foldsGroups(reading.look)
      ? { ...folding(reading.look), of: reading.look.of, valueOf: tableLookUp(layout, reading) }
      : null,
  )
  const [alike, run, left] = [readers.length, readers.length + 1, readers.length + 2]
  const starts = readers.map((reader, part) => (groups[part] ?? reader).start)
  const states = new States(left + layout.pools.length)
  states.add([...starts, 0, 0, ...layout.pools.map(({ count }) => count)], 1)
  // In a move, the input for sets and runs is the die's face.
  const inputs = readers.map((reader, part) => (groups[part] ? { inputOf: faceOf } : reader))
  const open = rethrows.map(() => true)
  const unseen = layout.falls.map((falls, pool) => new Set(movesOf(course, inputs, pool, falls, open, spend)))
  const facePart = groups.findIndex((group) => group !== null)
  const hasRuns = groups.some((group) => group?.of === 'runs')
  /** Gives a function that counts a set or a run with this face, by its size. */
  const counter = (of: Grouping, face: number): ((parts: number[], size: number) => void) => {
    const sizes = Array.from({ length: layout.roll.diceCount + 1 }, (_, size) => size)
    const counting = groups.flatMap((group, part) =>
      group?.of === of
        ? { part, step: group.step, inputs: sizes.map((size) => group.inputOf(group.valueOf(face, size))) }
        : [],
    )
    return (parts, size) => {
      for (let index = 0; index < counting.length; index++) {
        const { part, step, inputs } = counting[index]!
        parts[part] = step(parts[part]!, inputs[size]!)
      }
    }
  }
  let previous = -Infinity
  const closed = new Array<number>(left + layout.pools.length).fill(0)
  const singles = [...readers.keys()].filter((part) => !groups[part])
  for (const face of layout.numbers) {
    const [countSet, countRun, follows] = [counter('sets', face), counter('runs', previous), face === previous + 1]
    const addClosed = (parts: number[], chance: number): void => {
      for (let part = 0; part < parts.length; part++) closed[part] = parts[part]!
      countSet(closed, parts[alike]!)
      if (hasRuns) {
        const goesOn = parts[alike]! > 0 && follows
        if (!goesOn) countRun(closed, parts[run]!)
        closed[run] = (goesOn ? parts[run]! : 0) + Math.sign(parts[alike]!)
      }
      closed[alike] = 0
      states.add(closed, chance)
    }
    const showing = unseen.flatMap((moves, pool) =>
      [...moves].flatMap((move) => (move.parts[facePart] === face ? { move, pool } : [])),
    )
    showing.forEach(({ move, pool }, place) => {
      unseen[pool]!.delete(move)
      const rest = [...unseen[pool]!].reduce((sum, { chance }) => sum + chance, 0)
      const [hit, miss] = [move.chance / (move.chance + rest), rest / (move.chance + rest)]
      const shares: number[][] = []
      states.drain((parts, chance) => {
        const dice = parts[left + pool]!
        spend((dice + 1) * (parts.length + 1) * PART_COST)
        const ways = (shares[dice] ??= hitsAmong(dice, hit, miss))
        for (let hits = 0; hits < ways.length; hits++) {
          const share = ways[hits]!
          if (share > 0 && place === showing.length - 1) addClosed(parts, chance * share)
          else if (share > 0) states.add(parts, chance * share)
          for (const part of singles) parts[part] = readers[part]!.step(parts[part]!, move.parts[part]!)
          parts[alike]!++
          parts[left + pool]!--
        }
      })
    })
    if (showing.length > 0) previous = face
  }
  const countLast = counter('runs', previous)
  states.change((parts) => countLast(parts, parts[run]!))
  return endsOf(
    (visit) => states.drain(visit),
    readers.map((reader, part) => groups[part] ?? reader),
    spend,
  )
}

/** The exact chance of each way for a course's readings to come out. The work grows with those ways, not with the throws. */
export function jointOf(course: Course, spend: Spend): Joint {
  const { layout, given, readings } = course
  const isFirstThrow = !given && readings.every(({ stage }) => stage === 0)
  if (isFirstThrow && readings.length === 1 && readings[0]!.look.op === 'total') {
    const { values, chances } = distributionOf(layout.roll, spend)
    return (visit) => values.forEach((total, index) => visit([total], chances[index]!))
  }
  const readers = readings.map((reading) => readerFor(layout, reading, spend))
  const read = isFirstThrow ? { ...course, rethrows: [] } : course
  // The dice of a pool must all be alike, and be grouped as they lay at one time.
  const walksFaces =
    !given &&
    read.rethrows.every(({ most }) => most === Infinity) &&
    !layout.pools.some(countsEachThrow) &&
    new Set(readings.flatMap(({ look, stage }) => (foldsGroups(look) ? stage : []))).size === 1 &&
    readings.every(({ look }, index) => foldsGroups(look) || readers[index]!.isFold)
  return walksFaces ? byFaces(read, readers, spend) : (bySums(read, readers, spend) ?? byDice(read, readers, spend))
}
