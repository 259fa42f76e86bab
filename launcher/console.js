import { requireDisplay } from './display.js'
import { prepareRuntime, runWith } from './runtime.js'
import { sandboxArguments } from './sandbox.js'

/**
 * Opens the built app, and gives its exit status once it quits.
 * @param {string} root
 * @param {string[]} args
 * @returns {Promise<number>}
 */
export async function openConsole(root, args) {
  requireDisplay()
  const runtime = await prepareRuntime(root)
  return runWith(runtime, runtime.executable, [root, ...sandboxArguments(), ...args])
}
