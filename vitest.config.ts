import { defineConfig } from 'vitest/config'

const SERVER = 'apps/server/test'

/** What tests the store itself. The rest of the server's suite meets PostgreSQL among the slow tests. */
const OF_THE_STORE = [`${SERVER}/postgres/**`, `${SERVER}/{store,formats,crash,once,reload}.test.ts`]

function project(name, store, settings) {
  return {
    test: {
      name,
      provide: { store },
      isolate: false,
      setupFiles: ['scripts/seed.js'],
      globalSetup: store === 'postgres' ? [`${SERVER}/harness/postgres.ts`] : [],
      // Only ever reached by a test that hangs: the tests wait for events, not for time.
      testTimeout: 60_000,
      hookTimeout: 60_000,
      ...settings,
    },
  }
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project('sqlite', 'sqlite', {
        include: ['{apps,packages}/*/test/**/*.test.ts'],
        exclude: [`${SERVER}/postgres/**`, 'apps/cli/test/slow/**'],
      }),
      project('postgres', 'postgres', { include: OF_THE_STORE }),
      project('hosts', 'sqlite', {
        include: ['apps/cli/test/slow/**/*.test.ts'],
        globalSetup: ['apps/cli/test/slow/support/pack.ts'],
        testTimeout: 900_000,
      }),
      project('slow', 'postgres', {
        include: [`${SERVER}/**/*.test.ts`],
        exclude: [`${SERVER}/sqlite/**`, ...OF_THE_STORE],
      }),
    ],
  },
})
