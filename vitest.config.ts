import { defineConfig } from 'vitest/config'

const SERVER = 'apps/server/test'

/** What tests the store itself. The rest of the server's suite meets PostgreSQL among the slow tests. */
const OF_THE_STORE = [`${SERVER}/postgres/**`, `${SERVER}/{store,formats,crash,once,reload}.test.ts`]

/** What a host does. These start and stop processes, and mostly wait. */
const OF_HOSTS = [
  'apps/cli/test/slow/**/*.test.ts',
  'apps/cli/test/host.test.ts',
  `${SERVER}/{damage,shutdown}.test.ts`,
]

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
    // One more than two cores have, since many tests wait for a disk or another process.
    maxWorkers: 3,
    projects: [
      project('sqlite', 'sqlite', {
        include: ['{apps,packages}/*/test/**/*.test.ts'],
        exclude: [`${SERVER}/postgres/**`, ...OF_HOSTS],
      }),
      project('postgres', 'postgres', { include: OF_THE_STORE }),
      project('hosts', 'sqlite', {
        include: OF_HOSTS,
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
