import { beatUnseen } from './support/gauntlet'
import { expectAccessible, expectToFit } from './support/looks'
import { lastCards, playIfAsked } from './support/match'
import { button, choose, heading, toward } from './support/table'
import { expect, keepPlaying, PHONE, SMALLEST_PHONE, test } from './support/test'
import { tour } from './support/tour'

const tile = (phone, name) => phone.getByRole('radio', { name, exact: true })

const cutShort = (all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)

async function beginGauntlet(open) {
  const phone = await open(PHONE)
  await button(phone, 'The gauntlet').tap()
  await expect(heading(phone, 'Gnag the goblin')).toBeVisible()
  return phone
}

async function giveUp(phone) {
  await button(phone, 'Give up').tap()
  await button(phone, 'Yield').tap()
  await expect(heading(phone, 'Defeat')).toBeVisible()
}

/** Reads the goblin whenever there is ground for it, and wins the ground back in between. The dice may take a second match. */
async function beatTheGoblin(phone) {
  const step = async () => {
    await button(phone, 'Try again').evaluateAll(([again]) => again?.click())
    await playIfAsked(phone, 'Retreat', 'Advance')
    return heading(phone, 'Victory').isVisible()
  }
  await keepPlaying(step)
}

/** Says whether both wolves still stand. A perfect hit can fell one at once, and then there are no rows. */
async function playFirstRound(phone) {
  await button(toward(phone, 'Sköll'), 'Retreat').tap()
  await button(toward(phone, 'Hati'), 'Hold').tap()
  await expect(phone.locator('.last-cards [data-card]').first()).toBeVisible()
  return (await phone.locator('.opponents > li').count()) === 2
}

test('a phone beats the goblin, learns his habit, and finds its place again from the home page @quick', async ({
  open,
  server,
}) => {
  const phone = await beginGauntlet(open)
  await expect(phone.getByText('He has had one idea in his life')).toBeVisible()
  await expect(tile(phone, '2. Not yet reached')).toBeDisabled()
  await expectToFit(phone)
  await button(phone, 'Ylva. Change duellist').tap()
  await choose(phone, 'radio', 'Ulf')
  await phone.goBack()
  await expect(button(phone, 'Ulf. Change duellist')).toBeVisible()

  await button(phone, 'Fight').dblclick()
  await button(phone, 'Retreat').tap()
  await expect(lastCards(phone, 'Gnag')).toHaveAccessibleName('Advance')
  await expect(button(phone, 'Oops')).toHaveCount(0)
  await phone.reload()
  await expect(lastCards(phone, 'Gnag')).toHaveCount(1)

  await beatTheGoblin(phone)
  await expect(phone.getByText('He always Advances.')).toBeVisible()
  await expectToFit(phone)
  await button(phone, 'Onward').dblclick()
  await expect(heading(phone, 'Brokk the dwarf')).toBeVisible()

  await phone.goto(server.url)
  await expect(button(phone, 'Other rules')).toBeInViewport({ ratio: 1 })
  await button(phone, 'The gauntlet').tap()
  await expect(heading(phone, 'Brokk the dwarf')).toBeVisible()
  await tile(phone, '1. Gnag the goblin, beaten').check()
  await button(phone, 'Fight again').tap()
  await expect(heading(phone, 'Bout 1 · Round 1')).toBeVisible()

  // The smallest phone has room for all of a hand, with a lesson over it, and for the way on from a result.
  await phone.setViewportSize(SMALLEST_PHONE.viewport)
  await expect(phone.locator('.lesson')).toBeVisible()
  await expectToFit(phone)
  expect(await phone.locator('.card-hint > *').evaluateAll(cutShort)).toEqual([])
  await giveUp(phone)
  await expect(button(phone, 'Try again')).toBeInViewport({ ratio: 1 })
})

test('against the wolves each has a row with its last cards, and three losses tell the habit', async ({ open }) => {
  const phone = await beginGauntlet(open)
  await beatUnseen(phone, 'goblin', 'dwarf')
  await phone.reload()
  await expect(heading(phone, 'The wolves')).toBeVisible()
  await tour(phone, 'the gauntlet')
  await button(phone, 'Fight').tap()

  for (const _ of [1, 2]) {
    await giveUp(phone)
    await expect(phone.getByText('Rumour has it')).toBeVisible()
    await button(phone, 'Try again').tap()
  }
  await giveUp(phone)
  await expect(phone.getByText('Each Advances and Retreats in turn')).toBeVisible()
  await expectAccessible(phone)
  await button(phone, 'Opponents').tap()
  await expect(phone.getByText('3 of 10 · Won 0, lost 3')).toBeVisible()

  await button(phone, 'Fight').tap()
  while (!(await playFirstRound(phone))) {
    await giveUp(phone)
    await button(phone, 'Try again').tap()
  }
  await expect(lastCards(phone, 'Sköll')).toHaveAccessibleName('Advance')
  await expect(lastCards(phone, 'Hati')).toHaveAccessibleName('Retreat')
  await expectToFit(phone)
  await expectAccessible(phone)
})

test.describe(() => {
  test.use({ provokes: /404/, losesConnection: true })

  test('the door begins a new gauntlet when the server no longer has the old one', async ({ open, server }) => {
    const phone = await beginGauntlet(open)
    const old = phone.url()
    await phone.goto(server.url)
    await server.kill()
    await server.start({ DATA_DIR: test.info().outputPath('empty') })
    await button(phone, 'The gauntlet').tap()
    await expect(heading(phone, 'Gnag the goblin')).toBeVisible()
    expect(phone.url()).not.toBe(old)
  })
})
