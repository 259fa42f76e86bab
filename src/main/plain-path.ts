import { openSync } from 'node:fs'

const opened = new Map<string, string>()

/**
 * A path to the same file that Electron will not lose. On Linux it drops one with Cyrillic in it unless the locale is
 * both UTF-8 and installed, and a window without its preload stays blank. A descriptor stands in for the folders with
 * such names. It cannot be the file's own: from Electron 45, one for a file in an asar leads nowhere outside `fs`.
 */
export function plainPath(file: string): string {
  const folder = /^.*[^ -~][^/]*/s.exec(file)?.[0]
  if (process.platform !== 'linux' || folder === undefined) return file
  if (!opened.has(folder)) opened.set(folder, `/proc/${process.pid}/fd/${openSync(folder, 'r')}`)
  return opened.get(folder)! + file.slice(folder.length)
}
