import { playToTheEnd } from './support/duel'
import {
  button,
  choose,
  giveOrders,
  heading,
  linkOf,
  sampleDuel,
  setNumber,
  startSample,
  takeSeat,
  withFighter,
} from './support/table'
import { expect, TELEVISION, test } from './support/test'

const faceDown = (page) => page.locator('.played-card[data-lies=down]')
const faceUp = (page) => page.locator('.played-card .card')

/** A duel is as long as its dice make it, so both are left a wound or two from falling. */
async function weaken(gm) {
  for (const name of ['Arve', 'Erik']) {
    await setNumber(gm, `${name}’s Guard`, 0)
    await setNumber(gm, `${name}’s body points`, 5)
  }
}

test('two phones play a duel to the last blow before a GM and a spectator, in two taps a round @quick', async ({
  open,
}) => {
  const { gm, arve, erik } = await sampleDuel(open)
  const spectator = await open(TELEVISION, await linkOf(gm, 'Spectator link'))
  const screens = [gm, arve, erik, spectator]
  for (const screen of screens) await expect(heading(screen, 'Round 1')).toBeVisible()
  for (const screen of screens) await screen.emulateMedia({ reducedMotion: 'no-preference' })

  await button(arve, 'Retreat').tap()
  await button(arve, 'Advance').tap()
  for (const screen of screens) await expect(faceDown(screen)).toHaveCount(1)
  await expect(erik.getByText('Arve has played. Your card.')).toBeVisible()

  await button(erik, 'Advance').tap()
  for (const screen of screens) {
    await expect(faceUp(screen)).toHaveText(['Advance', 'Advance'])
    await expect(screen.getByText('Erik reaches with the spear and Arve is too far.').first()).toBeVisible()
  }
  await button(erik, 'Pass').tap()
  await expect(heading(arve, 'Round 2')).toBeVisible()

  // Four animated screens are slow on a machine with no graphics card.
  for (const screen of screens) await screen.emulateMedia({ reducedMotion: 'reduce' })
  await weaken(gm)
  const mostTaps = await playToTheEnd([
    { phone: arve, card: 'Advance' },
    { phone: erik, card: 'Advance' },
  ])
  expect(mostTaps).toBe(2)
  const verdict = await gm.getByRole('heading', { name: /wins$/ }).textContent()
  for (const screen of screens) await expect(screen.getByText(verdict, { exact: true })).toBeVisible()

  await button(gm, 'Rematch').click()
  for (const screen of screens) await expect(heading(screen, 'Round 1')).toBeVisible()
  await expect(arve.getByRole('region', { name: 'Arve' })).toContainText('28/28')
})

test('a player on a keyboard stays among the choices from one to the next', async ({ open }) => {
  const { arve, erik } = await sampleDuel(open)
  await button(erik, 'Advance').press('Enter')
  await button(arve, 'Advance').tap()
  await expect(button(erik, 'Attack')).toBeFocused()
})

test('a shield’s cards are black, even when it is the only weapon left', async ({ open }) => {
  const gm = await startSample(open)
  const arve = await takeSeat(open, gm, 'Arve')
  await expect(arve.locator('.hand:not([data-off-hand])')).toBeVisible()
  await withFighter(gm, 'Arve', (dialog) => choose(dialog, 'checkbox', 'Dropped: Broadsword'))
  await expect(arve.locator('.hand[data-off-hand]')).toBeVisible()
})

test('with orders, a round is one tap', async ({ open }) => {
  const { gm, arve, erik } = await sampleDuel(open)
  for (const phone of [arve, erik]) await giveOrders(phone, 'Always attack', 'Always counter')
  await button(gm, 'Move them to Sword').click()
  await weaken(gm)

  const mostTaps = await playToTheEnd([
    { phone: arve, card: 'Hold' },
    { phone: erik, card: 'Hold' },
  ])
  expect(mostTaps).toBe(1)
})

test('the GM plays a fighter with no phone by keys, and a result opens to its sums, veiled for the enemy @quick', async ({
  open,
}) => {
  const gm = await startSample(open)
  const arve = await takeSeat(open, gm, 'Arve')
  await expect(gm.getByRole('group', { name: 'Arve’s choice' })).toBeHidden()
  await gm.keyboard.press('3')
  await button(arve, 'Advance').tap()
  await expect(button(gm, 'Attack')).toBeVisible()
  await gm.keyboard.press('1')

  await button(arve, 'Why?').tap()
  const log = arve.getByRole('dialog')
  await log.locator('summary', { hasText: /Erik’s attack|Erik hits Arve/ }).tap()
  await expect(log.getByText(/^Erik rolls \d+, needing \? or under \(Polearms \?\)/)).toBeVisible()
  await expect(log.getByText(/^Arve rolls \d+, needing 12 or under/)).toBeVisible()
  await expect(log.getByText('G7 Opposed rolls.')).toBeVisible()
})

test('a player who confirms their card plays it only on the second tap, and the weapon is remembered @quick', async ({
  open,
}) => {
  const { arve, erik } = await sampleDuel(open)
  await arve.getByRole('button', { name: /^Menu/ }).tap()
  await arve.getByRole('checkbox', { name: /^Confirm my card/ }).check()
  await button(arve, 'Close').tap()
  await arve.getByRole('radio', { name: 'Shield' }).check()

  await button(erik, 'Hold').tap()
  await button(arve, 'Retreat').tap()
  await button(arve, 'Hold').tap()
  await expect(arve.getByText('tap to confirm')).toBeVisible()
  await button(arve, 'Hold').tap()

  await expect(faceUp(erik)).toHaveText(['Hold', 'Hold'])
  await expect(heading(arve, 'Round 2')).toBeVisible()
  await expect(arve.getByRole('radio', { name: 'Shield' })).toBeChecked()
})
