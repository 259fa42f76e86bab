import { Obstacle } from './obstacle.js'
import { isOnPath, outputOf, run, toStandardError } from './programs.js'
import { say } from './say.js'
import { isRoot } from './user.js'

/** Debian 13 and Ubuntu 24.04 added `t64` to these names, when they moved to 64-bit time. */
export const renamedPackages = ['libgtk-3-0', 'libasound2']

/**
 * Installs Debian packages where this process can; elsewhere, stops with the command that does.
 * @param {string[]} packages
 * @param {string} need Why they are wanted, as a sentence.
 */
export async function installWithApt(packages, need) {
  if (!isOnPath('apt-get')) {
    throw new Obstacle(`${need} Install your system's equivalent of:\n\n  ${commandFor(packages)}\n`)
  }
  if (!isRoot()) throw new Obstacle(`${need} To install what is missing, run:\n\n  ${commandFor(packages)}\n`)

  say(`${need} Installing with apt…`)
  // One unreachable source fails the update, though the others may have all that is needed.
  await aptGet(['update'])
  const status = await aptGet(['install', '--yes', '--no-install-recommends', ...localNames(packages)])
  if (status !== 0) throw new Obstacle(`apt failed. When it works again, run:\n\n  ${commandFor(packages)}\n`)
}

/** @param {string[]} args */
function aptGet(args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return run('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...args], { env, stdio: toStandardError })
}

/** @param {string[]} packages */
function commandFor(packages) {
  return `sudo apt-get update && sudo apt-get install ${localNames(packages).join(' ')}`
}

/** @param {string[]} packages */
function localNames(packages) {
  // OpenSSL was renamed with them. It is always installed, so apt knows it even before its first update.
  const isNewer = outputOf('apt-cache', ['pkgnames', 'libssl3t64']).includes('libssl3t64')
  return packages.map((name) => (isNewer && renamedPackages.includes(name) ? `${name}t64` : name))
}
