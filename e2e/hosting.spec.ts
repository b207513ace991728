import { openProxy } from './support/proxy'
import { button, fromMenu, heading, linkOf, sampleDuel, startSample } from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const NO_WEBSOCKET = /WebSocket connection to .+ failed/

for (const strips of [false, true]) {
  for (const upgrades of [true, false]) {
    test.describe(() => {
      test.use({ provokes: upgrades ? undefined : NO_WEBSOCKET })

      const kind = `${strips ? 'strips' : 'keeps'} the path, ${upgrades ? 'with' : 'without'} WebSockets`
      test(`P18: a round is played, and deep links reload, behind a proxy that ${kind}`, async ({ open, server }) => {
        const proxy = await openProxy(server, { strips, upgrades })
        const home = `${proxy.url}/`
        await server.kill()
        await server.start({ PUBLIC_URL: proxy.url, TRUST_PROXY: '1' })

        const { gm, arve, erik } = await sampleDuel(open, proxy.url)
        const spectator = await open(LAPTOP, await linkOf(gm, 'Spectator link'))
        await button(arve, 'Hold').tap()
        await expect(erik.getByText('Arve has played.')).toBeVisible()
        for (const [page, path] of [
          [gm, 'gm/'],
          [erik, 'play/'],
          [spectator, 'watch/'],
        ]) {
          await page.reload()
          expect(page.url()).toContain(home + path)
        }
        await button(erik, 'Hold').tap()
        for (const page of [gm, arve, spectator]) await expect(page.getByText('Round 2').first()).toBeVisible()

        await gm.getByRole('link', { name: 'Holmgang' }).click()
        await expect(gm).toHaveURL(home)
        expect(proxy.seen.strays).toEqual([])
        expect([proxy.seen.upgrades > 0, proxy.seen.polls > 0]).toEqual([upgrades, !upgrades])
        proxy.close()
      })
    })
  }
}

test('P18: with no proxy, an address that lacks the base path leads to its page', async ({ open, server }) => {
  const root = server.url
  await server.kill()
  await server.start({ BASE_PATH: '/duel' })
  const gm = await startSample(open, root)
  await fromMenu(gm, 'Table')
  const deputy = await open(LAPTOP, (await linkOf(gm, 'GM link')).replace('/duel/', '/'))
  await expect(heading(deputy, 'Round 1')).toBeVisible()
  for (const page of [gm, deputy]) expect(page.url()).toContain(`${root}duel/gm/`)
})

test.describe(() => {
  test.use({ losesConnection: true })

  test('browsers ride out a clean stop, and go on by themselves when the server is back', async ({ open, server }) => {
    const { gm, arve, erik } = await sampleDuel(open)
    await button(arve, 'Advance').tap()
    await expect(erik.getByText('Arve has played.')).toBeVisible()

    expect(await server.kill('SIGTERM')).toBe(0)
    for (const page of [gm, arve, erik]) await expect(page.getByText('Offline. Reconnecting')).toBeVisible()
    await button(erik, 'Advance').tap()
    await server.start()

    await expect(gm.locator('.log')).toContainText('Both advance.')
    for (const page of [gm, arve, erik]) await expect(page.getByText('Offline. Reconnecting')).toBeHidden()
  })
})

test.describe(() => {
  test.use({ provokes: /status of 403/ })

  test('a server’s password is asked for until it is right, and then remembered @quick', async ({ open, server }) => {
    await server.kill()
    await server.start({ TABLE_PASSWORD: 'Sköld’s' })
    const phone = await open(PHONE)
    const challenge = async () => {
      for (const name of ['Challenge a friend', 'Make the challenge']) await button(phone, name).tap()
    }
    await challenge()
    for (const [password, text] of [
      ['Svärd', 'Joining one needs none.'],
      ['Sköld’s', 'That was not the password.'],
    ]) {
      await expect(phone.getByRole('dialog')).toContainText(text)
      await phone.getByLabel('The host’s password').fill(password)
      await button(phone, 'Go on').tap()
    }
    await expect(phone.getByRole('img', { name: 'QR code of the challenge' })).toBeVisible()
    await phone.goto(server.url)
    await challenge()
    await expect(phone.getByRole('img', { name: 'QR code of the challenge' })).toBeVisible()
  })
})
