import { defineConfig } from '@playwright/test'
import { availableParallelism } from 'node:os'
import { hasDisplay } from './launcher/display.js'

/** Matched against a test's file and title. */
const LONG = /(kills|packaged)\.spec|@long|in the light theme/

/** Run through `npm run test:e2e`, which sets ELECTRON_EXEC_PATH for the specs. */
export default defineConfig({
  testDir: 'test/e2e',
  projects: [
    { name: 'quick', testMatch: '*.spec.ts', grepInvert: LONG },
    { name: 'long', testMatch: '*.spec.ts', grep: LONG },
    { name: 'screenshots', testMatch: 'screenshots.ts', timeout: 240_000 },
  ],
  fullyParallel: true,
  // Windows on one display would take the focus and the clipboard from each other.
  workers: hasDisplay() ? 1 : Math.max(2, Math.floor(availableParallelism() / 2)),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
