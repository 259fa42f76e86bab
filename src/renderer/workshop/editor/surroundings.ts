import type { Library } from '../../../dsl/editor/library'
import type { Language } from '../../../messages/text'
import type { Position } from '../session'

/** Reading a file longer than this at every key would be felt, so its services wait for a pause or a request. */
export const LONG_FILE = 60_000

/** What the editor of one file needs of the workshop. It asks afresh each time, since all of it changes. */
export interface Surroundings {
  file: string
  library: () => Library
  language: () => Language
  say: (key: string) => string
  jump: (position: Position) => void
}
