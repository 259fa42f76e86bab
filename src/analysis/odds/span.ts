import { LIMITS } from '../../dsl/limits'
import { RESULT_PARTS } from '../../engine/calculations'
import type { Frame } from '../../engine/machine'
import { Do, type Step } from '../../engine/steps'
import { slotsToKeep } from './branches'

/** How much a number grows when the total grows by 1. A check's result has one for each of its operands. */
type Slope = number | Slope[]

/**
 * Follows one total of a roll through a run, to find how many higher totals would go just the same way. Most rules only
 * add to a total and compare it, so a few runs then stand for all of a die's faces.
 */
export class TotalSpan {
  /** The total could be this much higher. */
  reach = Infinity
  /** The rule has made some other use of the total, so each one needs a run of its own. */
  isUsed = false
  private frame!: Frame
  private slopes: Slope[] = []

  /** The frame has just been given a total in `slot`. It is stopped at the same place each time. */
  start(frame: Frame, slot: number): void {
    if (this.slopes.length === 0) this.slopes = new Array<Slope>(frame.slots.length).fill(0)
    for (const kept of slotsToKeep(frame.program, frame.position)) this.slopes[kept] = 0
    this.slopes[slot] = 1
    this.frame = frame
    this.reach = Infinity
  }

  /** Before the innermost frame's next step. */
  watch(frame: Frame): void {
    if (frame !== this.frame) return
    const step = frame.program.steps[frame.position]!
    let moves = false
    for (const slot of step.args) moves ||= this.slopes[slot] !== 0
    const slope = moves ? this.slopeOf(step) : 0
    if (step.does !== Do.Jump && step.does !== Do.Unless) this.slopes[step.to] = slope
  }

  /** The run has stopped at another fork, which keeps what is still needed. */
  stop(frames: Frame[]): void {
    const { frame, slopes } = this
    if (this.reach === 0 || !frames.includes(frame)) return
    if (slotsToKeep(frame.program, frame.position).some((slot) => slopes[slot] !== 0)) this.use()
  }

  private slopeOf({ does, a, b, args, operation }: Step): Slope {
    const { slopes } = this
    const [first, second] = [slopes[a]!, slopes[b]!]
    if (does === Do.Move) return first
    if (operation?.op === 'result') return args.map((slot) => slopes[slot]!)
    // A tally takes only the degree.
    if (operation?.op === 'report' || operation?.op === 'recount') return 0
    if (typeof first !== 'number' && operation?.op === 'part') return first[RESULT_PARTS.indexOf(operation.part)] ?? 0
    if (typeof first !== 'number' && operation?.op === 'argument') return first[RESULT_PARTS.length + operation.index]!
    if (typeof first !== 'number' || typeof second !== 'number' || args.length !== 2) return this.use()

    const numbers = this.frame.slots as number[]
    const [gap, slope] = [numbers[a]! - numbers[b]!, first - second]
    if (does === Do.Add) return this.withinLimit(numbers[a]! + numbers[b]!, first + second)
    if (does === Do.Subtract) return this.withinLimit(gap, slope)
    if (operation?.op === 'min' || operation?.op === 'max') {
      this.keepSign(gap, slope)
      return gap < 0 === (operation.op === 'min') ? first : second
    }
    if (operation?.op !== 'compare') return this.use()
    if (does !== Do.AtMost && does !== Do.Greater) this.keepSign(gap, slope)
    if (does !== Do.Less && does !== Do.AtLeast) this.keepSign(gap - 1, slope)
    return 0
  }

  /** Narrows the span to where a number stays below 0, or stays at 0 or above. */
  private keepSign(value: number, slope: number): void {
    if (value < 0 && slope > 0) this.reach = Math.min(this.reach, Math.ceil(-value / slope) - 1)
    if (value >= 0 && slope < 0) this.reach = Math.min(this.reach, Math.floor(value / -slope))
  }

  private withinLimit(value: number, slope: number): number {
    if (Math.abs(value) > LIMITS.number) return this.use()
    this.keepSign(Math.abs(value) - LIMITS.number - 1, Math.abs(slope))
    return slope
  }

  private use(): 0 {
    this.isUsed = true
    return (this.reach = 0)
  }
}
