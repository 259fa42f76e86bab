import { installWithApt } from './apt.js'
import { Obstacle } from './obstacle.js'
import { outputOf } from './programs.js'

/** With what they depend on, these hold every library that Electron links to. */
export const libraryPackages = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1']

/**
 * Makes sure that, on Linux, the system has the libraries that this Electron needs.
 * @param {string} executable
 */
export async function ensureLibraries(executable) {
  if (process.platform !== 'linux') return
  const missing = missingLibraries(executable)
  if (missing.length === 0) return
  await installWithApt(libraryPackages, `Electron needs ${missing.join(', ')}.`)
  const left = missingLibraries(executable)
  if (left.length > 0) throw new Obstacle(`Electron still needs ${left.join(', ')}. Install the packages with them.`)
}

/** @param {string} executable */
function missingLibraries(executable) {
  return [...new Set(outputOf('ldd', [executable]).match(/\S+(?= => not found)/g))]
}
