import { gzipSync } from 'node:zlib'
import { expectAccessible, expectToFit } from './support/looks'
import { button, heading, linkOf, sampleDuel, showSwitches, startSample } from './support/table'
import { expect, LAPTOP, PHONE, TELEVISION, test } from './support/test'

test('axe finds nothing on the screens of a duel, in either theme @quick', async ({ open }) => {
  const { gm, arve, erik } = await sampleDuel(open)
  const spectator = await open(TELEVISION, await linkOf(gm, 'Spectator link'))
  for (const phone of [arve, erik]) await button(phone, 'Advance').tap()
  await button(erik, 'Attack').tap()
  await expect(heading(spectator, 'Round 2')).toBeVisible()
  for (const page of [gm, arve, spectator]) await expectAccessible(page)
})

test('a small phone plays without scrolling, on targets of 44 px @quick', async ({ open }) => {
  const { arve } = await sampleDuel(open)
  await expect(button(arve, 'Advance')).toBeInViewport({ ratio: 1 })
  await expectToFit(arve)
})

test('a phone fetches at most 175 kB of gzipped JavaScript before it can play its first card @quick', async ({
  open,
}) => {
  const arve = await open(PHONE, await linkOf(await startSample(open), 'Player link'))
  await arve.evaluate(() => {
    const mark = () => document.querySelector('.hand .card') && performance.mark('dealt')
    new MutationObserver(mark).observe(document.body, { childList: true, subtree: true })
  })
  await button(arve, 'Arve').tap()
  await button(arve, 'Advance').tap()
  // The odds come after that, and odds.spec.ts plays a card with every later script refused.
  const scripts = await arve.evaluate(() => {
    const [dealt] = performance.getEntriesByName('dealt')
    const before = performance.getEntriesByType('resource').filter(({ startTime }) => startTime <= dealt.startTime)
    return before.flatMap(({ name }) => (name.endsWith('.js') ? [name] : []))
  })
  const bodies = await Promise.all([...new Set(scripts)].map(async (script) => (await fetch(script)).text()))
  const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)
  expect(size).toBeGreaterThan(50_000)
  expect(size).toBeLessThanOrEqual(175_000)
})

test('a setting opens to its rule, and a sheet puts an open roll in words', async ({ open }) => {
  const { gm, arve } = await sampleDuel(open)
  await button(gm, 'Settings').click()
  await showSwitches(gm)
  await gm.getByText('The author’s rule', { exact: true }).first().click()
  await expect(gm.getByText('G11 Basic movement.')).toBeVisible()
  await button(arve, 'Menu').tap()
  await button(arve, 'Arve’s sheet').tap()
  await expect(arve.getByText('Sword · 1d10, open on 9+')).toBeVisible()
})

test('a Swedish GM’s sample battle is in Swedish, to the names of its beasts', async ({ open }) => {
  const gm = await open({ ...LAPTOP, locale: 'sv-SE' })
  await button(gm, 'Starta en provstrid').click()
  await button(gm, 'Sätt in Grottroll').click()
  await expect(gm.getByRole('complementary', { name: 'Logg' })).toContainText('Grottroll anländer.')
})

test('a Swedish phone plays in Swedish at an English table @quick', async ({ open }) => {
  const gm = await startSample(open)
  const phone = await open({ ...PHONE, locale: 'sv-SE' }, await linkOf(gm, 'Player link'))
  await button(phone, 'Arve').tap()
  await button(phone, 'Behåll').tap()
  await button(gm.getByRole('group', { name: 'Erik’s choice' }), 'Hold').click()
  await expect(heading(phone, 'Runda 2')).toBeVisible()
  await expect(phone.getByText('Båda behåller avståndet.').first()).toBeVisible()
})
