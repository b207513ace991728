import { findChromium } from './chromium.js'
import { attempt } from './run.js'

function fromDebian() {
  if (process.getuid?.() !== 0) return
  attempt('apt-get', ['update', '-qq'])
  attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
    DEBIAN_FRONTEND: 'noninteractive',
  })
}

if (!findChromium()) attempt('npx', ['playwright', 'install', '--no-shell', 'chromium'])
if (!findChromium()) fromDebian()
if (!findChromium()) {
  console.error('The browser tests need Chromium. Put it on PATH, or set CHROMIUM to its path.')
  process.exit(1)
}
