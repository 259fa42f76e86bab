import { expectCommand, lastTiming, watchPage, type Timing } from './in-page'
import { Running } from './running'

/** Cards, the log, and an action that is ready to be rolled. */
export const USABLE_BOARD = ['[data-card]', '[role=log] article', '.planner input:checked']

const KEYS = {
  Enter: { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, text: '\r' },
  n: { key: 'n', code: 'KeyN', windowsVirtualKeyCode: 78, text: 'n' },
}

/** Opens an app, and says how many milliseconds passed between starting its process and painting these. */
export async function open(app: string, home: string, selectors: string[]): Promise<[Running, number]> {
  const running = new Running(app, home)
  try {
    await running.attach()
    return [running, (await running.inPage(watchPage, selectors)) - running.startedAt]
  } catch (error) {
    await running.quit()
    throw error
  }
}

/** Plays the fight on by one command, with a real key press. */
export async function playCommand(running: Running, waitForFrames = true): Promise<Timing> {
  const key = KEYS[await running.inPage(expectCommand, waitForFrames)]
  await running.ask('Input.dispatchKeyEvent', { type: 'keyDown', ...key })
  const timing = await running.inPage(lastTiming)
  await running.ask('Input.dispatchKeyEvent', { type: 'keyUp', ...key })
  return timing
}
