import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureXvfb, hasDisplay } from '../../launcher/display.js'
import { run } from '../../launcher/programs.js'
import { root } from '../../launcher/root.js'
import { prepareRuntime } from '../../launcher/runtime.js'
import { check, tallyOf } from './tally.js'
import { runTool, toolScript } from './tools.js'

/** @typedef {import('./tally.js').Step} Step */
/** @typedef {import('./tally.js').Tally} Tally */

/** @returns {Step} */
export function vitest() {
  /** @param {string} report */
  const start = (report) =>
    runTool('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`])
  return {
    name: 'Vitest',
    run: () => counted(start, (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests })),
  }
}

/**
 * Runs the files with seeded tests at their full size. It counts as one, since `vitest` has counted those tests.
 * @returns {Step}
 */
export function longFuzzing() {
  const env = { ...process.env, SHIRMA_LONG: '1' }
  const args = ['related', 'test/runs.ts', '--run', '--passWithNoTests=false']
  return check('Seeded tests at full size', () => runTool('vitest', args, { env }))
}

/**
 * @param {string[]} args Passed on to Playwright.
 * @returns {Step}
 */
export function playwright(args) {
  /** @param {string} report */
  const start = async (report) => {
    const { env } = await prepareRuntime(root)
    if (!hasDisplay()) await ensureXvfb()
    const command = [toolScript('@playwright/test', 'playwright'), 'test', '--reporter=list,json', ...args]
    return run(process.execPath, command, { cwd: root, env: { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: report } })
  }
  return {
    name: 'Playwright',
    run: () => counted(start, ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky })),
  }
}

/**
 * A step for the examples of each shipped ruleset.
 * @returns {Step[]}
 */
export function rulesetExamples() {
  const rulesets = join(root, 'rulesets')
  if (!existsSync(rulesets)) return [check('The rulesets folder exists', async () => 1)]
  return readdirSync(rulesets, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name: `Examples of ${name}`, run: () => runExamples(`rulesets/${name}`) }))
}

/**
 * @param {string} folder
 * @returns {Promise<Tally>}
 */
async function runExamples(folder) {
  let output = ''
  const status = await run(process.execPath, ['bin/shirma.js', 'test', folder, '--lang', 'en'], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'inherit'],
    onOutput: (text) => (output += text),
  })
  const counts = /(?:^|\n)(\d+) passed, (\d+) failed\s*$/.exec(output)
  return tallyOf(status, counts ? { passed: Number(counts[1]), failed: Number(counts[2]) } : undefined)
}

/**
 * Runs a runner that writes a JSON report, and takes its counts from there.
 * @param {(report: string) => Promise<number>} start
 * @param {(report: any) => Tally} count
 * @returns {Promise<Tally>}
 */
async function counted(start, count) {
  const folder = mkdtempSync(join(tmpdir(), 'shirma-report-'))
  const report = join(folder, 'report.json')
  try {
    const status = await start(report)
    return tallyOf(status, existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : undefined)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
