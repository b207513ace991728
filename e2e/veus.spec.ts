import { letEnemiesPlay, seatedDuel, tapToTheEnd } from './support/melee'
import {
  addReady,
  button,
  choiceOf,
  choose,
  logOf,
  makeTable,
  setNumber,
  takeSeat,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, SMALLEST_PHONE, test } from './support/test'

const SYSTEM = 'VEUS'

async function ownTable(open, ...names) {
  const gm = await makeTable(open)
  await choose(gm, 'radio', SYSTEM)
  await addReady(gm, ...names)
  return gm
}

test('a phone aims at the body diagram, and plays a fight to its end before a GM and a spectator @quick', async ({
  open,
}) => {
  const table = await seatedDuel(open, SYSTEM, 'Mira')
  const { gm, phone, spectator } = table
  // One hit cannot put Mira out, so she has her turn whoever is first.
  await letEnemiesPlay(gm)
  const sums = phone.locator('.od-sums')
  await expect(sums).toContainText('their D ? − your O 20 = ?need 75')

  const head = button(phone, 'Head, about 5 fifths')
  await head.tap()
  await expect(head).toHaveAttribute('aria-pressed', 'true')
  await expect(sums).toContainText('need 55')
  const targets = await phone.locator('.choices').locator('button, select').all()
  for (const target of targets) {
    await expect(target).toBeInViewport({ ratio: 1 })
    const { width, height } = await target.boundingBox()
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44)
  }
  await phone.setViewportSize(SMALLEST_PHONE.viewport)
  for (const target of targets) await expect(target).toBeInViewport({ ratio: 1 })

  await button(phone, 'Quick').tap()
  await expect(logOf(gm)).toContainText(/Mira aims a quick blow at the head of Raider, and rolls \d+ against 55/)
  await expect(spectator.getByText('Long range', { exact: true })).toBeVisible()
  await withFighter(gm, 'Raider', async (dialog) => {
    for (const part of ['Chest', 'Stomach']) await setNumber(dialog, part, 15)
  })
  await tapToTheEnd(table, /^Powerful$/)
})

test('secret cards close the range, and the GM strikes and calls for a stun by keys', async ({ open }) => {
  const gm = await ownTable(open, 'Mira', 'Raider')
  await choose(gm, 'radio', 'Secret cards')
  await button(gm, 'Start the fight').click()
  for (const name of ['Mira', 'Raider']) await withFighter(gm, name, (dialog) => choose(dialog, 'radio', 'Real dice'))
  const phone = await takeSeat(open, gm, 'Mira')
  const roll = async (title, face) => {
    await expect(phone.locator('.choices')).toContainText(title)
    await phone.getByRole('textbox', { name: 'Faces' }).fill(String(face))
    await button(phone, 'Enter').tap()
  }

  await button(phone, 'Hold').tap()
  await expect(gm.locator('.played-card[data-lies=down]')).toHaveCount(1)
  await expect(logOf(gm)).not.toContainText('Hold')
  await gm.keyboard.press('3')
  await expect(phone.locator('.range')).toHaveText('Short range')
  await button(phone, '2').tap()
  await typeFaces(gm, 'Raider', 9)

  const choice = choiceOf(gm, 'Raider')
  await expect(choice).toContainText('their D 10 − your O 5 = 5 harder')
  for (const key of ['b', 'b', 'b']) await gm.keyboard.press(key)
  await expect(button(choice, 'Stomach, 60 of 60')).toHaveAttribute('aria-pressed', 'true')
  await gm.keyboard.press('2')
  await typeFaces(gm, 'Raider', 35)
  await roll('Defence', 76)
  await typeFaces(gm, 'Raider', '1 2 3')
  await expect(logOf(gm)).toContainText('It strikes Mira in the stomach. 8 points of damage.')

  await gm.keyboard.press('x')
  await roll('Toughness', 61)
  await expect(logOf(gm)).toContainText('Mira is stunned, and loses this attack.')
  await expect(button(phone, 'Retreat')).toBeVisible()
  await gm.keyboard.press('r')
  await expect(phone.locator('.range')).toHaveText('Long range')
})

test('the GM edits a body and its tables, sets the range, and makes a roll harder', async ({ open }) => {
  const gm = await ownTable(open, 'Juno')
  await button(gm, 'Add an enemy').click()
  await gm.getByRole('textbox', { name: 'Name', exact: true }).fill('Drone')
  await setNumber(gm, 'Head: Points', 12)
  await setNumber(gm, 'Head: High', 30)
  await button(gm, 'Save').click()
  await expect(gm.getByText('The faces of each table must add up to 100.')).toBeVisible()
  await setNumber(gm, 'Chest: High', 30)
  await button(gm, 'Save').click()
  await choose(gm, 'radio', 'Short range')
  await button(gm, 'Start the fight').click()

  await expect(button(gm, 'Juno–Drone: short')).toBeVisible()
  await withFighter(gm, 'Drone', async (dialog) => {
    await expect(dialog.getByRole('textbox', { name: 'Head', exact: true })).toHaveValue('12')
    await button(dialog, 'Add the modifier').click()
  })
  await expect(logOf(gm)).toContainText('The GM makes it 10 harder on every roll for Drone.')
})
