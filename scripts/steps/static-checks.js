import { runTool } from './tools.js'
import { check } from './tally.js'

export const staticChecks = [
  check('ESLint', () => runTool('eslint', ['.', '--max-warnings', '0'])),
  check('Prettier', () => runTool('prettier', ['--check', '.'])),
  check('Types', () => runTool('vue-tsc', ['--project', 'tsconfig.json'])),
  check('Import rules', () => runTool('dependency-cruiser', ['src', 'bin', 'launcher', 'scripts', 'bench'])),
]
