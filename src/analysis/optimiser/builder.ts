import type { Jump } from '../../dsl/program'
import type { Instruction } from '../../dsl/program'
import type { Value } from '../../dsl/value'

/** A straight stretch of new code. Where it jumps to is filled in when the code is laid out. */
export interface BasicBlock {
  code: Instruction[]
  jumps: Map<Jump, BasicBlock>
}

export const newBlock = (): BasicBlock => ({ code: [], jumps: new Map() })

/** New code in the making. Each slot is assigned once, or once on each path into a join, so a slot identifies a value. */
export class Builder {
  readonly slots: Value[]
  private readonly constants = new Map<Value, number>()
  private readonly constantSlots = new Set<number>()
  private readonly blocks = new Set<BasicBlock>()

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
  place(block: BasicBlock): BasicBlock {
    this.blocks.add(block)
    return block
  }

  /** Adds any instruction that may jump. */
  branch(from: BasicBlock, jump: Jump, to: BasicBlock): void {
    from.code.push(jump)
    from.jumps.set(jump, to)
  }

  jump(from: BasicBlock, to: BasicBlock): void {
    this.branch(from, { kind: 'jump', goTo: 0 }, to)
  }

  /** A new slot that starts with the value of another. */
  copy(block: BasicBlock, from: number): number {
    const to = this.newSlot()
    block.code.push({ kind: 'move', from, to })
    return to
  }

  layOut(): Instruction[] {
    const starts = new Map<BasicBlock, number>()
    const code: Instruction[] = []
    for (const block of this.blocks) {
      starts.set(block, code.length)
      for (const instruction of block.code) code.push(instruction)
    }
    for (const { jumps } of this.blocks) for (const [jump, to] of jumps) jump.goTo = starts.get(to)!
    return code
  }
}
