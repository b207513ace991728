import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '../support/test'
import { Device } from './device'
import { DRIVERS } from './drivers'
import { startSpeaker } from './speaker'

/** These browsers' windows go no narrower. */
export const PHONE = { width: 500, height: 860 }
export const LAPTOP = { width: 1280, height: 800 }

export const test = base.extend({
  /** Opens an address in a browser of the project's engine. The test fails if any of its pages meets an error. */
  open: async ({ server }, use, about) => {
    const engine = about.project.name
    const [devices, endings] = [[], []]
    const atEnd = (ending) => endings.unshift(ending)
    await use(async (name, size, address = server.url) => {
      const home = mkdtempSync(join(tmpdir(), 'holmgang-device-'))
      atEnd(() => rmSync(home, { recursive: true, maxRetries: 10 }))
      const speaker = await startSpeaker(home, atEnd)
      const driver = await DRIVERS[engine]({ PATH: process.env.PATH, ...speaker.env }, atEnd)
      await driver.manage().window().setRect(size)
      const device = new Device(driver, `${engine} ${name}`, speaker)
      devices.push(device)
      await device.goto(address)
      return device
    })
    try {
      for (const device of devices) {
        await device.collectErrors()
        if (about.status !== 'passed') await device.photograph(about.outputDir, 'at the end')
      }
    } finally {
      for (const ending of endings) await ending()
    }
    expect(devices.flatMap(({ errors }) => errors)).toEqual([])
  },
})

export { expect }
