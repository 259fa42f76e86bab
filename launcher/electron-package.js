import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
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
 * The executable that the package has downloaded, if it has. Its installer writes `path.txt` last.
 * @param {ElectronPackage} electron
 */
export function downloadedExecutable({ folder }) {
  const pointer = join(folder, 'path.txt')
  if (!existsSync(pointer)) return undefined
  const executable = join(folder, 'dist', readFileSync(pointer, 'utf8').trim())
  return existsSync(executable) ? executable : undefined
}

/**
 * Runs the package's installer, and gives the executable. The package asks for Node 22, but what the installer
 * needs of it is `require` of an ES module, which Node has from 20.19 on.
 * @param {ElectronPackage} electron
 * @returns {Promise<string>}
 */
export async function download(electron) {
  say(`downloading Electron ${electron.version}…`)
  let complaint = ''
  await run(process.execPath, ['--no-warnings', join(electron.folder, 'install.js')], {
    stdio: ['ignore', 2, 'pipe'],
    silent: true,
    onOutput: (text) => (complaint += text),
  })
  const executable = downloadedExecutable(electron)
  if (executable) return executable
  const reason = /^\w*Error\b.*?: (.+)$/m.exec(complaint)?.[1] ?? 'its installer gave no reason'
  throw new Obstacle(`Electron's own download failed (${reason}).`)
}
