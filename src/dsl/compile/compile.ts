import type { Checked, Term } from '../check/term'
import type { Jump } from '../program'
import type { Value } from '../value'

/** Flattens a checked routine into instructions, so that a run is only a position and some slots, and can stop anywhere. */
export function compile({ routine, slotCount, body }: Checked): void {
  const { code } = routine
  const slots: Value[] = (routine.slots = new Array<Value>(slotCount()).fill(null))
  const constants = new Map<Value, number>()
  const newSlot = (value: Value = null): number => slots.push(value) - 1

  function constantSlot(value: Value): number {
    const slot = constants.get(value) ?? newSlot(value)
    constants.set(value, slot)
    return slot
  }

  /** Gives a function that points the jump at the next instruction to be emitted. */
  function jump(instruction: Jump): () => void {
    code.push(instruction)
    return () => (instruction.goTo = code.length)
  }

  function move(from: number, to: number): number {
    code.push({ kind: 'move', from, to })
    return to
  }

  /** Emits a term's instructions, and gives the slot that then holds its value. */
  function emit(term: Term): number {
    switch (term.kind) {
      case 'constant':
        return constantSlot(term.value)
      case 'slot':
        return term.slot
      case 'assign':
        return move(emit(term.value), term.slot)
      case 'operate':
      case 'call': {
        const args = term.args.map(emit)
        const to = newSlot()
        // Listed, not spread, which would be a twentieth of the time that checking a ruleset takes.
        code.push(
          term.kind === 'call'
            ? { kind: 'call', routine: term.routine, args, to, at: term.at }
            : { kind: 'operate', operation: term.operation, args, to, at: term.at },
        )
        return to
      }
      case 'sequence':
        return term.terms.map(emit).at(-1) ?? constantSlot(null)
      case 'return':
        code.push({ kind: 'return', from: emit(term.value) })
        return constantSlot(null)
      case 'narration': {
        const to = newSlot()
        const land = jump({ kind: 'ifQuiet', goTo: 0 })
        move(emit(term.term), to)
        land()
        return to
      }
      case 'branch': {
        const to = newSlot()
        const ends = term.branches.map(({ test, result, at }) => {
          const landOnNext = jump({ kind: 'unless', test: emit(test), goTo: 0, at })
          move(emit(result), to)
          const landOnEnd = jump({ kind: 'jump', goTo: 0 })
          landOnNext()
          return landOnEnd
        })
        move(emit(term.otherwise), to)
        for (const land of ends) land()
        return to
      }
      case 'loop': {
        const list = move(emit(term.list), term.listSlot ?? newSlot())
        const index = move(constantSlot(0), newSlot())
        const top = code.length
        const land = jump({ kind: 'next', list, index, to: term.slot, goTo: 0 })
        emit(term.body)
        code.push({ kind: 'jump', goTo: top })
        land()
        return constantSlot(null)
      }
    }
  }

  code.push({ kind: 'return', from: emit(body) })
}
