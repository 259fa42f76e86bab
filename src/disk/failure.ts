import { diskMessages } from '../messages/disk'
import { Refusal } from '../messages/outcome'
import type { Localised } from '../messages/text'

export const codeOf = (error: unknown): string | null =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null

/** Why the system would not read or write something, in plain words. */
export const causeOf = (error: unknown): Localised =>
  diskMessages.cause(codeOf(error), error instanceof Error ? error.message : String(error))

/** For housekeeping, which is tried again later. A disk that stays bad is reported by the save itself. */
export function ifPossible(work: () => void): void {
  try {
    work()
  } catch (error) {
    if (codeOf(error) === null && !(error instanceof Refusal)) throw error
  }
}
