import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Obstacle } from '../../launcher/obstacle.js'
import { run, toStandardError } from '../../launcher/programs.js'
import { root } from '../../launcher/root.js'
import { say } from '../../launcher/say.js'

/** Installs the packages, unless each one is already there at the lockfile's version. */
export async function ensurePackages() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')).packages
  const isCurrent = Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(root, folder, 'package.json')
    if (folder === '') return true
    return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version === version : optional
  })
  if (!isCurrent) await installPackages()
}

/** Installs what the lockfile lists. No package needs its scripts, and this one's `prepare` would lead back here. */
export async function installPackages() {
  say('installing packages…')
  // An outer "npm install --global" or "npm pack --dry-run" hands its settings down, and they are not meant for this.
  const inherited = /^npm_config_(global|prefix|location|dry_run)$/i
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)))
  // On Windows npm is a batch file, which only a shell can start.
  const command = 'npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error'
  const status = await run(command, [], { cwd: root, env, shell: true, stdio: toStandardError })
  if (status !== 0) throw new Obstacle('npm could not install the packages; its reason is above.')
}
