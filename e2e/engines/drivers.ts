import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { Builder } from 'selenium-webdriver'
import firefox from 'selenium-webdriver/firefox.js'
import { DriverService } from 'selenium-webdriver/remote/index.js'
import { find } from '../../scripts/programs.js'

/** Each starts a browser with a driver of its own, and leaves what ends them with `atEnd`. */
export const DRIVERS = {
  async firefox(env, atEnd) {
    const driver = await new Builder()
      .forBrowser('firefox')
      .setFirefoxOptions(new firefox.Options().setBinary(find('firefox')).addArguments('-headless'))
      .setFirefoxService(new firefox.ServiceBuilder(find('geckodriver')).setEnvironment(env))
      .build()
    atEnd(() => driver.quit())
    return driver
  },

  /** WebKit's own small browser has no headless mode, so it gets a screen that nobody sees. */
  async webkit(env, atEnd) {
    const screen = spawn(find('xvfb'), ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24'])
    atEnd(() => screen.kill())
    const [display] = await once(screen.stdout, 'data')
    const service = new DriverService.Builder(find('webkit'))
      .setLoopback(true)
      // On an imitated graphics card it drops a canvas now and then, and the card's driver crashes.
      .setEnvironment({ ...env, DISPLAY: `:${Number(display)}`, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' })
      .build()
    atEnd(() => service.kill())
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': { args: ['--automation'] } })
      .build()
    atEnd(() => driver.quit())
    return driver
  },
}
