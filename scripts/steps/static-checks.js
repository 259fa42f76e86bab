import { runTool } from './tools.js'
import { check } from './tally.js'

/**
 * Checks that can run at once.
 * @param {{ cached: boolean }} options ESLint's cache misses what a changed type does to an unchanged file.
 */
export function staticChecks({ cached }) {
  const eslintCache = cached ? ['--cache', '--cache-location', 'node_modules/.cache/eslint/'] : []
  return [
    toolCheck('ESLint', 'eslint', ['.', '--max-warnings', '0', ...eslintCache]),
    toolCheck('Prettier', 'prettier', ['--check', '--cache', '.']),
    toolCheck('Types', 'vue-tsc', ['--project', 'tsconfig.json']),
    toolCheck('Import rules', 'dependency-cruiser', ['src', 'bin', 'launcher', 'scripts', 'bench']),
    toolCheck('Unused code', 'knip', ['--no-progress']),
  ]
}

/**
 * Holds a tool's output until it ends, so that it is not mixed with another's.
 * @param {string} name
 * @param {string} tool
 * @param {string[]} args
 */
function toolCheck(name, tool, args) {
  return check(name, async () => {
    let output = ''
    const status = await runTool(tool, args, { stdio: 'pipe', silent: true, onOutput: (text) => (output += text) })
    if (output.trim()) console.log(`\n${name}:\n${output.trim()}`)
    return status
  })
}
