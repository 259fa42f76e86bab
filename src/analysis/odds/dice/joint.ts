import { distributionOf } from '../../../dsl/dice/distribution'
import { hitsAmong } from '../../../dsl/dice/kept-sum'
import { countsEachThrow } from '../../../dsl/dice/pool'
import { ENTRY_COST, type Spend } from '../../../dsl/dice/spread'
import type { Grouping } from '../../../dsl/dice/throw'
import type { Look } from '../../../dsl/program'
import type { Value } from '../../../dsl/value'
import { Trie } from '../keys'
import type { Fall, Layout } from './layout'
import { folding, readerFor, tableLookUp, type DiceReading, type Reader } from './readers'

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

/** One way for all the readings of a course to come out together. */
export interface Joint {
  values: Value[]
  chance: number
}

interface State {
  parts: number[]
  chance: number
}

/** A set of states in which equal ones are merged. */
class States {
  readonly all: State[] = []
  private readonly index = new Trie<State>()

  /** `parts` may be changed afterwards. */
  add(parts: number[], chance: number): void {
    let place = this.index
    for (let part = 0; part < parts.length; part++) place = place.at(parts[part])
    if (!place.entry) this.all.push((place.entry = { parts: parts.slice(), chance: 0 }))
    place.entry.chance += chance
  }
}

function mappedStates(states: State[], change: (parts: number[]) => void): State[] {
  const next = new States()
  for (const { parts, chance } of states) {
    change(parts)
    next.add(parts, chance)
  }
  return next.all
}

/** What one die can do: an input for each reader, and then 1 for each reroll that it uses up. `open` says which have room. */
function movesOf(
  { layout, rethrows, readings }: Course,
  readers: Reader[],
  pool: number,
  starts: Fall[],
  open: boolean[],
  spend: Spend,
): State[] {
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
  const moves = new States()
  for (const { stages, used, chance } of paths) {
    const inputs = readers.map((reader, index) => reader.inputOf(pool, stages[readings[index]!.stage]!))
    moves.add([...inputs, ...used.filter((_, index) => rethrows[index]!.most < Infinity)], chance)
  }
  return moves.all
}

/** Takes the dice in the order thrown. A state has each reader's, and then how much of each limited reroll is used. */
function byDice(course: Course, readers: Reader[], spend: Spend): Joint[] {
  const { layout, given, rethrows } = course
  const limited = rethrows.filter(({ most }) => most < Infinity)
  const count = readers.length
  let states: State[] = [{ parts: [...readers.map(({ start }) => start), ...limited.map(() => 0)], chance: 1 }]
  layout.pools.forEach(({ count: dice }, pool) => {
    let known = new Map<string, State[]>()
    for (let die = 0; die < dice; die++) {
      if (given) known = new Map()
      const next = new States()
      const moved = states[0]!.parts.slice()
      for (const { parts, chance } of states) {
        const room =
          limited.length === 0 ? '' : limited.map(({ most }, index) => Number(parts[count + index]! < most)).join('')
        if (!known.has(room)) {
          const open = rethrows.map((one) => room[limited.indexOf(one)] !== '0')
          known.set(
            room,
            movesOf(course, readers, pool, given ? [given[pool]![die]!] : layout.falls[pool]!, open, spend),
          )
        }
        const moves = known.get(room)!
        spend((moves.length * (parts.length + 1) * ENTRY_COST) / 2)
        for (const move of moves) {
          for (let part = 0; part < parts.length; part++)
            moved[part] =
              part < count ? readers[part]!.step(parts[part]!, move.parts[part]!) : parts[part]! + move.parts[part]!
          next.add(moved, chance * move.chance)
        }
      }
      states = next.all
    }
    if (readers.some(({ close }) => close))
      states = mappedStates(states, (parts) =>
        readers.forEach(({ close }, part) => close && (parts[part] = close(parts[part]!, pool))),
      )
  })
  return states.map(({ parts, chance }) => ({ values: readers.map(({ end }, part) => end(parts[part]!)), chance }))
}

const foldsGroups = (look: Look): look is Look & { op: 'fold' } => look.op === 'fold' && look.of !== 'dice'

