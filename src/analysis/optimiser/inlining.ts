import { slotsWritten, type Instruction, type Routine } from '../../dsl/program'
import { newBlock, type BasicBlock, type Builder } from './builder'
import type { Folder } from './folding'
import { liveSlots } from './liveness'

/** A longer routine is run as it was compiled: the work of following it grows faster than its length. */
export const LONGEST_FOLLOWED = 5000

/** After following this many instructions, calls stay calls. Rules that each call the next twice would have no end. */
const MOST_FOLLOWED = 40_000

/** One way through a routine so far: where its new code goes, and which new slot stands for each old one. */
interface Path {
  block: BasicBlock
  slots: number[]
}

interface Loop {
  head: BasicBlock
  /** The old slots that the loop changes, each with the new slot that carries it round. */
  carried: [number, number][]
}

/** Follows routines from start to end with what is known of their values, and writes the code that is left. */
export class Inliner {
  private followed = 0
  /** A hook may set off the moment that it is in. */
  private readonly active = new Set<Routine>()

  constructor(
    private readonly builder: Builder,
    private readonly folder: Folder,
  ) {}

  /** Gives where the code goes on, with the routine's value as the one slot; null if the routine always refuses. */
  inline(routine: Routine, args: number[], block: BasicBlock): Path | null {
    const { code } = routine
    const arrivals = new Map<number, Path[]>()
    const loops = new Map<number, Loop>()
    const returns: Path[] = []

    /** Takes a path past all that needs no code, so that a known test is decided before the path joins others. */
    const send = (path: Path, from: number): void => {
      const { slots } = path
      for (let position = from; ;) {
        const instruction = code[position++]!
        if (instruction.kind === 'move') slots[instruction.to] = slots[instruction.from]!
        else if (instruction.kind === 'jump' && instruction.goTo >= position) position = instruction.goTo
        else if (instruction.kind === 'unless' && this.builder.valueOf(slots[instruction.test]!) !== undefined) {
          if (!this.builder.valueOf(slots[instruction.test]!)) position = instruction.goTo
        } else if (instruction.kind !== 'ifQuiet')
          return void arrivals.set(position - 1, [...(arrivals.get(position - 1) ?? []), path])
      }
    }

    this.followed += code.length
    this.active.add(routine)
    send({ block, slots: routine.slots.map((value, slot) => args[slot] ?? this.builder.constant(value)) }, 0)
    code.forEach((instruction, position) => {
      const arrived = arrivals.get(position)
      if (!arrived) return
      if (instruction.kind === 'return')
        for (const path of arrived) returns.push({ block: path.block, slots: [path.slots[instruction.from]!] })
      else {
        const path = this.join(arrived, liveSlots(routine)[position]!)
        if (instruction.kind === 'jump') return this.closeLoop(path, loops.get(instruction.goTo)!)
        if (instruction.kind === 'next') loops.set(position, this.openLoop(path, routine, position))
        for (const [next, onward] of this.follow(path, instruction, position)) send(onward, next)
      }
    })
    this.active.delete(routine)
    return returns.length > 0 ? this.join(returns, [0]) : null
  }

  private follow(path: Path, instruction: Instruction, position: number): [number, Path][] {
    const { builder } = this
    const { block, slots } = path
    if (instruction.kind === 'unless' || instruction.kind === 'next') {
      const other = { block: newBlock(), slots: slots.slice() }
      if (instruction.kind === 'unless') {
        const test = slots[instruction.test]!
        const opposite = this.folder.oppositeOf(test)
        builder.branch(block, { ...instruction, test: opposite ?? test }, other.block)
        if (opposite !== undefined)
          return [
            [instruction.goTo, path],
            [position + 1, other],
          ]
      } else {
        const to = (slots[instruction.to] = builder.newSlot())
        const [list, index] = [slots[instruction.list]!, slots[instruction.index]!]
        builder.branch(block, { ...instruction, list, index, to }, other.block)
      }
      return [
        [position + 1, path],
        [instruction.goTo, other],
      ]
    }
    if (instruction.kind !== 'call' && instruction.kind !== 'operate') throw new Error('This needs no following')
    const args = instruction.args.map((slot) => slots[slot]!)
    if (instruction.kind === 'operate') {
      slots[instruction.to] = this.folder.fold(block, instruction, args)
      return instruction.operation.op === 'refuse' ? [] : [[position + 1, path]]
    }
    if (
      this.followed > MOST_FOLLOWED ||
      instruction.routine.code.length > LONGEST_FOLLOWED ||
      this.active.has(instruction.routine)
    ) {
      block.code.push({ ...instruction, args, to: (slots[instruction.to] = builder.newSlot()) })
      return [[position + 1, path]]
    }
    const end = this.inline(instruction.routine, args, block)
    if (!end) return []
    slots[instruction.to] = end.slots[0]!
    return [[position + 1, { block: end.block, slots }]]
  }

  /** Where the paths disagree about a slot that still matters, each writes its own value into a new one. */
  private join(paths: Path[], live: Iterable<number>): Path {
    const { builder } = this
    for (const { block } of paths) builder.place(block)
    if (paths.length === 1) return paths[0]!
    const joined = { block: builder.place(newBlock()), slots: paths[0]!.slots.slice() }
    for (const slot of live) {
      if (paths.every(({ slots }) => slots[slot] === joined.slots[slot])) continue
      const to = (joined.slots[slot] = builder.newSlot())
      for (const { block, slots } of paths) block.code.push({ kind: 'move', from: slots[slot]!, to })
    }
    for (const { block } of paths) builder.jump(block, joined.block)
    return joined
  }

  private openLoop(path: Path, routine: Routine, position: number): Loop {
    const { builder } = this
    const { goTo } = routine.code[position] as Instruction & { kind: 'next' }
    const changed = new Set(routine.code.slice(position, goTo).flatMap(slotsWritten))
    const carried = [...liveSlots(routine)[position]!]
      .filter((slot) => changed.has(slot))
      .map((slot): [number, number] => [slot, (path.slots[slot] = builder.copy(path.block, path.slots[slot]!))])
    const head = builder.place(newBlock())
    builder.jump(path.block, head)
    path.block = head
    return { head, carried }
  }

  private closeLoop({ block, slots }: Path, { head, carried }: Loop): void {
    const moves = carried.filter(([slot, carrier]) => slots[slot] !== carrier)
    // All are read before any is written, since two may have changed places.
    const values = moves.map(([slot]) => (moves.length > 1 ? this.builder.copy(block, slots[slot]!) : slots[slot]!))
    moves.forEach(([, to], index) => block.code.push({ kind: 'move', from: values[index]!, to }))
    this.builder.jump(block, head)
  }
}
