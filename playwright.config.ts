import { defineConfig } from '@playwright/test'
import { availableParallelism } from 'node:os'
import { hasDisplay } from './launcher/display.js'

const LONG = ['kills.spec.ts', 'packaged.spec.ts']

/** Run through `npm run test:e2e`, which sets ELECTRON_EXEC_PATH for the specs. */
export default defineConfig({
  testDir: 'test/e2e',
  projects: [
    { name: 'quick', testMatch: '*.spec.ts', testIgnore: LONG },
    { name: 'long', testMatch: LONG },
  ],
  fullyParallel: true,
  // Windows on one display would take the focus and the clipboard from each other.
  workers: hasDisplay() ? 1 : Math.max(2, Math.floor(availableParallelism() / 2)),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
