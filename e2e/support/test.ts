import { setTimeout } from 'node:timers/promises'
import { test as base, expect } from '@playwright/test'
import { Server } from './server'

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }
export const SMALLEST_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } }
export const LAPTOP = { viewport: { width: 1280, height: 720 } }
export const TELEVISION = { viewport: { width: 1920, height: 1080 } }

/** What a browser logs by itself when a test has killed the server. Which it is depends on how far a request had got. */
const SERVER_IS_DOWN = [
  /ERR_(CONNECTION_(REFUSED|RESET|CLOSED|ABORTED)|SOCKET_NOT_CONNECTED|INTERNET_DISCONNECTED)/,
  /ERR_(EMPTY_RESPONSE|CONTENT_LENGTH_MISMATCH|INCOMPLETE_CHUNKED_ENCODING)/,
  /WebSocket is closed before|closed before receiving a handshake/,
]

const LAG = Number(process.env.LAG ?? 0)

/** Holds a script back, to show up a test that looks at a screen before all its parts have come. */
async function lag(route) {
  await setTimeout(Math.random() * LAG)
  await route.fallback()
}

/** Presses a key at every show, as a hurried person would. */
function skipShows() {
  const skip = () =>
    document.querySelector('[data-cue]') &&
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift', bubbles: true }))
  new MutationObserver(skip).observe(document, { subtree: true, attributeFilter: ['data-cue'] })
}

/** A test can tap sooner than a person can, which a page would take for a double tap. So each is dated a second later. */
function spaceTaps() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')
  const ahead = new WeakMap()
  let taps = 0
  window.addEventListener('pointerdown', (event) => ahead.set(event, ++taps), { capture: true })
  window.addEventListener('click', (event) => ahead.set(event, taps), { capture: true })
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get() {
      return get.call(this) + 1000 * (ahead.get(this) ?? 0)
    },
  })
}

export const test = base.extend({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = { server: undefined }
      await use(host)
      await host.server?.remove()
    },
    { scope: 'worker' },
  ],

  /** Each test makes its own tables, so a server is handed on until one of them stops it. */
  server: async ({ host }, use) => {
    host.server ??= await new Server().start()
    await host.server.seedDice()
    await use(host.server)
    for (const client of host.server.clients.splice(0)) client.close()
    if (!host.server.wasStopped) return
    await host.server.remove()
    host.server = undefined
  },

  losesConnection: [false, { option: true }],

  /** Its pages sit through every show. */
  watchesShows: [false, { option: true }],

  /** Its taps keep their own times. */
  doubleTaps: [false, { option: true }],

  /** A pattern for errors that the test brings about on purpose. */
  provokes: [undefined, { option: true }],

  /** Opens an address on a device of its own. The test fails if any of its pages logs an error. */
  open: async ({ browser, server, losesConnection, watchesShows, doubleTaps, provokes }, use) => {
    const contexts = []
    const errors = []
    await use(async (device, address = server.url) => {
      const context = await browser.newContext(device)
      contexts.push(context)
      context.on('weberror', (error) => errors.push(error.error().message))
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      if (!watchesShows) await context.addInitScript(skipShows)
      if (!doubleTaps) await context.addInitScript(spaceTaps)
      if (LAG) await context.route('**/assets/*.js', lag)
      const page = await context.newPage()
      await page.goto(address)
      return page
    })
    const foreseen = [...(losesConnection ? SERVER_IS_DOWN : []), provokes]
    const logged = errors.filter((error) => !foreseen.some((pattern) => pattern?.test(error)))
    await Promise.all(contexts.map((context) => context.close()))
    expect(logged).toEqual([])
  },
})

const LONGEST_FIGHT_MS = 450_000

/** Repeats a step of play until it gives true. A fight is as long as its dice make it, so the test gets more time. */
export function keepPlaying(step) {
  test.setTimeout(test.info().timeout + LONGEST_FIGHT_MS)
  return expect.poll(step, { timeout: LONGEST_FIGHT_MS, intervals: [20] }).toBe(true)
}

export { expect }
