import { exitWith, statusOf } from '../launcher/obstacle.js'
import { build } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'
import { playwright, rulesetExamples, vitest } from './steps/runners.js'
import { staticChecks } from './steps/static-checks.js'
import { check, runSteps } from './steps/tally.js'

await exitWith(async () => {
  if ((await statusOf(ensurePackages)) !== 0) {
    console.log('0 passed, 1 failed')
    return 1
  }
  return runSteps([...staticChecks, check('Build', build), vitest(), ...rulesetExamples(), playwright([])])
})
