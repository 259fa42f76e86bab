// npm runs this after installing in a clone, and before packing. Installing from git, it may bring no build tools.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { exitWith } from '../launcher/obstacle.js'
import { root } from '../launcher/root.js'
import { ensureBuild } from './steps/bundles.js'
import { installPackages } from './steps/packages.js'

await exitWith(async () => {
  if (!existsSync(join(root, 'node_modules', 'electron-vite'))) await installPackages()
  await ensureBuild()
})
