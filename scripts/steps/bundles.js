import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Obstacle } from '../../launcher/obstacle.js'
import { toStandardError } from '../../launcher/programs.js'
import { root } from '../../launcher/root.js'
import { say } from '../../launcher/say.js'
import { runTool } from './tools.js'

const sources = [
  'src',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'electron.vite.config.ts',
  'vite.cli.config.ts',
  'vite.detector.ts',
]
const products = ['out/cli/index.js', 'out/main/index.js', 'out/preload/index.cjs', 'out/renderer/index.html']

/** Left by a build that finished, and dated at its start, so that an edit made meanwhile counts as newer. */
const stamp = join(root, 'out', '.built')

/** Builds the command and the app into `out`. */
export async function build() {
  say('building…')
  const start = new Date()
  forgetBuild()
  const options = { stdio: toStandardError }
  const command = await runTool('vite', ['build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn'], options)
  const app = await runTool('electron-vite', ['build', '--logLevel', 'warn'], options)
  if (command !== 0 || app !== 0) throw new Obstacle('The build failed; its reason is above.')
  writeFileSync(stamp, '')
  utimesSync(stamp, start, start)
}

/** Builds, unless `out` is whole and newer than the sources. */
export async function ensureBuild() {
  const isWhole = existsSync(stamp) && products.every((file) => existsSync(join(root, file)))
  const isCurrent = isWhole && sources.every((source) => lastChange(join(root, source)) <= statSync(stamp).mtimeMs)
  if (!isCurrent) await build()
}

/** Marks `out` as needing a build, before something else writes there. */
export function forgetBuild() {
  rmSync(stamp, { force: true })
}

/**
 * A folder's own date counts too: it is the only trace of a deleted file.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const entry = statSync(path, { throwIfNoEntry: false })
  if (!entry?.isDirectory()) return entry?.mtimeMs ?? 0
  return Math.max(entry.mtimeMs, ...readdirSync(path).map((name) => lastChange(join(path, name))))
}
