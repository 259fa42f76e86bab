// Each of these runs inside a window, and is sent there as text.
import type { AppView } from '../../src/app/app'

/** Milliseconds from a key going down. */
export interface Timing {
  /** To the end of the first frame that shows the saved command on the cards and in the log. */
  painted: number
  /** To the end of the frame after the last change, by when the next action and its odds are on show too. */
  settled: number
}

interface Probe {
  nextCommand: (waitForFrames: boolean) => Promise<Timing>
  timing?: Promise<Timing>
}

declare global {
  interface Window {
    probe: Probe
  }
}

/** Gives the time at the end of the first frame that has all of these, and leaves a probe for timing commands. */
export async function watchPage(selectors: string[]): Promise<number> {
  // A message posted as a frame begins arrives once its style, layout and paint are done.
  const frameEnd = (): Promise<number> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => (port1.close(), resolve(performance.now()))
        port2.postMessage(null)
      }),
    )

  let onChange = (): void => {}
  new MutationObserver(() => onChange()).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  })
  const until = (isSo: () => boolean): Promise<void> =>
    new Promise((resolve) => {
      onChange = () => (isSo() ? resolve() : undefined)
      onChange()
    })

  type Mounted = { __vue_app__: { config: { globalProperties: { $pinia: { state: { value: State } } } } } }
  type State = { app: { view: AppView & { screen: 'board' } } }
  const view = (): State['app']['view'] =>
    (document.querySelector('#app') as unknown as Mounted).__vue_app__.config.globalProperties.$pinia.state.value.app
      .view

  async function nextCommand(waitForFrames: boolean): Promise<Timing> {
    const before = view().board.revision
    let pressed = NaN
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true })
    await until(() => view().board.revision !== before)
    if (view().unsaved) throw new Error('The command was not saved')
    let lastFrame = waitForFrames ? frameEnd() : Promise.resolve(NaN)
    const firstFrame = lastFrame
    // This waits its turn behind whatever the last change asked for, in the main process and in the odds' thread.
    for (let changed = true; changed;) {
      changed = false
      onChange = () => {
        changed = true
        if (waitForFrames) lastFrame = frameEnd()
      }
      await window.shirma.request('diceOdds', { line: 'd2' })
    }
    return { painted: (await firstFrame) - pressed, settled: (await lastFrame) - pressed }
  }

  await until(() => selectors.every((selector) => document.querySelector(selector)))
  window.probe = { nextCommand }
  return performance.timeOrigin + (await frameEnd())
}

/** Starts timing, and gives the key that a GM would press: Enter rolls, answers or ends a spent turn; N skips one. */
export function expectCommand(waitForFrames: boolean): 'Enter' | 'n' {
  window.probe.timing = window.probe.nextCommand(waitForFrames)
  return document.querySelector('main .question, main .panel-foot .primary:enabled') ? 'Enter' : 'n'
}

export const lastTiming = (): Promise<Timing> => window.probe.timing!
