import { letEnemiesPlay, seatedDuel, tapToTheEnd } from './support/melee'
import {
  button,
  choiceOf,
  choose,
  confirm,
  heading,
  inDialog,
  logOf,
  setNumber,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, test } from './support/test'

const laneOf = (page, name) =>
  page
    .getByRole('list', { name: 'Coming blows' })
    .getByRole('listitem')
    .filter({ hasText: new RegExp(`^${name}`) })

/** The sample duel, whose clock waits for the raider's real dice before the first blow. */
async function duelWithRealDice(open) {
  const table = await seatedDuel(open, 'HackMaster', 'Torgeir')
  await expect(heading(table.phone, 'Paused')).toBeVisible()
  await expect(table.phone.locator('.turn [role=status]')).toBeEmpty()
  await withFighter(table.gm, 'Raider', (dialog) => choose(dialog, 'radio', 'Real dice'))
  await button(table.phone, 'Resume').tap()
  await expect(button(table.phone, 'Stop the clock')).toBeVisible()
  return table
}

test('a phone stops the clock to change weapon, and the fight runs to its end before a GM and a spectator', async ({
  open,
}) => {
  const table = await duelWithRealDice(open)
  const { gm, phone, spectator } = table
  await expect(laneOf(spectator, 'Raider')).toContainText('strikes at Torgeir in second 1')
  await expect(laneOf(spectator, 'Torgeir')).toContainText('strikes at Raider in second 2')

  await button(phone, 'Stop the clock').tap()
  await expect(spectator.getByText('Waiting for Torgeir.')).toBeVisible()
  await phone.getByRole('combobox', { name: 'Weapon' }).selectOption('Hand axe')
  await button(phone, 'Fight on').tap()
  await expect(logOf(gm)).toContainText('Torgeir changes weapon (Hand axe).')

  // The raider is kept busy, or the dice might fell Torgeir before he has struck at all.
  await withFighter(gm, 'Raider', async (dialog) => {
    await setNumber(dialog, 'Busy for seconds', 12)
    await button(dialog, 'Make busy').click()
    await choose(dialog, 'radio', 'The table rolls')
  })
  await letEnemiesPlay(gm)
  await expect(logOf(gm)).toContainText('Torgeir (Hand axe) strikes at Raider with')
  await tapToTheEnd(table, /^Fight on$/)
  await expect(logOf(gm)).not.toContainText(/Torgeir \((?!Hand axe)[^)]+\) strikes/)
})

test('a penetrating die chains on every screen, and its wound heals between fights @quick', async ({ open }) => {
  const { gm, phone, spectator } = await duelWithRealDice(open)
  await inDialog(button(phone, 'Menu'), (dialog) => choose(dialog, 'radio', 'Real dice'))
  await typeFaces(gm, 'Raider', '20 6 3')
  await button(phone, '2').tap()
  await typeFaces(gm, 'Raider', '3 2 1 2 2')
  const attackOn = (screen) => screen.locator('.roll', { hasText: 'Raider attacks' })
  for (const screen of [gm, phone, spectator]) {
    await expect(attackOn(screen).locator('.tumbling')).toHaveText(['20', '6', '3'])
    await expect(attackOn(screen)).toContainText('Body')
  }
  await expect(logOf(gm)).toContainText('A natural 20, for the GM to rule on.')
  // The raider is veiled, so only the GM sees the totals.
  await expect(attackOn(gm)).toContainText('= 29')
  await expect(attackOn(spectator)).not.toContainText('=')

  // The pad for Torgeir's own attack is up, and he can still stop the clock.
  await button(phone, 'Stop the clock').tap()
  await button(phone, 'Break off').tap()
  await expect(spectator.getByRole('region', { name: 'Torgeir' })).toContainText('broken off')
  await setNumber(gm, 'Raider: Hit points', 0)
  await expect(phone.getByRole('list', { name: 'Wounds' })).toHaveText('A wound of 8 heals in 36 days')

  await confirm(gm, 'End the fight')
  await expect(gm.locator('.shelf').getByText('HP 20/28 · Wounds: 8 (36 days)')).toBeVisible()
  await setNumber(gm, 'Days of rest', 9)
  await confirm(gm, 'Let 9 days pass')
  await expect(gm.locator('.shelf').getByText('HP 21/28 · Wounds: 7 (27 days)')).toBeVisible()
})

test('the clock runs to a second that a player has picked, and the GM gives an action its seconds', async ({
  open,
}) => {
  const { gm, phone, spectator } = await duelWithRealDice(open)
  await phone.getByRole('combobox', { name: 'Stop in a coming second' }).selectOption('6')
  await withFighter(gm, 'Torgeir', async (dialog) => {
    await setNumber(dialog, 'Busy for seconds', 7)
    await dialog.getByRole('textbox', { name: 'Doing what' }).fill('Bars the door')
    await button(dialog, 'Make busy').click()
  })
  await expect(spectator.getByRole('region', { name: 'Torgeir' })).toContainText('Bars the door until 7')
  await expect(laneOf(spectator, 'Torgeir')).toContainText('in second 9, stops the clock in second 6')

  await withFighter(gm, 'Raider', (dialog) => choose(dialog, 'radio', 'The table rolls'))
  await expect(heading(phone, 'Second 6')).toBeVisible()
  await gm.getByRole('combobox', { name: 'Stop the clock for' }).selectOption({ label: 'Raider' })
  await button(phone, 'Fight on').tap()
  await inDialog(button(gm, 'Settings'), (dialog) => choose(dialog, 'radio', '4 s'))
  await button(choiceOf(gm, 'Raider'), 'Fight on').click()
  // No blow falls in second 8, so only the running hand can show it.
  await spectator.waitForFunction(() => document.querySelector('.clock-hand').textContent === '8')
  await expect(heading(spectator, 'Second 9')).toBeVisible()
})
