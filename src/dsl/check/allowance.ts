/** Thrown from anywhere in the checker, and caught where it was started. */
export class Exhausted extends Error {}

const TO_START_WITH = 500_000
const PER_CHARACTER = 1
/** Looking through this many things takes about as long as checking one. */
const GLANCES = 25

/**
 * Keeps the time that checking takes in step with the length of the text. Ordinary rules use a small part of the
 * allowance; questions nested in questions, or thousands of names that each have to be looked for among thousands, do not.
 */
export class Allowance {
  private left = TO_START_WITH

  allowFor(source: string): void {
    this.left += PER_CHARACTER * source.length
  }

  spend(amount = 1): void {
    this.left -= amount
    if (this.left < 0) throw new Exhausted()
  }

  scan(things: number): void {
    this.spend(things / GLANCES)
  }
}
