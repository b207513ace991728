import { button, sampleDuel } from './support/table'
import { expect, test } from './support/test'

// These run in Chromium too, and hold the pages to rules that Safari has and Chromium has not.

test('P16: a wake lock that is refused is asked for again at the next tap', async ({ open }) => {
  const { arve } = await sampleDuel(open)
  await arve.addInitScript(() => {
    window.asked = []
    navigator.wakeLock.request = async () => {
      const isInTap = window.event?.type === 'click'
      window.asked.push(isInTap)
      if (!isInTap) throw new DOMException('Permission was denied', 'NotAllowedError')
      return { release() {} }
    }
  })
  await arve.reload()
  for (const card of ['Retreat', 'Hold']) await button(arve, card).tap()
  expect(await arve.evaluate(() => window.asked)).toEqual([false, true])
})

test('a fighter’s points get a keyboard with signs', async ({ open }) => {
  const { gm } = await sampleDuel(open)
  await expect(gm.getByRole('textbox', { name: /Arve.*body|body.*Arve/i })).toHaveAttribute('inputmode', 'text')
  await expect(gm.getByRole('textbox', { name: /Arve.*guard|guard.*Arve/i })).toHaveAttribute('inputmode', 'text')
})
