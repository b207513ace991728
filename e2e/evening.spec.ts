import {
  button,
  choiceOf,
  choose,
  giveOrders,
  heading,
  inDialog,
  linkOf,
  logOf,
  startBattle,
  subFight,
  takeSeat,
  toward,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, TELEVISION, test } from './support/test'

test.use({ losesConnection: true })

/** The first legal choice for each thing that the GM is asked, until every sub-fight has finished this round. */
async function finishRound(gm, round) {
  const unfinished = gm.getByRole('article').filter({ has: heading(gm, `Round ${round}`) })
  const step = async () => {
    const choice = unfinished.locator('[data-has-keys] button:not([aria-label="Same again"], [aria-haspopup])').first()
    if (await choice.isVisible()) await choice.click({ timeout: 2000 }).catch(() => 'it was answered meanwhile')
    return unfinished.count()
  }
  await expect.poll(step, { timeout: 60_000, intervals: [200] }).toBe(0)
}

/** An exchange that was undone is struck out, and so is each line that it opens to. */
async function expectStruckOut(gm, text) {
  const entry = logOf(gm).locator('details', { has: gm.locator('del', { hasText: text }) })
  await entry.locator('summary del').click()
  await expect(entry.locator('.why del', { hasText: text })).toBeVisible()
}

test('an evening: four against four, real dice, late arrivals, a mis-tap, and a week’s break in mid-round', async ({
  open,
  server,
}) => {
  const gm = await startBattle(open)
  const arve = await takeSeat(open, gm, 'Arve')
  const bjorn = await takeSeat(open, gm, 'Björn')
  const spectator = await open(TELEVISION, await linkOf(gm, 'Spectator link'))
  await giveOrders(arve, 'Always attack', 'Always defend')
  await withFighter(gm, 'Dyvel', (menu) => choose(menu, 'radio', 'Real dice'))
  await expect(arve.getByRole('region', { name: 'Erik' })).toContainText('about 5 fifths')

  await test.step('round 1: two phones, a spoken card, and real dice', async () => {
    for (const phone of [arve, bjorn]) await button(phone, 'Advance').tap()
    await button(choiceOf(gm, 'Canut'), 'Advance').click()
    await button(choiceOf(gm, 'Canut'), 'Pass').click()
    await button(choiceOf(gm, 'Dyvel'), 'Hold').click()
    await expect(choiceOf(gm, 'Dyvel')).toContainText('Footwork against Hervar: roll d20. You need 8 or under.')
    await typeFaces(gm, 'Dyvel', 21)
    await expect(choiceOf(gm, 'Dyvel')).toContainText('21 cannot come up on d20.')
    await typeFaces(gm, 'Dyvel', 4)
    await expect(logOf(gm).getByText('real dice')).toBeVisible()
    await finishRound(gm, 1)
  })

  await test.step('a troll and an archer arrive', async () => {
    for (const screen of [arve, spectator]) await expect(screen.getByText(/Cave troll|Archer/)).toHaveCount(0)
    await button(gm, 'Bring in Cave troll').click()
    await button(gm, 'Join Erik against Arve').click()
    await button(gm, 'Bring in Archer').click()
    await expect(toward(arve, 'Cave troll')).toBeVisible()
  })

  await test.step('Björn mis-taps, and the GM undoes it', async () => {
    await button(bjorn, 'Retreat').tap()
    await expect(logOf(gm)).toContainText('Björn plays Retreat')
    await button(bjorn, 'Oops').tap()
    await button(gm.getByRole('region', { name: 'Waiting for you' }), 'Undo').click()
    await expectStruckOut(gm, 'Björn plays Retreat')
    await expect(heading(bjorn, 'Round 2')).toBeVisible()

    await inDialog(button(bjorn, 'Menu'), (menu) => choose(menu, 'radio', 'Real, next roll only'))
    await button(bjorn, 'Advance').tap()
    await button(bjorn, 'Attack').tap()
    await expect(bjorn.getByText('Attack against Fredgar: roll d20. You need 13 or under.')).toBeVisible()
  })

  await test.step('midnight, and a week later', async () => {
    await button(choiceOf(gm, 'Canut'), 'Hold').click()
    await button(toward(arve, 'Erik'), 'Advance').tap()
    await expect(button(toward(arve, 'Cave troll'), 'Advance')).toBeDisabled()
    await expect(logOf(gm)).toContainText('Canut plays Hold')
    const bars = () =>
      subFight(gm, 'Arve · Erik, Cave troll')
        .getByRole('textbox')
        .evaluateAll((all) => all.map(({ value }) => value))
    const atMidnight = await bars()

    await server.kill()
    await server.start()
    for (const screen of [gm, arve, bjorn, spectator]) await screen.reload()
    await expect.poll(bars).toEqual(atMidnight)
    await expectStruckOut(gm, 'Björn plays Retreat')
  })

  await test.step('the round goes on from where it stood', async () => {
    await button(bjorn, '20').tap()
    await expect(bjorn.getByText('Björn’s attack goes wide.').first()).toBeVisible()
    await button(toward(arve, 'Erik'), 'Advance').tap()
    await button(toward(arve, 'Cave troll'), 'Hold').tap()
    await finishRound(gm, 2)
    await expect(logOf(gm)).toContainText('Archer’s shot')
    await expect(spectator.getByRole('button', { name: 'Björn · Fredgar, round 3' })).toBeVisible()
  })
})
