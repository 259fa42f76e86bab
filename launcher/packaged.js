// Where the packaged app starts. Its one executable is both the console and the `shirma` command.
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { commandArguments } from './console-arguments.js'

const root = join(import.meta.dirname, '..')

/** @param {string} bundle */
const load = (bundle) => import(pathToFileURL(join(root, 'out', bundle, 'index.js')).href)

/** @param {NodeJS.WriteStream} stream */
const drained = (stream) => new Promise((resolve) => stream.write('', resolve))

const args = commandArguments(process.argv.slice(1))
// The command starts this executable again to print a PDF.
if (basename(process.argv[1] ?? '') === 'print.js') await import('./print.js')
else if (args) {
  const status = await (await load('cli')).main(args, { root })
  await Promise.all([process.stdout, process.stderr].map(drained))
  process.exit(status)
} else await load('main')
