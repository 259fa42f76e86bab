import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../launcher/programs.js'
import { root } from '../../launcher/root.js'

/**
 * The script behind a package's command. Given to Node directly, it starts on every system without a shell.
 * @param {string} name The package.
 * @param {string} [command] Its command, where that has another name.
 */
export function toolScript(name, command = name) {
  const folder = join(root, 'node_modules', name)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return join(folder, typeof bin === 'string' ? bin : bin[command])
}

/**
 * Runs a package's command in the project's folder, and gives its exit status.
 * @param {string} name
 * @param {string[]} args
 * @param {import('../../launcher/programs.js').RunOptions} [options]
 */
export function runTool(name, args, options) {
  return run(process.execPath, [toolScript(name), ...args], { cwd: root, ...options })
}
