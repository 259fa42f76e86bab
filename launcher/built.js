import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Obstacle } from './obstacle.js'

/**
 * Stops, with what to run, unless the build has made this file.
 * @param {string} root
 * @param {string} file
 */
export function requireBuilt(root, file) {
  if (existsSync(join(root, file))) return
  const remedy = existsSync(join(root, 'scripts'))
    ? `Run "npm run build" in ${root}.`
    : 'Install Shirma again without --ignore-scripts, which skips the build.'
  throw new Obstacle(`${file} is not built yet. ${remedy}`)
}
