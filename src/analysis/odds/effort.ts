import type { Operation } from '../../dsl/program'

/** The exact answer would take too long. It is no refusal: an estimate takes its place. */
class TooLarge extends Error {}

export function giveUp(): never {
  throw new TooLarge()
}

/** Counts work in steps of the machine, never in time, so that the same question always gets the same kind of answer. */
export class Effort {
  private spent = 0

  /** The default is about half a second. */
  constructor(private readonly budget = 30_000_000) {}

  get isSpent(): boolean {
    return this.spent > this.budget
  }

  count(steps: number): void {
    this.spent += steps
  }

  spend(steps: number): void {
    this.spent += steps
    if (this.spent > this.budget) throw new TooLarge()
  }

  /** For `distributionOf`, whose multiplications are several to a step. */
  spendOnDice = (work: number): void => this.spend(work / 10)
}

/** Whatever is done with a deck goes through its cards. */
export const extraCostOf = (operation: Operation): number => ('deck' in operation ? 8 * operation.deck.cards.size : 0)

/** Of going through this many dice, sets or runs, with a table that is copied as it grows. */
export const costOfTable = (members: number): number => (members * members) / 32

export function unlessTooLarge<Result>(work: () => Result): Result | null {
  try {
    return work()
  } catch (error) {
    if (error instanceof TooLarge) return null
    throw error
  }
}

/** How far a sampled chance is from the true one, at most, 19 times in 20. */
export const samplingError = (samples: number): number => 0.98 / Math.sqrt(samples)
