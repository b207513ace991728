import { openReplay, playedOut, slider } from './support/replay'
import {
  button,
  heading,
  linkOf,
  logOf,
  setNumber,
  startSample,
  startSampleOf,
  takeSeat,
  withFighter,
} from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const NARROW = { ...PHONE, viewport: { width: 320, height: 640 }, locale: 'sv-SE' }
const LONG_NAMES = ['Ragnhild Sigurdsdotter av Birka', 'Torbjörn Järnsida den Ohygglige']

/** The caption lies wholly inside the box that clips it, and ends with a full stop. */
async function expectWhole(box) {
  await expect(box.locator('.fitted')).toHaveText(/[.!]\s*$/)
  const overhang = (clip) => {
    const [outer, inner] = [clip, clip.querySelector('.fitted')].map((one) => one.getBoundingClientRect())
    return Math.max(outer.top - inner.top, inner.bottom - outer.bottom)
  }
  await expect.poll(() => box.evaluate(overhang)).toBeLessThan(1)
}

for (const system of ['gard', 'hackmaster']) {
  test(`${system}: a caption with long Swedish names fits its box by leaving out sentences`, async ({
    open,
    server,
  }) => {
    const { watchLink } = await playedOut(server, system, 'duel', LONG_NAMES)
    const spectator = await open(NARROW, watchLink)
    await openReplay(spectator, 'Repriser')
    await slider(spectator).press('End')
    const box = spectator.locator('.told')
    await expectWhole(box)
    // A phone's box under a lesson: three lines, beside the button.
    await box.evaluate((told) => Object.assign(told.style, { width: '220px', height: '46px', fontSize: '10.5px' }))
    // The opening names nobody, and a short fight has it among its last three steps.
    const steps = Number(await slider(spectator).getAttribute('max'))
    for (const key of ['End', 'ArrowLeft', 'ArrowLeft'].slice(0, steps)) {
      await slider(spectator).press(key)
      await expectWhole(box)
      await expect(box).toContainText(new RegExp(LONG_NAMES.join('|')))
    }
  })
}

test('a phone’s caption is whole, and a ruling tops the log under the round that it was made in', async ({ open }) => {
  const gm = await startSample(open)
  const arve = await open(NARROW, await linkOf(gm, 'Player link'))
  await button(arve, 'Arve').tap()
  await expectWhole(arve.locator('.latest-panel > p').first())
  await expect(gm.getByRole('group', { name: 'Arve’s choice' })).toBeHidden()
  await gm.keyboard.press('2')
  await button(arve, 'Behåll').tap()
  await expect(heading(arve, 'Runda 2')).toBeVisible()
  await expectWhole(arve.locator('.latest-panel > p').first())

  await setNumber(gm, 'Arve’s Guard', 3)
  const rows = logOf(gm).getByRole('listitem')
  await expect(rows).toHaveText([/^Round 2The GM changes Arve’s Guard/, /^Round 1Arve and Erik stay at/])
  await expect(rows.last().getByText(/^Arve plays Hold/)).toBeHidden()
  await rows.last().locator('summary').click()
  await expect(rows.last().getByText(/^Arve plays Hold/)).toBeVisible()
  await expect(rows.last().getByText(/^G11 /)).toBeVisible()
})

test('F4 the dying have 0 hit points, and the GM sees and sets how far below zero they are', async ({ open }) => {
  const gm = await startSampleOf(open, 'Fantastic defence')
  const ragna = await takeSeat(open, gm, 'Ragna')
  await withFighter(gm, 'Ragna', async (dialog) => {
    await setNumber(dialog, 'Hit points', 0)
    await setNumber(dialog, 'Hit points below zero', 4)
  })
  await expect(logOf(gm)).toContainText('from 0 to 4 below zero.')
  await expect(gm.getByRole('region', { name: 'Ragna' }).getByRole('textbox')).toHaveValue('0')
  await expect(ragna.getByRole('region', { name: 'Ragna' })).toHaveText(/4 below zero.*[a-z]0\/\d+$/i)
})

test('the free roller takes notation, and says it in the reader’s words', async ({ open }) => {
  const gm = await startSample(open)
  const spectator = await open({ ...LAPTOP, locale: 'sv-SE' }, await linkOf(gm, 'Spectator link'))
  await gm.getByLabel('Roll anything').fill('1d10!>=9')
  await button(gm, 'Roll').click()
  await expect(gm.locator('output')).toContainText('The GM rolls 1d10, open on 9+ (')
  await button(spectator, 'Logg').click()
  await expect(spectator.getByRole('dialog')).toContainText('SL slår 1T10, öppet på 9+ (')
})
