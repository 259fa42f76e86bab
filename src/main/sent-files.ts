import { app } from 'electron'
import { extname, resolve } from 'node:path'

/** Chromium moves a second launch's flags to the front, so only their shape tells files from the value of `--lang`. */
const filesIn = (argv: string[], folder: string): string[] =>
  argv
    .filter((arg) => !arg.startsWith('-'))
    // An unpackaged Electron is first given the app's folder.
    .slice(process.defaultApp ? 2 : 1)
    .filter((arg) => extname(arg) !== '')
    .map((file) => resolve(folder, file))

/**
 * Gathers the files of this launch, of later ones, and of macOS's Finder, which may send one before the app is ready.
 * The function that it gives names their taker, who hears of a later launch even if that brought none.
 */
export function gatherSentFiles(): (taker: (paths: string[]) => void) => void {
  const early = filesIn(process.argv, '.')
  let take = (paths: string[]): void => void early.push(...paths)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    take([path])
  })
  // Not through the lock's `additionalData`: with Cyrillic in that, Electron 41's second launch kills the first.
  app.on('second-instance', (_, argv, folder) => take(filesIn(argv, folder)))
  return (taker) => {
    take = taker
    if (early.length > 0) taker(early)
  }
}
