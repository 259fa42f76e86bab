import { statusOf } from '../../launcher/obstacle.js'
import { build, ensureBuild } from './bundles.js'
import { ensurePackages } from './packages.js'
import { longFuzzing, playwright, rulesetExamples, vitest } from './runners.js'
import { staticChecks } from './static-checks.js'
import { check, runSteps } from './tally.js'

const beforeTheWindow = () => [staticChecks({ cached: false }), check('Build', build), vitest(), ...rulesetExamples()]

const suites = {
  quick: () => [...beforeTheWindow(), playwright(['--project=quick'])],
  long: () => [check('Build', ensureBuild), longFuzzing(), playwright(['--project=long'])],
  all: () => [...beforeTheWindow(), longFuzzing(), playwright(['--project=quick', '--project=long'])],
}

/**
 * Ends with its count, even where nothing can be installed. Gives the exit status.
 * @param {keyof typeof suites} name
 */
export async function runSuite(name) {
  if ((await statusOf(ensurePackages)) === 0) return runSteps(suites[name]())
  console.log('0 passed, 1 failed')
  return 1
}
