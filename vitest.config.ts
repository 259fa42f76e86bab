import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/e2e/**'],
    // A worker loads and warms up `src` once, not for each file. So a test must put back whatever global it changes.
    isolate: false,
    // Seeded play makes much short-lived garbage.
    execArgv: ['--max-semi-space-size=128'],
    // Real processes, and seeded tests at full size, are slow on a busy machine.
    testTimeout: process.env['SHIRMA_LONG'] ? 600_000 : 120_000,
    // Left to itself, Vitest would use one core of two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
})
