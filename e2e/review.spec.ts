import { askBeforeAttacking, playIfAsked, playUntil, startMatch } from './support/match'
import { openReplay } from './support/replay'
import { button, heading } from './support/table'
import { expect, TELEVISION, test } from './support/test'
import { inspect } from './support/tour'

const reviewOn = (page) => page.getByRole('dialog', { name: 'Review' })

/** Both pass whenever they lead, so no blow can end it early. */
async function matchWithNoBlows(open) {
  const match = await startMatch(open, () => {})
  for (const phone of [match.ylva, match.orm]) await askBeforeAttacking(phone)
  return match
}

test('a blunder is found when the match is over, and is tried again @quick', async ({ open }) => {
  test.slow()
  const { ylva, orm, link } = await matchWithNoBlows(open)
  // Orm spends his only step, so a Hold can no longer read him.
  await playUntil(heading(ylva, 'Bout 1 · Round 2'), [
    [ylva, 'Hold'],
    [orm, 'Retreat'],
  ])
  await playUntil(ylva.getByRole('heading', { name: /Round (8|9|1\d)$/ }), [
    [ylva, 'Hold'],
    [orm, 'Hold'],
  ])
  await expect(button(ylva, 'Review')).toBeHidden()
  await button(ylva, 'Give up').tap()
  await button(ylva, 'Yield').tap()
  await expect(heading(ylva, 'Defeat')).toBeVisible()
  await inspect(ylva, 'result-with-review')

  await button(ylva, 'Review').tap()
  const review = reviewOn(ylva)
  await expect(review.getByRole('figure', { name: 'Your chance of winning' })).toBeVisible()
  await expect(review.getByRole('radio', { name: 'Ylva' })).toBeChecked()
  await expect(review.getByText('You chose Hold, and Advance was better.').first()).toBeVisible()
  await expect(review.getByText(/^Where you could, you Held all \d+ times\.$/)).toBeVisible()
  await inspect(ylva, 'review')

  const mistakes = await review.getByRole('listitem').allTextContents()
  await ylva.goBack()
  await expect(review).toBeHidden()

  // Trying it again makes a table of its own, and must not cost the seat at this one.
  await button(ylva, 'Review').tap()
  await button(review, 'Try it again').first().tap()
  await expect(ylva.locator('.odds-button')).toBeVisible()
  await ylva.goto(link)
  await expect(heading(ylva, 'Defeat')).toBeVisible()

  await openReplay(ylva)
  await button(ylva, 'Review').tap()
  await expect(review.getByRole('listitem')).toHaveText(mistakes)

  const card = review.getByRole('listitem').filter({ hasText: 'You chose Hold' }).first()
  const [, round] = /round (\d+)/.exec(await card.textContent())
  await button(card, 'Try it again').tap()
  await expect(heading(ylva, `Bout 1 · Round ${round}`)).toBeVisible()
  await expect(ylva.locator('.odds-button')).toBeVisible()
  await inspect(ylva, 'tried-again')
  await playIfAsked(ylva, 'Advance')
  await expect(ylva.getByText(/Ylva plays Advance/).first()).toBeAttached()
})

test('those who watch see the chance move once the cards are shown, and the players get no help', async ({ open }) => {
  const { ylva, orm, link } = await matchWithNoBlows(open)
  const television = await open(TELEVISION, link)
  const chance = television.getByRole('figure', { name: 'Chance of winning' })
  await expect(chance).toBeVisible()
  const before = await chance.textContent()
  expect(before).toMatch(/Ylva \d+%.*Orm \d+%/)

  await playIfAsked(ylva, 'Advance')
  await expect(television.getByText('Waiting for Orm.')).toBeVisible()
  await expect(chance).toHaveText(before)
  await playUntil(heading(ylva, 'Bout 1 · Round 2'), [
    [ylva, 'Advance'],
    [orm, 'Hold'],
  ])
  await expect(chance).not.toHaveText(before)
  await inspect(television, 'live-chance')
  for (const phone of [ylva, orm]) await expect(phone.getByText(/Chance of winning|Review/)).toHaveCount(0)
})
