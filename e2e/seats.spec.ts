import { button, fromMenu, heading, linkOf, sampleDuel, startSample, takeSeat } from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

test('P19: a wrong code and then the right one, typed carelessly, with no reload @quick', async ({ open }) => {
  const gm = await startSample(open)
  const code = await gm.locator('.table-code').textContent()
  const phone = await open(PHONE)
  await phone.evaluate(() => Object.assign(window, { neverReloaded: true }))

  await phone.getByLabel('Table code').fill(code === 'BBBBB' ? 'CCCCC' : 'BBBBB')
  await button(phone, 'Join').tap()
  await expect(phone.getByRole('alert')).toContainText('No table has that code')

  await phone.getByLabel('Table code').fill(` ${code.slice(0, 2)} ${code.slice(2).toLowerCase()} `)
  await button(phone, 'Join').tap()
  await expect(button(phone, 'Arve')).toBeVisible()
  expect(await phone.evaluate(() => 'neverReloaded' in window)).toBe(true)
})

test('P4: a seat and its sealed card outlive a reload, and are the same in a second tab @quick', async ({ open }) => {
  const { arve } = await sampleDuel(open)
  await button(arve, 'Retreat').tap()
  await expect(arve.getByText('Waiting for Erik.')).toBeVisible()
  await arve.reload()
  await expect(button(arve, 'Retreat')).toHaveAttribute('aria-pressed', 'true')

  const secondTab = await arve.context().newPage()
  await secondTab.goto(arve.url())
  await button(secondTab, 'Hold').tap()
  await expect(button(arve, 'Hold')).toHaveAttribute('aria-pressed', 'true')
})

test('P4: one browser is both GM and player, and its home page leads back to each', async ({ open, server }) => {
  const gm = await startSample(open)
  const player = await gm.context().newPage()
  await player.goto(await linkOf(gm, 'Player link'))
  await button(player, 'Arve').click()
  await expect(button(player, 'Advance')).toBeVisible()

  await gm.goto(server.url)
  await expect(gm.getByRole('link', { name: /As a player/ })).toBeVisible()
  await gm.getByRole('link', { name: /As GM/ }).click()
  await expect(gm.getByRole('group', { name: 'Erik’s choice' })).toBeVisible()
})

test('P13: a taken seat is not offered, and a renewed GM link shuts the old one out @quick', async ({ open }) => {
  const gm = await startSample(open)
  await takeSeat(open, gm, 'Arve')
  const stranger = await open(PHONE, await linkOf(gm, 'Player link'))
  await expect(button(stranger, 'Arve')).toBeDisabled()
  await stranger.goto(gm.url())
  await expect(heading(stranger, 'This browser is not the table’s GM')).toBeVisible()

  await fromMenu(gm, 'Table')
  const deputy = await open(LAPTOP, await linkOf(gm, 'GM link'))
  await expect(heading(deputy, 'Round 1')).toBeVisible()
  expect(deputy.url()).not.toContain('#')

  await button(gm, 'Renew the GM link').click()
  await button(gm.getByRole('dialog', { name: 'Renew the GM link' }), 'Renew the GM link').click()
  await expect(heading(deputy, 'This browser is not the table’s GM')).toBeVisible()
  await gm.reload()
  await expect(heading(gm, 'Round 1')).toBeVisible()
})

test('P16: a round is played over plain HTTP, with nothing fetched from another host @quick', async ({
  open,
  server,
}) => {
  const home = server.url.replace(/\/\/[^:]+/, '//holmgang.test')
  const { gm, arve, erik } = await sampleDuel(open, home)
  for (const page of [gm, arve]) expect(await page.evaluate(() => isSecureContext)).toBe(false)

  for (const phone of [arve, erik]) await button(phone, 'Hold').tap()
  await expect(heading(gm, 'Round 2')).toBeVisible()
  const fetched = await arve.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  expect(fetched.filter((address) => !address.startsWith(home))).toEqual([])
})

test('P17: a GM on localhost invites by the address that phones can reach, and can pick another', async ({
  open,
  server,
}) => {
  const reachable = server.url.replace(/\/\/[^:]+/, '//holmgang.test')
  await server.kill()
  await server.start({ PUBLIC_URL: reachable })
  const gm = await startSample(open)
  const link = gm.getByRole('link', { name: 'Player link' })
  await expect(link).toHaveAttribute('href', new RegExp(`^${reachable}play/`))
  await expect(heading(await takeSeat(open, gm, 'Arve'), 'Round 1')).toBeVisible()

  await gm.getByLabel('Address in the invitation').selectOption(new URL(server.url).host)
  await expect(link).toHaveAttribute('href', new RegExp(`^${server.url}play/`))
  await expect(gm.getByText('This address works on this computer only.')).toBeVisible()
})

test.describe(() => {
  test.use({ losesConnection: true })

  test('P1, P4: a crash loses no sealed card, and a card tapped while offline is played on return @quick', async ({
    open,
    server,
  }) => {
    const { gm, arve, erik } = await sampleDuel(open)
    await button(arve, 'Advance').tap()
    await expect(erik.getByText('Arve has played.')).toBeVisible()

    await server.kill()
    await expect(erik.getByText('Offline. Reconnecting')).toBeVisible()
    await button(erik, 'Advance').tap()
    await server.start()

    await expect(gm.locator('.log')).toContainText('Both advance.')
    await expect(erik.getByText('Offline. Reconnecting')).toBeHidden()
  })

  test('P4: a woken page finds that its link is dead, and catches up by itself', async ({ open }) => {
    const { arve, erik } = await sampleDuel(open)
    const links = []
    await arve.routeWebSocket(/socket\.io/, (socket) => {
      const link = { dead: false }
      const upstream = socket.connectToServer()
      upstream.onMessage((message) => link.dead || socket.send(message))
      links.push(link)
    })
    await arve.reload()
    await expect(button(arve, 'Hold')).toBeVisible()

    links[0].dead = true
    await button(erik, 'Hold').tap()
    await arve.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
    // The heartbeat alone would take longer to notice than this waits.
    await expect(arve.getByText('Erik has played.')).toBeVisible()
  })
})
