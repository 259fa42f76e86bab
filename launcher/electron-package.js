import { accessSync, constants, cpSync, existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { release } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { cacheFolder } from './cache.js'
import { Obstacle } from './obstacle.js'
import { run } from './programs.js'
import { say } from './say.js'

/** @typedef {{ folder: string, version: string }} ElectronPackage */

/**
 * The `electron` package from npm. It is never imported: that would start its download.
 * @param {string} root
 * @returns {ElectronPackage | undefined}
 */
export function findElectronPackage(root) {
  try {
    const manifest = createRequire(join(root, 'package.json')).resolve('electron/package.json')
    return { folder: dirname(manifest), version: JSON.parse(readFileSync(manifest, 'utf8')).version }
  } catch {
    return undefined
  }
}

/**
 * Where the download goes when the package is not this user's to write in, as after root's global install.
 * @param {ElectronPackage} electron
 */
const usersCopy = ({ version }) => join(cacheFolder(), `electron-package-${version}`)

/**
 * The executable that the package has downloaded, if it has.
 * @param {ElectronPackage} electron
 */
export function downloadedExecutable(electron) {
  return executableIn(electron.folder) ?? executableIn(usersCopy(electron))
}

/**
 * The installer writes `path.txt` last.
 * @param {string} folder
 */
function executableIn(folder) {
  const pointer = join(folder, 'path.txt')
  if (!existsSync(pointer)) return undefined
  const executable = join(folder, 'dist', readFileSync(pointer, 'utf8').trim())
  return existsSync(executable) ? executable : undefined
}

/**
 * The installer unpacks beside itself, so it is run from a folder that can be written.
 * @param {ElectronPackage} electron
 */
function writableInstaller(electron) {
  try {
    accessSync(electron.folder, constants.W_OK)
    return join(electron.folder, 'install.js')
  } catch {
    const copy = usersCopy(electron)
    try {
      for (const file of ['package.json', 'checksums.json', 'install.js'])
        cpSync(join(electron.folder, file), join(copy, file))
    } catch {
      throw new Obstacle(
        `Electron can be kept neither in ${electron.folder} nor in ${copy}: both refuse to be written.`,
      )
    }
    return join(copy, 'install.js')
  }
}

/** Electron 44 dropped these systems. */
function requireSupportedSystem() {
  if (['ia32', 'arm'].includes(process.arch))
    throw new Obstacle('Electron needs a 64-bit system and a 64-bit Node, and this Node is 32-bit.')
  // Darwin 22 is macOS 13.
  if (process.platform === 'darwin' && Number.parseInt(release()) < 22)
    throw new Obstacle('Electron needs macOS 13 or later.')
}

/**
 * Runs the package's installer, and gives the executable. The package asks for Node 22, but what the installer
 * needs of it is `require` of an ES module, which Node has from 20.19 on.
 * @param {ElectronPackage} electron
 * @returns {Promise<string>}
 */
export async function download(electron) {
  requireSupportedSystem()
  const installer = writableInstaller(electron)
  const env = {
    ...process.env,
    // A copy of the installer finds its libraries where the original does.
    NODE_PATH: createRequire(join(electron.folder, 'install.js')).resolve.paths('@electron/get')?.join(delimiter),
    // Without this it ignores HTTPS_PROXY.
    ELECTRON_GET_USE_PROXY: '1',
  }
  const progress = new URL('download-progress.js', import.meta.url).href
  say(`downloading Electron ${electron.version}…`)
  let complaint = ''
  await run(process.execPath, ['--no-warnings', '--import', progress, installer], {
    env,
    stdio: ['ignore', 2, 'pipe'],
    silent: true,
    onOutput: (text) => (complaint += text),
  })
  const executable = downloadedExecutable(electron)
  if (executable) return executable
  const reason = /^\w*Error\b.*?: (.+)$/m.exec(complaint)?.[1] ?? 'its installer gave no reason'
  throw new Obstacle(
    `Electron's own download failed (${reason}). ` +
      'Behind a proxy, set HTTPS_PROXY. Where GitHub is out of reach, set ELECTRON_MIRROR.',
  )
}
