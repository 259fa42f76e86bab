import { exitWith } from '../launcher/obstacle.js'
import { ensurePackages } from './steps/packages.js'
import { runTool } from './steps/tools.js'

await exitWith(async () => {
  await ensurePackages()
  const paths = process.argv.slice(2)
  return runTool('prettier', ['--write', '--list-different', ...(paths.length > 0 ? paths : ['.'])])
})
