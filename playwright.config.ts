import { defineConfig } from '@playwright/test'
import { find } from './scripts/programs.js'

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'chromium', testIgnore: 'engines/**' },
    ...['firefox', 'webkit'].map((name) => ({ name, testDir: 'e2e/engines' })),
  ],
  use: {
    actionTimeout: 15_000,
    locale: 'en-GB',
    // Animation is slow without a graphics card, so only the tests that ask for it have it.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: find('chromium'),
      args: [
        // P16: a name that browsers do not treat as secure, as a home Wi-Fi address is not.
        '--host-resolver-rules=MAP holmgang.test 127.0.0.1',
        '--no-proxy-server',
        '--disable-quic',
        // Where there is no graphics card, this is quicker than imitating one.
        '--disable-gpu',
      ],
    },
  },
})
