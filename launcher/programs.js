import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { Obstacle } from './obstacle.js'

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} [env]
 * @property {import('node:child_process').StdioOptions} [stdio]
 * @property {boolean} [shell]
 * @property {(text: string) => void} [onOutput] Hears whichever streams `stdio` makes pipes.
 * @property {boolean} [silent] Keeps those streams from being shown as well.
 */

/** @type {import('node:child_process').StdioOptions} For set-up work, which must not write to standard output. */
export const toStandardError = ['ignore', 2, 2]

/** @type {NodeJS.Signals[]} */
const stopSignals = ['SIGINT', 'SIGTERM']

/**
 * Whether a Unix program is on the PATH.
 * @param {string} program
 */
export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => folder && existsSync(join(folder, program)))
}

/**
 * What a program prints, or nothing if it cannot be run.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const env = { ...process.env, LC_ALL: 'C' }
  return spawnSync(program, args, { encoding: 'utf8', env, maxBuffer: Infinity }).stdout ?? ''
}

/**
 * Runs a program to its end, and gives its exit status. A signal to stop ends the program first, then this process.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<number>}
 */
export function run(program, args, { onOutput, silent, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio: 'inherit', ...options })
    for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
      child[name]?.setEncoding('utf8').on('data', (text) => {
        if (!silent) process[name].write(text)
        onOutput?.(text)
      })
    }

    /** @param {NodeJS.Signals} signal */
    const stop = (signal) => {
      child.once('exit', () => process.kill(process.pid, signal))
      child.kill(signal)
    }
    const release = () => stopSignals.forEach((signal) => process.off(signal, stop))
    stopSignals.forEach((signal) => process.on(signal, stop))

    child.on('exit', release)
    child.on('close', (status) => resolve(status ?? 1))
    child.on('error', (error) => {
      release()
      reject(new Obstacle(`${program} could not be started: ${error.message}`))
    })
  })
}
