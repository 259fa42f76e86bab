import { exitWith } from '../launcher/obstacle.js'
import { ensureBuild } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'
import { runTool } from './steps/tools.js'

await exitWith(async () => {
  await ensurePackages()
  // A few tests start the built command.
  await ensureBuild()
  const args = process.argv.slice(2)
  return runTool('vitest', args.includes('--watch') ? args : ['run', ...args])
})
