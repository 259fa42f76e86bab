import { openSync } from 'node:fs'

const opened = new Map<string, string>()

/**
 * A path to the same file that Electron will not lose. On Linux it drops one with Cyrillic in it unless the locale is
 * both UTF-8 and installed, and a window without its preload stays blank.
 */
export function plainPath(file: string): string {
  if (process.platform !== 'linux' || /^[ -~]*$/.test(file)) return file
  if (!opened.has(file)) opened.set(file, `/proc/${process.pid}/fd/${openSync(file, 'r')}`)
  return opened.get(file)!
}
