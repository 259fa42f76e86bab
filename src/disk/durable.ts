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
import { dirname } from 'node:path'
import { codeOf } from './failure'

const RENAME_TRIES = 10
const RENAME_PAUSE_MS = 30

/** Windows refuses a rename while a virus scanner has the file open. */
function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (tries === RENAME_TRIES || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS)
    }
  }
}

function sync(path: string, flags: string, text?: string): void {
  const file = openSync(path, flags)
  try {
    if (text !== undefined) writeFileSync(file, text)
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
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

/** When this returns the text is on the disk. If it throws, or the machine dies, the file is as it was. */
export function writeDurably(path: string, text: string, previousAs: string | null = null): void {
  const temporary = `${path}.${process.pid}.tmp`
  mkdirSync(dirname(path), { recursive: true })
  try {
    sync(temporary, 'w', text)
    if (previousAs !== null && existsSync(path)) keepCopy(path, previousAs)
    renamePatiently(temporary, path)
  } finally {
    rmSync(temporary, { force: true })
  }
  if (process.platform !== 'win32') sync(dirname(path), 'r')
}
