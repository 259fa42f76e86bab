import { exitWith } from '../launcher/obstacle.js'
import { ensureBuild } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'
import { playwright } from './steps/runners.js'
import { runSteps } from './steps/tally.js'

// `npm run test:long` runs the same spec with a few.
process.env.SHIRMA_KILLS ??= '200'

await exitWith(async () => {
  await ensurePackages()
  await ensureBuild()
  return runSteps([playwright(['test/e2e/kills.spec.ts', ...process.argv.slice(2)])])
})
