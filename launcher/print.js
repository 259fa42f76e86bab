// Prints an HTML file as a PDF, for the `shirma` command. Under Node it finds Electron, and runs itself again in that.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { requireBuilt } from './built.js'
import { exitWith } from './obstacle.js'
import { root } from './root.js'
import { prepareRuntime, runWith } from './runtime.js'

const bundle = 'out/main/print.js'

if (process.versions.electron) {
  const { printFile } = await import(pathToFileURL(join(root, bundle)).href)
  // Electron is not ready until this module has run to its end, so this must not be awaited.
  void printFile(...process.argv.slice(-2)).then((/** @type {string} */ failure) => {
    console.error(failure)
    process.exit(failure ? 1 : 0)
  })
} else
  await exitWith(async () => {
    requireBuilt(root, bundle)
    const runtime = await prepareRuntime(root)
    return runWith(runtime, runtime.executable, process.argv.slice(1))
  })
