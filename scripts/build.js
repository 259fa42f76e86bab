import { exitWith } from '../launcher/obstacle.js'
import { build } from './steps/bundles.js'
import { ensurePackages } from './steps/packages.js'

await exitWith(async () => {
  await ensurePackages()
  await build()
})
