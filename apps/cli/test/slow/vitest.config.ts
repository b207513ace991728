import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['apps/cli/test/slow/**/*.test.ts'],
    provide: { store: 'sqlite' },
    setupFiles: ['scripts/seed.js'],
    // Packing rewrites the build that other tests run, and an install takes every core.
    fileParallelism: false,
    reporters: ['verbose'],
    // Only ever reached by a test that hangs.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
})
