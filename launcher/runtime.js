import { findElectron } from './find-electron.js'
import { ensureLibraries } from './libraries.js'
import { run } from './programs.js'
import { sandboxRemedy } from './sandbox.js'
import { say } from './say.js'

/**
 * An Electron that is ready to start, and the environment for it and for the tools that start it.
 * @typedef {{ executable: string, env: NodeJS.ProcessEnv }} Runtime
 */

const rememberedCharacters = 16_000

/**
 * @param {string} root
 * @returns {Promise<Runtime>}
 */
export async function prepareRuntime(root) {
  const executable = await findElectron(root)
  await ensureLibraries(executable)
  // Editors built on Electron leak this variable to their terminals, and it turns Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  return { executable, env: { ...env, ELECTRON_EXEC_PATH: executable } }
}

/**
 * Runs Electron, or a tool that starts it, and explains a failure that has a known remedy.
 * @param {Runtime} runtime
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {Promise<number>}
 */
export async function runWith({ executable, env }, program, args, cwd) {
  let lastWords = ''
  const status = await run(program, args, {
    cwd,
    env,
    stdio: ['inherit', 'inherit', 'pipe'],
    onOutput: (text) => (lastWords = (lastWords + text).slice(-rememberedCharacters)),
  })
  const remedy = status !== 0 && sandboxRemedy(lastWords, executable)
  if (remedy) say(remedy)
  return status
}
