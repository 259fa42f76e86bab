import { installWithApt } from './apt.js'
import { Obstacle } from './obstacle.js'
import { isOnPath } from './programs.js'

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** Stops unless there is a screen for a person to see a window on. */
export function requireDisplay() {
  if (hasDisplay()) return
  throw new Obstacle(
    'There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. ' +
      'Start Shirma from a desktop, or put "xvfb-run -a" before the command to run it unseen.',
  )
}

export async function ensureXvfb() {
  if (['xvfb-run', 'Xvfb', 'xauth'].every(isOnPath)) return
  await installWithApt(['xvfb', 'xauth'], 'There is no display, so windows need Xvfb.')
}

/**
 * Gives a command whose windows nobody need see: as it is where there is a display, and otherwise under Xvfb.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<[program: string, args: string[]]>}
 */
export async function withDisplay(program, args) {
  if (hasDisplay()) return [program, args]
  await ensureXvfb()
  return ['xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', program, ...args]]
}
