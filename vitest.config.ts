import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/e2e/**'],
    // Some tests start real processes, which is slow on a busy machine.
    testTimeout: 30_000,
  },
})
