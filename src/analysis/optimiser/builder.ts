import type { Instruction } from '../../dsl/program'
import type { Value } from '../../dsl/value'

type Leap = Instruction & { goTo: number }

/** A straight stretch of new code. Where it leaps to is filled in when the code is laid out. */
export interface Block {
  code: Instruction[]
  leaps: Map<Leap, Block>
}

export const newBlock = (): Block => ({ code: [], leaps: new Map() })

/** New code in the making. A slot is written in one place, or once on each way into a join, so a slot stands for a value. */
export class Builder {
  readonly slots: Value[]
  private readonly constants = new Map<Value, number>()
  private readonly constantSlots = new Set<number>()
  private readonly blocks = new Set<Block>()

  constructor(argumentCount: number) {
    this.slots = new Array<Value>(argumentCount).fill(null)
  }

  newSlot(): number {
    return this.slots.push(null) - 1
  }

  constant(value: Value): number {
    let slot = this.constants.get(value)
    if (slot === undefined) {
      this.constants.set(value, (slot = this.slots.push(value) - 1))
      this.constantSlots.add(slot)
    }
    return slot
  }

  /** Undefined for a value that is not known before play. */
  valueOf(slot: number): Value | undefined {
    return this.constantSlots.has(slot) ? this.slots[slot] : undefined
  }

  /** Gives a block the next place in the code, unless it has one. */
  place(block: Block): Block {
    this.blocks.add(block)
    return block
  }

  leap(from: Block, leap: Leap, to: Block): void {
    from.code.push(leap)
    from.leaps.set(leap, to)
  }

  jump(from: Block, to: Block): void {
    this.leap(from, { kind: 'jump', goTo: 0 }, to)
  }

  /** A new slot that starts with the value of another. */
  copy(block: Block, from: number): number {
    const to = this.newSlot()
    block.code.push({ kind: 'move', from, to })
    return to
  }

  layOut(): Instruction[] {
    const starts = new Map<Block, number>()
    const code: Instruction[] = []
    for (const block of this.blocks) {
      starts.set(block, code.length)
      for (const instruction of block.code) code.push(instruction)
    }
    for (const { leaps } of this.blocks) for (const [leap, to] of leaps) leap.goTo = starts.get(to)!
    return code
  }
}
