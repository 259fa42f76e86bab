import { defineConfig } from '@playwright/test'

/** Run through `npm run test:e2e`, which provides a display and sets ELECTRON_EXEC_PATH for the specs. */
export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
