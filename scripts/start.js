import { openConsole } from '../launcher/console.js'
import { exitWith } from '../launcher/obstacle.js'
import { root } from '../launcher/root.js'
import { ensureBuild } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'

await exitWith(async () => {
  await ensurePackages()
  await ensureBuild()
  return openConsole(root, process.argv.slice(2))
})
