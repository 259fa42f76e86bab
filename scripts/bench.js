import { join } from 'node:path'
import { withDisplay } from '../launcher/display.js'
import { exitWith, Obstacle } from '../launcher/obstacle.js'
import { run, toStandardError } from '../launcher/programs.js'
import { root } from '../launcher/root.js'
import { prepareRuntime } from '../launcher/runtime.js'
import { ensureBuild } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'
import { runTool } from './steps/tools.js'

await exitWith(async () => {
  await ensurePackages()
  await ensureBuild()
  const build = ['build', '--config', 'vite.bench.config.ts', '--logLevel', 'warn']
  if ((await runTool('vite', build, { stdio: toStandardError })) !== 0)
    throw new Obstacle('The benchmarks could not be built; the reason is above.')
  const { env } = await prepareRuntime(root)
  const script = join(root, 'node_modules', '.cache', 'bench', 'index.mjs')
  return run(...(await withDisplay(process.execPath, [script, ...process.argv.slice(2)])), { cwd: root, env })
})
