import { requireDisplay } from '../launcher/display.js'
import { exitWith } from '../launcher/obstacle.js'
import { root } from '../launcher/root.js'
import { prepareRuntime, runWith } from '../launcher/runtime.js'
import { sandboxArguments } from '../launcher/sandbox.js'
import { forgetBuild } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'
import { toolScript } from './steps/tools.js'

await exitWith(async () => {
  requireDisplay()
  await ensurePackages()
  const runtime = await prepareRuntime(root)
  forgetBuild()
  const forElectron = [...sandboxArguments(), ...process.argv.slice(2)]
  return runWith(runtime, process.execPath, [toolScript('electron-vite'), 'dev', '--watch', '--', ...forElectron], root)
})
