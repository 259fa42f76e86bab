import { diskMessages } from '../messages/disk'
import type { Text } from '../messages/text'

export const codeOf = (error: unknown): string | null =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null

/** Why the system would not read or write something, in plain words. */
export const causeOf = (error: unknown): Text =>
  diskMessages.cause(codeOf(error), error instanceof Error ? error.message : String(error))
