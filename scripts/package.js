import { join } from 'node:path'
import { exitWith, Obstacle } from '../launcher/obstacle.js'
import { root } from '../launcher/root.js'
import { say } from '../launcher/say.js'
import { ensureBuild } from './steps/bundles.js'
import { wrapForLinux } from './steps/linux-packages.js'
import { packApp } from './steps/pack-app.js'
import { ensurePackages } from './steps/packages.js'

await exitWith(async () => {
  const args = process.argv.slice(2)
  const stray = args.find((arg) => arg !== '--dir')
  if (stray) throw new Obstacle(`"${stray}" is not understood. The only flag is --dir, which makes the folder alone.`)
  const folderOnly = args.length > 0
  await ensurePackages()
  await ensureBuild()
  const output = join(root, 'dist')
  await packApp(output, { folderOnly })
  say(`made the app in ${output}`)
  if (process.platform === 'linux' && !folderOnly) await wrapForLinux(output)
})
