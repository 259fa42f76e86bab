import { defineConfig } from '@playwright/test'
import everyday from '../../playwright.config'

/** `npm run test:install`. These take minutes, and npm's need its registry, so `npm test` leaves them out. */
export default defineConfig({
  ...everyday,
  testDir: '.',
  projects: [{ name: 'install' }],
  workers: 1,
  timeout: 900_000,
})
