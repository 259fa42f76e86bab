import { accessSync, chmodSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, sep } from 'node:path'
import { Refusal, refuse } from '../messages/outcome'
import { workshopMessages as messages } from '../messages/workshop'
import { writeDurably } from './durable'
import { causeOf, ifPossible } from './failure'
import type { Folders } from './home'

const BYTE_ORDER_MARK = '\uFEFF'

/** Through any links, for a path that need not be there yet. */
const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path ? realpathSync(path) : join(realPath(dirname(path)), basename(path))

export const isShipped = ({ shippedRulesets }: Folders, path: string): boolean =>
  realPath(path).startsWith(realPath(shippedRulesets) + sep)

/** Does something to a ruleset's file or folder, unless it is shipped. What the system refuses becomes a refusal. */
export function changeOwn(folders: Folders, path: string, change: () => void): void {
  try {
    if (isShipped(folders, path)) refuse(messages.shipped)
    change()
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(messages.cannotWrite(basename(path), causeOf(error)))
  }
}

/** The file's line ends stay. It becomes UTF-8; unless it was plain UTF-8 already, a mark tells its editor so. */
function inMannerOf(bytes: Buffer, text: string): string {
  const before = bytes.toString('utf8')
  const marked = /^\uFEFF|\0/.test(before) || !Buffer.from(before).equals(bytes)
  return (marked ? BYTE_ORDER_MARK : '') + (/\r\0?\n/.test(before) ? text.replaceAll('\n', '\r\n') : text)
}

/** Writes uniform text whole or not at all. A link is followed, and a file marked read-only is respected. */
export function writeRuleFile(folders: Folders, path: string, text: string): void {
  changeOwn(folders, path, () => {
    const real = realPath(path)
    if (!existsSync(real)) return writeDurably(real, text)
    accessSync(real, constants.W_OK)
    const { mode } = statSync(real)
    writeDurably(real, inMannerOf(readFileSync(real), text))
    ifPossible(() => chmodSync(real, mode))
  })
}
