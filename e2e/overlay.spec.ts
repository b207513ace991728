import { button, confirm, heading, linkOf, sampleDuel } from './support/table'
import { expect, LAPTOP, test } from './support/test'

/** The share of the page's pixels that let all of a stream's own picture through. */
async function clearShare(page) {
  const shot = await page.screenshot({ omitBackground: true })
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
      canvas.drawImage(picture, 0, 0)
      const { data } = canvas.getImageData(0, 0, picture.width, picture.height)
      return data.filter((value, at) => at % 4 === 3 && value === 0).length / (data.length / 4)
    },
    [...shot],
  )
}

test('the overlay shows the fight on a clear ground, with no code and no buttons, and nothing between fights', async ({
  open,
}) => {
  const { gm } = await sampleDuel(open)
  const overlay = await open(LAPTOP, await linkOf(gm, 'Stream overlay'))
  await expect(overlay.getByRole('img', { name: /^Arve faces Erik/ })).toBeVisible()
  await expect(overlay.getByRole('button')).toHaveCount(0)
  expect(await overlay.content()).not.toContain(await gm.locator('.table-code').textContent())
  expect(await clearShare(overlay)).toBeGreaterThan(0.5)

  await confirm(gm, 'End the fight')
  await expect(heading(overlay, 'Round 1')).toBeHidden()
  expect(await clearShare(overlay)).toBe(1)
})

test('the overlay keeps up in a background tab, which is given no frames', async ({ open }) => {
  const { gm, arve, erik } = await sampleDuel(open)
  const overlay = await open(LAPTOP, 'about:blank')
  // Playwright keeps every page in the foreground, so this does to the page what a browser would.
  await overlay.addInitScript(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } })
    window.requestAnimationFrame = () => 0
  })
  await overlay.goto(await linkOf(gm, 'Stream overlay'))
  const figures = () => overlay.evaluate(() => document.querySelector('.cast')?.innerHTML)
  await expect.poll(figures).toBeDefined()

  for (const phone of [arve, erik]) await button(phone, 'Advance').tap()
  await expect
    .poll(() => overlay.evaluate(() => document.querySelector('[aria-current]').textContent))
    .toContain('Spear')
  const placesOn = (page) =>
    page.evaluate(() => [...document.querySelectorAll('.cast > .figure')].map((one) => one.getAttribute('transform')))
  const latecomer = await open(LAPTOP, overlay.url())
  await expect.poll(() => placesOn(latecomer)).toHaveLength(2)
  await expect.poll(() => placesOn(overlay)).toEqual(await placesOn(latecomer))
})
