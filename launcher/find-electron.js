import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { download, downloadedExecutable, findElectronPackage } from './electron-package.js'
import { fallbackExecutable, fallbackVersion, fetchFallback } from './fallback.js'
import { Obstacle } from './obstacle.js'
import { say } from './say.js'

/** @typedef {{ executable: string, origin: string }} Found */
/** @typedef {import('./electron-package.js').ElectronPackage} ElectronPackage */

/**
 * Gives an Electron executable, and says which: the one that ELECTRON_EXEC_PATH names, else one that is already
 * here, else Electron's own download, else the fallback from conda-forge.
 * @param {string} root
 * @returns {Promise<string>}
 */
export async function findElectron(root) {
  const electron = findElectronPackage(root)
  const { executable, origin } = named() ?? alreadyHere(electron) ?? (await fetched(electron))
  say(`using Electron ${origin}: ${executable}`)
  return executable
}

/** @returns {Found | undefined} */
function named() {
  const path = process.env.ELECTRON_EXEC_PATH
  if (!path) return undefined
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new Obstacle(`ELECTRON_EXEC_PATH names ${path}, which is not a file. Correct it, or unset it.`)
  }
  return { executable: resolve(path), origin: 'from ELECTRON_EXEC_PATH' }
}

/**
 * @param {ElectronPackage | undefined} electron
 * @returns {Found | undefined}
 */
function alreadyHere(electron) {
  const downloaded = electron && downloadedExecutable(electron)
  if (downloaded) return own(electron, downloaded)
  return existsSync(fallbackExecutable()) ? fallback(fallbackExecutable()) : undefined
}

/**
 * @param {ElectronPackage | undefined} electron
 * @returns {Promise<Found>}
 */
async function fetched(electron) {
  const sources = [() => fetchOwn(electron), async () => fallback(await fetchFallback())]
  for (const source of sources) {
    try {
      return await source()
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error
      say(error.message)
    }
  }
  throw new Obstacle(
    'There is no Electron to run. Mend what is said above, or set ELECTRON_EXEC_PATH to one that you have.',
  )
}

/**
 * @param {ElectronPackage | undefined} electron
 * @returns {Promise<Found>}
 */
async function fetchOwn(electron) {
  if (electron) return own(electron, await download(electron))
  throw new Obstacle(
    'The electron package is missing. Install Shirma again without --legacy-peer-deps, which skips it.',
  )
}

/**
 * @param {ElectronPackage} electron
 * @param {string} executable
 * @returns {Found}
 */
function own({ version }, executable) {
  return { executable, origin: `${version} from its own download` }
}

/**
 * @param {string} executable
 * @returns {Found}
 */
function fallback(executable) {
  return { executable, origin: `${fallbackVersion} from conda-forge` }
}
