import { exitWith } from '../launcher/obstacle.js'
import { ensurePackages } from './steps/packages.js'
import { staticChecks } from './steps/static-checks.js'
import { runSteps } from './steps/tally.js'

await exitWith(async () => {
  await ensurePackages()
  return runSteps([staticChecks({ cached: true })])
})
