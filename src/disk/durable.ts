import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, resolve } from 'node:path'
import { codeOf, ifPossible } from './failure'

const RENAME_TRIES = 10
const RENAME_PAUSE_MS = 30

/** Windows refuses a rename while a virus scanner has the file open. */
export function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (tries === RENAME_TRIES || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS)
    }
  }
}

/** Whole, or in pieces when it is too long to hold at once. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>

export const temporaryOf = (path: string): string => `${path}.${process.pid}.tmp`
export const isTemporary = (name: string): boolean => /\.\d+\.tmp$/.test(name)

function sync(path: string, flags: string, content: Content = []): void {
  const file = openSync(path, flags)
  try {
    for (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content)
      writeFileSync(file, piece)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** Windows cannot sync a folder, and neither can some network drives. */
export function syncFolder(folder: string): void {
  try {
    if (process.platform !== 'win32') sync(folder, 'r')
  } catch (error) {
    if (!['EINVAL', 'ENOTSUP'].includes(codeOf(error) ?? '')) throw error
  }
}

/** A new folder outlasts a power cut only once the folder that holds it is synced. */
function makeFolder(folder: string): void {
  // Windows refuses to make a drive's root, even though it is there.
  if (existsSync(folder)) return
  const first = mkdirSync(folder, { recursive: true })
  if (first === undefined) return
  for (let made = resolve(folder); made.startsWith(resolve(first)); made = dirname(made)) syncFolder(dirname(made))
}

function keepCopy(path: string, copy: string): void {
  rmSync(copy, { force: true })
  try {
    linkSync(path, copy)
  } catch {
    // FAT and some network drives have no hard links.
    copyFileSync(path, copy)
  }
}

/** When this returns the content is on the disk. If it throws, or the machine dies, the file is as it was. */
export function writeDurably(path: string, content: Content, previousAs: string | null = null): void {
  const temporary = temporaryOf(path)
  makeFolder(dirname(path))
  try {
    sync(temporary, 'w', content)
    if (previousAs !== null && existsSync(path)) keepCopy(path, previousAs)
    renamePatiently(temporary, path)
  } catch (error) {
    ifPossible(() => rmSync(temporary, { force: true }))
    throw error
  }
  syncFolder(dirname(path))
}
