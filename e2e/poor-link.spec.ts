import { button, heading, linkOf, sampleDuel, startSample, takeSeat } from './support/table'
import { expect, PHONE, test } from './support/test'

test.use({
  losesConnection: true,
  provokes: /ERR_FAILED|Failed to fetch dynamically imported module|Unable to preload/,
})

test('P4: a dialog that is opened offline fills when the server is back, and a waiting card is played', async ({
  open,
  server,
}) => {
  const { arve, erik } = await sampleDuel(open)
  await server.kill()
  await expect(arve.getByText('Offline. Reconnecting')).toBeVisible()
  await button(arve, 'Hold').tap()
  await button(arve, 'Menu').tap()
  await expect(arve.getByRole('dialog')).toContainText('Loading…')

  await server.start()
  await expect(button(arve, 'Arve’s sheet')).toBeVisible()
  await expect(erik.getByText('Arve has played.')).toBeVisible()
})

test('a dialog that cannot be fetched says so, and the fight goes on behind it', async ({ open }) => {
  const { arve, erik } = await sampleDuel(open)
  await arve.route('**/*.js', (route) => route.abort())
  await button(arve, 'Menu').tap()
  await expect(arve.getByRole('alert')).toContainText('The fight is safe on the server.')
  await button(arve, 'Close').tap()
  await button(arve, 'Hold').tap()
  await expect(erik.getByText('Arve has played.')).toBeVisible()
})

test('P4: a page that loses the server while it is being fetched loads itself again @quick', async ({
  open,
  server,
}) => {
  const phone = await takeSeat(open, await startSample(open), 'Arve')
  await phone.route('**/gard-*.js', (route) => server.kill().then(() => route.continue()), { times: 1 })
  await phone.reload({ waitUntil: 'commit' })
  await phone.waitForEvent('requestfailed', (request) => request.method() === 'HEAD')
  await expect(heading(phone, 'This page could not be shown')).toBeVisible()

  await server.start()
  await expect(button(phone, 'Hold')).toBeVisible()
})

test('a page that breaks while the server answers is not loaded over and over', async ({ open }) => {
  const phone = await takeSeat(open, await startSample(open), 'Arve')
  await phone.route('**/gard-*.js', (route) => route.abort())
  const isProbe = (response) => response.request().method() === 'HEAD'
  await Promise.all([phone.waitForResponse(isProbe), phone.reload()])
  await expect(heading(phone, 'This page could not be shown')).toBeVisible()
  await expect(phone.waitForEvent('load', { timeout: 3000 })).rejects.toThrow('Timeout')

  await phone.unrouteAll()
  await button(phone, 'Load it again').tap()
  await expect(button(phone, 'Hold')).toBeVisible()
})

test('a phone shows that something is coming, before any script and while it waits for its seat', async ({
  open,
  server,
}) => {
  const link = await linkOf(await startSample(open), 'Player link')
  const scriptless = await open({ ...PHONE, javaScriptEnabled: false }, link)
  await expect(scriptless.getByText('Holmgang…')).toBeVisible()

  const phone = await open(PHONE, link)
  await expect(button(phone, 'Arve')).toBeVisible()
  await server.kill()
  await button(phone, 'Arve').tap()
  await expect(button(phone, 'Arve')).toContainText('Loading…')
})
