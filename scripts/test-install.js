import { exitWith } from '../launcher/obstacle.js'
import { ensureBuild } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'
import { playwright } from './steps/runners.js'
import { runSteps } from './steps/tally.js'

await exitWith(async () => {
  await ensurePackages()
  await ensureBuild()
  return runSteps([playwright(['--config', 'test/install', ...process.argv.slice(2)])])
})
