import { test as base } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { hasDisplay } from '../../launcher/display.js'

/** Where there is no display, each worker starts its own, so that no two share the focus or the clipboard. */
export const test = base.extend<object, { display: void }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      if (hasDisplay()) return use()
      // Xvfb takes a free number, and prints it when it is ready.
      const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset'])
      let complaints = ''
      xvfb.stderr.on('data', (text) => (complaints += text))
      const closed = once(xvfb, 'close')
      const number = await Promise.race([once(xvfb.stdout, 'data'), closed.then(() => null)])
      if (number === null) throw new Error(`Xvfb did not start:\n${complaints}`)
      process.env.DISPLAY = `:${Number.parseInt(`${number}`)}`
      await use()
      xvfb.kill()
      await closed
    },
    { scope: 'worker', auto: true },
  ],
})
