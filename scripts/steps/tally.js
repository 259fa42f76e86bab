import { Obstacle, statusOf } from '../../launcher/obstacle.js'
import { say } from '../../launcher/say.js'

/** @typedef {{ passed: number, failed: number }} Tally */
/** @typedef {{ name: string, run: () => Promise<Tally> }} Step */

const onePassed = { passed: 1, failed: 0 }
const oneFailed = { passed: 0, failed: 1 }

/**
 * A step that counts as one test.
 * @param {string} name
 * @param {import('../../launcher/obstacle.js').Task} task
 * @returns {Step}
 */
export function check(name, task) {
  return { name, run: async () => ((await statusOf(task)) === 0 ? onePassed : oneFailed) }
}

/**
 * A runner's counts. One that left no report, or failed outside its tests, still counts as a failure.
 * @param {number} status
 * @param {Tally | undefined} reported
 * @returns {Tally}
 */
export function tallyOf(status, reported) {
  if (!reported) return oneFailed
  return { passed: reported.passed, failed: Math.max(reported.failed, status === 0 ? 0 : 1) }
}

/**
 * Runs every step, whatever fails, and prints the sum last. Those in an inner list run at once. Gives the exit status.
 * @param {(Step | Step[])[]} steps
 * @returns {Promise<number>}
 */
export async function runSteps(steps) {
  const total = { passed: 0, failed: 0 }
  const summary = []
  for (const group of steps.map((step) => [step].flat())) {
    console.log(`\n── ${group.map(({ name }) => name).join(', ')}`)
    for (const { name, passed, failed, seconds } of await Promise.all(group.map(timed))) {
      summary.push(`${failed ? 'FAIL' : 'ok  '}  ${name} (${passed} of ${passed + failed}, ${seconds} s)`)
      total.passed += passed
      total.failed += failed
    }
  }
  console.log(`\n${summary.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`)
  return total.failed === 0 ? 0 : 1
}

/** @param {Step} step */
async function timed(step) {
  const start = performance.now()
  const tally = await attempt(step)
  return { name: step.name, ...tally, seconds: Math.round((performance.now() - start) / 1000) }
}

/**
 * @param {Step} step
 * @returns {Promise<Tally>}
 */
async function attempt(step) {
  try {
    return await step.run()
  } catch (error) {
    if (error instanceof Obstacle) say(error.message)
    else console.error(error)
    return oneFailed
  }
}
