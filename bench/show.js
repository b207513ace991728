import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { find } from '../scripts/programs.js'
import { ROOT } from '../scripts/run.js'
import { atExit, exit } from './harness/exit.js'
import { wantsJson } from './harness/json.js'
import { describeProcessor } from './harness/machine.js'
import { percentile } from './harness/numbers.js'
import { startServer } from './harness/server.js'

const REVEALS = 30
const LOADS = 5
const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: 'en',
}
const SLOWED = 4
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 }
const TARGETS = { frameMs: 20, share: 0.95, loadSeconds: 3.5 }

const json = wantsJson('bench:show')
const dataDir = mkdtempSync(join(tmpdir(), 'holmgang-show-'))
atExit(() => rmSync(dataDir, { recursive: true, force: true }))
const settings = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: dataDir, LOG_LEVEL: 'error' }
const { origin } = await startServer(join(ROOT, 'bin/holmgang.js'), settings)
const browser = await chromium.launch({
  executablePath: find('chromium'),
  args: ['--disable-gpu', '--no-proxy-server'],
})
atExit(() => browser.close())

async function slowPhone(link) {
  const page = await (await browser.newContext(PHONE)).newPage()
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
  if (link) await devtools.send('Network.emulateNetworkConditions', link)
  return page
}

/** In the page: plays a match's cards as they are dealt, and gives the time between the frames of each reveal. */
function playReveals(count) {
  const times = []
  let [reveals, last, wasShowing] = [0, 0, false]
  const play = () => {
    const cards = document.querySelectorAll('.hand:not(:has([aria-pressed=true])) [aria-disabled=false]')
    const next = cards[reveals % cards.length] ?? document.querySelector('.match-actions .lit:enabled')
    next?.click()
  }
  return new Promise((done) => {
    const frame = (now) => {
      const isShowing = !!document.querySelector('[data-cue]')
      if (isShowing || wasShowing) times.push(now - last)
      if (wasShowing && !isShowing) reveals += 1
      ;[last, wasShowing] = [now, isShowing]
      if (reveals === count) return done(times)
      if (!isShowing) play()
      requestAnimationFrame(frame)
    }
    requestAnimationFrame(frame)
  })
}

async function measureFrames() {
  const page = await slowPhone()
  await page.goto(`${origin}/practise`)
  await page.getByRole('button', { name: 'Begin the match' }).tap()
  await page.getByRole('button', { name: 'Skip the lesson' }).tap()
  await page.locator('.spread').waitFor({ state: 'attached' })
  const times = await page.evaluate(playReveals, REVEALS)
  await page.context().close()
  const share = times.filter((ms) => ms < TARGETS.frameMs).length / times.length
  return {
    count: times.length,
    share,
    p95Ms: percentile(times, 95),
    longestMs: Math.max(...times),
    met: share >= TARGETS.share,
  }
}

/** In the page: takes the first seat as soon as it is offered, and notes when a card can be played, and when the stage has come. */
function sitDown() {
  window.reached = {}
  new MutationObserver(() => {
    const seat = !window.reached.seat && document.querySelector('.picker button:enabled, .match-form [type=submit]')
    if (seat) {
      window.reached.seat = performance.now()
      seat.click()
    }
    if (document.querySelector('.hand [aria-disabled=false]')) window.reached.card ??= performance.now()
    if (document.querySelector('.spread')) window.reached.stage ??= performance.now()
  }).observe(document, { subtree: true, childList: true, attributes: true })
}

async function measureLoad(wanted) {
  const loads = []
  while (loads.length < LOADS) {
    const body = JSON.stringify({ key: crypto.randomUUID(), name: 'Benchmark', ...wanted })
    const made = await fetch(`${origin}/api/tables`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    })
    const page = await slowPhone(SLOW_LINK)
    await page.addInitScript(sitDown)
    await page.goto(`${origin}/play/${(await made.json()).code}`, { waitUntil: 'commit' })
    const reached = await page.waitForFunction(
      () => window.reached.card && window.reached.stage && window.reached,
      null,
      { polling: 250 },
    )
    loads.push(await reached.jsonValue())
    await page.context().close()
  }
  const median = (what) =>
    percentile(
      loads.map((load) => load[what] / 1000),
      50,
    )
  return { cardSeconds: median('card'), stageSeconds: median('stage'), met: median('card') <= TARGETS.loadSeconds }
}

const frames = await measureFrames()
const loads = { table: await measureLoad({ sample: 'gard' }), challenge: await measureLoad({ kind: 'challenge' }) }
const machine = describeProcessor()

if (json) console.log(JSON.stringify({ machine, targets: TARGETS, frames, loads }, undefined, 2))
else {
  const verdict = ({ met }) => (met ? 'met' : 'MISSED')
  console.log(`A phone with its CPU slowed ${SLOWED} times, on ${machine.cpu}\n`)
  console.log(
    `${(frames.share * 100).toFixed(1)}% of ${frames.count} frames in ${REVEALS} reveals took under ${TARGETS.frameMs} ms: ${verdict(frames)}`,
  )
  console.log(`Their p95 was ${frames.p95Ms.toFixed(1)} ms, and the longest ${frames.longestMs.toFixed(0)} ms.\n`)
  for (const [name, load] of Object.entries(loads))
    console.log(
      `${name.padEnd(10)} a card after ${load.cardSeconds.toFixed(2)} s, the stage after ${load.stageSeconds.toFixed(2)} s: ${verdict(load)}`,
    )
}
await exit(0)
