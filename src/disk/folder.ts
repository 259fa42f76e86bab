import { readdirSync } from 'node:fs'
import { diskMessages as messages } from '../messages/disk'
import { refuse } from '../messages/outcome'
import { causeOf, codeOf } from './failure'

/** What a folder holds; nothing, if there is no such folder. One that cannot be read must not pass for empty. */
export function fileNamesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    const code = codeOf(error)
    return code === 'ENOENT' || code === 'ENOTDIR' ? [] : refuse(messages.cannotReadFile(folder, causeOf(error)))
  }
}