/**
 * Takes the faces from the lowest, and branches on how many dice show each, so that sets and runs never need all the dice
 * at once. A state has each reader's, how many dice show this face, the length of the run so far, and each pool's dice left.
 */
function byFaces({ layout, readings }: Course, readers: Reader[], spend: Spend): Joint[] {
  const groups = readings.map((reading) =>
    foldsGroups(reading.look)
      ? { ...folding(reading.look), of: reading.look.of, valueOf: tableLookUp(layout, reading) }
      : null,
  )
  const [alike, run, left] = [readers.length, readers.length + 1, readers.length + 2]
  const starts = readers.map((reader, part) => (groups[part] ?? reader).start)
  let states: State[] = [{ parts: [...starts, 0, 0, ...layout.pools.map(({ count }) => count)], chance: 1 }]
  const unseen = layout.falls.map((falls) => new Set(falls))
  const hasRuns = groups.some((group) => group?.of === 'runs')
  const count = (parts: number[], of: Grouping, face: number, size: number): void =>
    groups.forEach(
      (group, part) =>
        group?.of === of && (parts[part] = group.step(parts[part]!, group.inputOf(group.valueOf(face, size)))),
    )
  let previous = -Infinity
  for (const face of layout.numbers) {
    layout.falls.forEach((falls, pool) => {
      for (const fall of falls.filter(({ numbers }) => numbers[0] === face)) {
        unseen[pool]!.delete(fall)
        const rest = [...unseen[pool]!].reduce((sum, { chance }) => sum + chance, 0)
        const inputs = readers.map((reader, part) => (groups[part] ? null : reader.inputOf(pool, fall)))
        const shares: number[][] = []
        const next = new States()
        for (const { parts, chance } of states) {
          const dice = parts[left + pool]!
          spend(((dice + 1) * (parts.length + 1) * ENTRY_COST) / 2)
          for (const share of (shares[dice] ??= hitsAmong(
            dice,
            fall.chance / (fall.chance + rest),
            rest / (fall.chance + rest),
          ))) {
            if (share > 0) next.add(parts, chance * share)
            for (let part = 0; part < alike; part++)
              if (inputs[part] !== null) parts[part] = readers[part]!.step(parts[part]!, inputs[part]!)
            parts[alike]!++
            parts[left + pool]!--
          }
        }
        states = next.all
      }
    })
    states = mappedStates(states, (parts) => {
      count(parts, 'sets', face, parts[alike]!)
      const goesOn = parts[alike]! > 0 && face === previous + 1
      if (!goesOn) count(parts, 'runs', previous, parts[run]!)
      parts[run] = hasRuns ? (goesOn ? parts[run]! : 0) + Math.sign(parts[alike]!) : 0
      parts[alike] = 0
    })
    previous = face
  }
  return states.map(({ parts, chance }) => {
    count(parts, 'runs', previous, parts[run]!)
    return { values: readers.map((reader, part) => (groups[part] ?? reader).end(parts[part]!)), chance }
  })
}

/** The exact chance of each way for a course's readings to come out. The work grows with those ways, not with the throws. */
export function jointOf(course: Course, spend: Spend): Joint[] {
  const { layout, given, rethrows, readings } = course
  const isFirstThrow = !given && readings.every(({ stage }) => stage === 0)
  if (isFirstThrow && readings.length === 1 && readings[0]!.look.op === 'total') {
    const { values, chances } = distributionOf(layout.roll, spend)
    return values.map((total, index) => ({ values: [total], chance: chances[index]! }))
  }
  const readers = readings.map((reading) => readerFor(layout, reading, spend))
  const walksFaces =
    isFirstThrow &&
    !layout.pools.some(countsEachThrow) &&
    readings.some(({ look }) => foldsGroups(look)) &&
    readings.every(({ look }, index) => foldsGroups(look) || readers[index]!.isFold)
  return walksFaces
    ? byFaces(course, readers, spend)
    : byDice(isFirstThrow && rethrows.length > 0 ? { ...course, rethrows: [] } : course, readers, spend)
}
