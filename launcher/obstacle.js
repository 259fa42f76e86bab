import { say } from './say.js'

/** @typedef {() => Promise<number | void>} Task Gives an exit status, or nothing when it succeeds. */

/** Something about this machine that stops the launch. Its message says what to do, and is shown without a stack. */
export class Obstacle extends Error {}

/**
 * Runs a task, and gives its exit status: 1, with the reason on standard error, if it meets an obstacle.
 * @param {Task} task
 * @returns {Promise<number>}
 */
export async function statusOf(task) {
  try {
    return (await task()) ?? 0
  } catch (error) {
    if (!(error instanceof Obstacle)) throw error
    say(error.message)
    return 1
  }
}

/**
 * Runs the whole of a script, and makes its status the process's.
 * @param {Task} task
 */
export async function exitWith(task) {
  process.exitCode = await statusOf(task)
}
