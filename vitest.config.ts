import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    isolate: false,
    maxWorkers: 2,
    include: ['{apps,packages}/*/test/**/*.test.ts'],
    setupFiles: ['scripts/seed.js'],
    // Only ever reached by a test that hangs: the tests wait for events, not for time.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
