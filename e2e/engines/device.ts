import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Key } from 'selenium-webdriver'
import { expect } from '../support/test'

/** WebDriver has no word of a page's errors, so the page keeps them. */
function keepErrors() {
  const keep = (error) => window.errors.push(String(error))
  window.errors = []
  // That notice only says that a resize is told a frame later.
  window.addEventListener('error', ({ message }) => message.startsWith('ResizeObserver loop') || keep(message))
  window.addEventListener('unhandledrejection', ({ reason }) => keep(reason))
  window.addEventListener('securitypolicyviolation', (event) =>
    keep(`${event.violatedDirective} in ${event.sourceFile}:${event.lineNumber}:${event.columnNumber}`),
  )
  console.error = keep
}

/** The first of these that can still be pressed, by how its label or text begins, in the topmost dialog or else the page. */
function pressable(names) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const controls = [...scope.querySelectorAll('button:enabled')].filter(
    (one) => one.checkVisibility() && one.ariaDisabled !== 'true' && !one.closest('.choices:has([aria-pressed=true])'),
  )
  const [control] = names.flatMap((name) =>
    controls.filter((one) => (one.ariaLabel ?? one.textContent.trim()).startsWith(name)),
  )
  window.isUntouched = true
  control?.addEventListener('click', () => (window.isUntouched = false), { once: true })
  return control
}

const addressOf = (name) => [...document.links].find(({ textContent }) => textContent.includes(name))?.href

async function settle() {
  const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 3000)
  await Promise.allSettled([document.fonts.ready, ...ending.map(({ finished }) => finished)])
  // WebKit's picture is of the last frame that it drew.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
}

/** What a tap can meet while the page redraws or a show covers it. It is tried again, as a person would. */
const MISSES = /StaleElement|ClickIntercepted|NotInteractable/

/** One browser in somebody's hands. Its taps are the driver's, which a browser trusts as it does a finger. */
export class Device {
  errors = []

  constructor(driver, name, speaker) {
    Object.assign(this, { driver, name, speaker })
  }

  /** As Playwright's, so that helpers can serve both. */
  evaluate = (script, ...args) => this.driver.executeScript(script, ...args)

  async goto(address) {
    await this.collectErrors()
    await (address ? this.driver.get(address) : this.driver.navigate().refresh())
    await this.evaluate(keepErrors)
  }

  reload = () => this.goto()

  async collectErrors() {
    this.errors.push(...(await this.evaluate(() => window.errors?.splice(0) ?? [])))
  }

  /** Taps the first of these that is offered, and says whether any got the tap. */
  async tapIfOffered(...names) {
    try {
      const control = await this.evaluate(pressable, names)
      await control?.click()
      // Choices take no taps for a moment after they come up, and WebKit's driver does not always notice.
      return !(await this.evaluate(() => window.isUntouched))
    } catch (error) {
      if (MISSES.test(error.name)) return false
      throw error
    }
  }

  tap = (name) => expect.poll(() => this.tapIfOffered(name), `${this.name} taps ${name}`).toBe(true)

  /** For a field that selects its text when it is clicked. */
  async fill(label, text) {
    const field = await this.driver.findElement({ css: `input[aria-label="${label}"]` })
    await field.click()
    await this.press(text + Key.ENTER)
  }

  press = (keys) => this.driver.actions().sendKeys(keys).perform()

  textsOf = (selector) =>
    this.evaluate((css) => [...document.querySelectorAll(css)].map((one) => one.textContent.trim()), selector)

  async linkOf(name) {
    const find = () => this.evaluate(addressOf, name)
    await expect.poll(find, `${this.name} has ${name}`).toBeTruthy()
    return find()
  }

  /** For `expect(…).toContain(…)` on all that the page says, tried until it holds. */
  get text() {
    return expect.poll(() => this.evaluate(() => document.body.textContent), this.name)
  }

  /** Checks that the screen is whole and no wider than its window. With SHOTS set to a folder, it leaves a picture there. */
  async inspect(name) {
    await expect.poll(() => this.textsOf('.loading, .empty-stage'), name).toEqual([])
    await this.evaluate(settle)
    const spare = await this.evaluate(() => document.documentElement.clientWidth - document.documentElement.scrollWidth)
    expect.soft(spare, name).toBe(0)
    if (process.env.SHOTS) await this.photograph(process.env.SHOTS, name)
  }

  async photograph(folder, name) {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, `${this.name} ${name}.png`), await this.driver.takeScreenshot(), 'base64')
  }
}
