import type { Library } from '../../../dsl/editor/library'
import type { Language } from '../../../messages/text'
import type { Position } from '../session'

const LONG_FILE = 60_000
const LONG_RULES = 300_000

/** Reading this file or checking these rules at every word would be felt, so their services wait for a pause or a request. */
export const isLong = ({ files }: Library, fileLength: number): boolean =>
  fileLength > LONG_FILE || files.reduce((sum, { text }) => sum + text.length, 0) > LONG_RULES

/** What the editor of one file needs of the workshop. It asks afresh each time, since all of it changes. */
export interface Surroundings {
  file: string
  library: () => Library
  language: () => Language
  say: (key: string) => string
  jump: (position: Position) => void
  listUses: (offset: number) => void
  /** Null where the file cannot be changed. */
  rename: ((offset: number) => void) | null
}
