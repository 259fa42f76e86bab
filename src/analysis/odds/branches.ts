import type { Value } from '../../dsl/value'
import { slotsFor, type Frame } from '../../engine/machine'
import { Do, type Program, type Step } from '../../engine/steps'
import { LONGEST_FOLLOWED } from '../optimiser/inlining'
import { liveSlots } from '../optimiser/liveness'
import type { DiceReading } from './dice/readers'
import { isUnseen, type Sighting } from './dice/sightings'
import { Trie, type ValueKeys } from './keys'
import { addShares, type Hearing, type TallyRow } from './tally'
import type { InternedWorld } from './worlds'

/** A frame with only the values that can still matter. */
interface StoppedFrame extends Pick<Frame, 'program' | 'position' | 'resultSlot'> {
  live: number[]
  values: Value[]
}

/** A check's reading that is tallied only when no more can be learnt of the roll in `slot`. */
export interface PendingReading {
  row: TallyRow
  index: number
  slot: number
  reading: DiceReading
}

/** All that a way through a rule has come to, besides its frames. */
export interface Situation {
  known: InternedWorld
  /** By the slot of each roll whose dice are still of use. */
  sightings: readonly (Sighting | undefined)[]
  unread: readonly PendingReading[]
  /** Which planned answers have been given. */
  asked: string
  heard: Hearing
}

/** The values that a roll, or a look at one, may give. With `sightings`, each tells more of the roll in `slot`. */
export interface Fork {
  values: Value[]
  chances: number[]
  sightings?: Sighting[]
  slot?: number
}

/** All the ways that have come to one fork in one state. */
export interface Branch extends Omit<Situation, 'heard'> {
  frames: StoppedFrame[]
  fork: Fork
  answerSlot: number
  /** Of the ways that have not been taken further yet, and of those for which each cell of the tally holds. */
  chance: number
  heard: number[]
  hasCheck: boolean
  stage: Stage
}

/** The branches that have come equally far. */
interface Stage {
  progress: number[]
  waiting: Branch[]
}

const sites = new WeakMap<Step | Program, number[]>()

/** The slots to keep of a frame that is stopped here. Constants stay as they are, and the awaited value is yet to come. */
export function slotsToKeep(program: Program, position: number): number[] {
  const { routine, steps } = program
  const last = steps[position - 1]
  let slots = sites.get(last ?? program)
  if (!slots) {
    const awaited = last?.does === Do.Ask || last?.does === Do.Look || last?.does === Do.Call ? last.to : -1
    const live = routine.code.length > LONGEST_FOLLOWED ? routine.slots.keys() : liveSlots(routine)[position]!
    sites.set(last ?? program, (slots = [...live].filter((slot) => slot !== awaited && routine.slots[slot] === null)))
  }
  return slots
}

const loopsAround = new WeakMap<Step, [head: number, counter: number][]>()

/** For each frame from the outermost: each loop that it is in with its count, and then its position. */
const progressOf = (frames: Frame[]): number[] =>
  frames.flatMap(({ program: { steps }, position, slots }) => {
    const here = steps[position]!
    if (!loopsAround.has(here))
      loopsAround.set(
        here,
        steps.flatMap(({ does, goTo, b }, head) =>
          does === Do.Next && head < position && position < goTo ? [[head, b] as [number, number]] : [],
        ),
      )
    return [...loopsAround.get(here)!.flatMap(([head, counter]) => [head, slots[counter] as number]), position]
  })

/** What is known of a roll that no live value holds can keep no two ways apart. */
export function stillOfUse(frames: Frame[], sightings: Situation['sightings']): (Sighting | undefined)[] {
  const kept: (Sighting | undefined)[] = []
  const visit = (value: Value): void => {
    if (typeof value !== 'object' || value === null) return
    if (isUnseen(value)) kept[value.slot] = sightings[value.slot]
    else if (Array.isArray(value)) value.forEach(visit)
    else if ('check' in value) [value.roll, ...value.args].forEach(visit)
  }
  for (const { program, position, slots } of frames)
    for (const slot of slotsToKeep(program, position)) visit(slots[slot]!)
  return kept
}

function isEarlier(one: number[], other: number[]): boolean {
  const differs = one.findIndex((number, index) => number !== other[index])
  return differs >= 0 && one[differs]! < (other[differs] ?? -1)
}

/** The ways that wait at a fork. Equal ones are merged, and the least advanced go first, so that more can meet. */
export class Branches {
  private readonly byState = new Trie<Branch>()
  private readonly stages = new Map<string, Stage>()
  private readonly open = new Set<Stage>()

  constructor(
    private readonly keys: ValueKeys,
    private readonly spend: (steps: number) => void,
  ) {}

  add(frames: Frame[], situation: Situation, fork: Fork, answerSlot: number, chance: number): void {
    const { known, sightings, unread, asked, heard } = situation
    let place = this.byState.at(asked).at(heard.hasCheck).at(known).at(fork)
    for (const sighting of sightings) place = place.at(sighting)
    for (const { row, index, slot, reading } of unread) place = place.at(row).at(index).at(slot).at(reading)
    for (const { program, position, slots } of frames) {
      place = place.at(program.steps[position])
      for (const slot of slotsToKeep(program, position)) place = place.at(this.keys.of(slots[slot]!))
    }
    if (!place.entry) {
      const { frames: stopped, stage } = this.stopped(frames)
      const { hasCheck } = heard
      // Listed, not spread, which is several times as quick.
      // prettier-ignore
      place.entry = { known, sightings, unread, asked, fork, answerSlot, chance: 0, heard: [], hasCheck, frames: stopped, stage }
    }
    const branch = place.entry
    branch.heard = addShares(branch.heard, heard.shares, chance)
    if (branch.chance === 0) {
      branch.stage.waiting.push(branch)
      this.open.add(branch.stage)
    }
    branch.chance += chance
    for (const { program, slots } of frames) program.spareSlots?.push(slots)
  }

  /** Empty when none is left. */
  takeEarliest(): Branch[] {
    let earliest: Stage | undefined
    for (const stage of this.open) if (!earliest || isEarlier(stage.progress, earliest.progress)) earliest = stage
    this.spend(this.open.size * 10)
    if (earliest) this.open.delete(earliest)
    return earliest?.waiting.splice(0) ?? []
  }

  private stopped(frames: Frame[]): Pick<Branch, 'frames' | 'stage'> {
    const progress = progressOf(frames)
    const stage = this.stages.get(progress.join()) ?? { progress, waiting: [] }
    this.stages.set(progress.join(), stage)
    const stopped = frames.map(({ program, position, resultSlot, slots }) => {
      const live = slotsToKeep(program, position)
      this.spend(300 + live.length * 50)
      return { program, position, resultSlot, live, values: live.map((slot) => slots[slot]!) }
    })
    return { frames: stopped, stage }
  }
}

/** The frames of a branch whose fork has given `value`. */
export function resume({ frames, answerSlot }: Branch, value: Value): Frame[] {
  const resumed = frames.map(({ program, position, resultSlot, live, values }): Frame => {
    const slots = slotsFor(program)
    for (let index = 0; index < live.length; index++) slots[live[index]!] = values[index]!
    return { program, position, slots, traces: null, resultSlot }
  })
  resumed[resumed.length - 1]!.slots[answerSlot] = value
  return resumed
}
