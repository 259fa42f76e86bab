import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findElectron } from '../../launcher/find-electron.js'
import { Obstacle } from '../../launcher/obstacle.js'
import { toStandardError } from '../../launcher/programs.js'
import { root } from '../../launcher/root.js'
import { runTool } from './tools.js'

/**
 * Has electron-builder make the app for this system, around the Electron that the launcher finds.
 * @param {string} output
 * @param {{ folderOnly: boolean }} options
 */
export async function packApp(output, { folderOnly }) {
  const { folder, version } = releaseOf(await findElectron(root))
  const args = [
    ...['--config', 'electron-builder.config.js', '--publish', 'never'],
    ...[`-c.electronDist=${folder}`, `-c.electronVersion=${version}`, `-c.directories.output=${output}`],
    ...(folderOnly ? ['--dir'] : []),
  ]
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' }
  const status = await runTool('electron-builder', args, { env, stdio: toStandardError })
  if (status !== 0) throw new Obstacle('electron-builder failed; its reason is above.')
}

/**
 * The unpacked release that an executable belongs to.
 * @param {string} executable
 */
function releaseOf(executable) {
  const folder = join(executable, process.platform === 'darwin' ? '../../../..' : '..')
  const versionFile = join(folder, 'version')
  if (!existsSync(versionFile)) {
    throw new Obstacle(
      `A package needs a whole release of Electron, and ${folder} has no "version" file. ` +
        'Unset ELECTRON_EXEC_PATH, or point it at the executable in an unpacked release.',
    )
  }
  return { folder, version: readFileSync(versionFile, 'utf8').trim().replace(/^v/, '') }
}
