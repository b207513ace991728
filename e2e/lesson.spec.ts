import { expectAccessible, expectToFit } from './support/looks'
import { playIfAsked, practise, toTheFall } from './support/match'
import { button, heading, startSample, takeSeat } from './support/table'
import { expect, test } from './support/test'

const lessonOf = (phone) => phone.getByRole('complementary', { name: 'Lesson' })

/** Taps "Got it" at each topic, with a round between them where that is needed, until all of these are taught. */
async function expectToBeTaught(phone, topics) {
  const taught = []
  const step = async () => {
    if (await lessonOf(phone).isVisible()) {
      await expectToFit(phone)
      const titles = await button(phone, 'Got it').evaluateAll((found) =>
        found.map((got) => {
          got.click()
          return got.parentElement.querySelector('b').textContent
        }),
      )
      taught.push(...titles)
    } else {
      await playIfAsked(phone, 'Advance')
      await button(phone, 'Rematch').evaluateAll(([rematch]) => rematch?.click())
    }
    return taught.toSorted()
  }
  await expect.poll(step, { timeout: 150_000, intervals: [20] }).toEqual(topics.toSorted())
}

const ALWAYS = ['The ladder.', 'The cards.', 'The lead.', 'Orders.', 'The odds.', 'The match.']

test('a first practice match teaches each of its terms once, and only when it has come up', async ({ open }) => {
  const phone = await practise(open)
  await expectAccessible(phone)
  for (const topic of ['The ladder.', 'The cards.', 'Reads.']) {
    await expect(lessonOf(phone)).toContainText(topic)
    // The second half must not dismiss the next topic unread.
    await button(phone, 'Got it').dblclick()
  }
  await expect(lessonOf(phone)).toBeHidden()
  await expectToBeTaught(phone, [...ALWAYS.slice(2), 'Ground.', 'First blood.', 'Habits.'])
})

test('the lesson teaches no term that is not in force', async ({ open }) => {
  const phone = await practise(open, (form) => form.getByLabel('Terms').selectOption('First blood'))
  await expectToBeTaught(phone, [...ALWAYS, 'Footwork.', 'First blood.'])
})

test('the lesson holds up no card, stays skipped, and can be taken again @quick', async ({ open }) => {
  const phone = await practise(open, toTheFall)
  await button(phone, 'Hold').tap()
  await expect(heading(phone, 'Bout 1 · Round 2')).toBeVisible()
  await button(phone, 'Skip the lesson').tap()
  await phone.reload()
  await button(phone, 'Menu').tap()
  await expect(phone.getByRole('checkbox', { name: 'Teach me as I play' })).toBeVisible()
  await expect(phone.locator('.lesson')).toBeHidden()
  await phone.getByRole('checkbox', { name: 'Teach me as I play' }).check()
  await button(phone, 'Close').tap()
  await expect(lessonOf(phone)).toContainText('The ladder.')
})

test('a GM’s table has no lesson', async ({ open }) => {
  const phone = await takeSeat(open, await startSample(open), 'Arve')
  await button(phone, 'Menu').tap()
  await expect(phone.getByRole('checkbox')).toHaveCount(1)
  await expect(phone.locator('.lesson')).toBeHidden()
})
