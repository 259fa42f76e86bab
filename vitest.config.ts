import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/e2e/**'],
    // A worker loads and warms up `src` once, not for each file. So a test must put back whatever global it changes.
    isolate: false,
    // Some tests start real processes, which is slow on a busy machine.
    testTimeout: 60_000,
    // Left to itself, Vitest would use one core of two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
})
