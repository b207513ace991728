import { button, confirm, fromMenu, heading, linkOf, setNumber, startSample, takeSeat } from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const MARKUP = '<img src=x> {{name}} $t(round)'

async function addFighter(gm, opener, name) {
  await button(gm, opener).click()
  await gm.getByRole('textbox', { name: 'Name', exact: true }).fill(name)
  await button(gm, 'Save').click()
  await expect(gm.getByRole('dialog')).toBeHidden()
}

test('G5, P14: a GM’s own fighters keep their names as typed, and their wounds until days pass', async ({ open }) => {
  const gm = await open(LAPTOP)
  await button(gm, 'Make your own table').click()
  await gm.getByLabel('Table name').fill('The ford')
  await button(gm, 'Create the table').click()
  await addFighter(gm, 'Add a hero', 'Åsa Ærø-Sjöström')
  await addFighter(gm, 'Add an enemy', MARKUP)

  const phone = await takeSeat(open, gm, 'Åsa Ærø-Sjöström')
  await expect(heading(phone, 'You play Åsa Ærø-Sjöström')).toBeVisible()
  await button(gm, 'Start the fight').click()
  await button(phone, 'Hold').tap()
  await expect(phone.getByText(`Waiting for ${MARKUP}.`)).toBeVisible()

  await setNumber(gm, 'Åsa Ærø-Sjöström’s body points', 20)
  await expect(phone.getByText('20/27')).toBeVisible()
  await button(gm, 'End the fight').click()
  await button(gm.getByRole('dialog'), 'End the fight').click()
  await expect(gm.locator('.shelf').getByText('Body 20/27')).toBeVisible()

  await setNumber(gm, 'Days of rest', 3)
  await button(gm, 'Let 3 days pass').click()
  await button(gm.getByRole('dialog'), 'Let 3 days pass').click()
  await expect(gm.locator('.shelf').getByText('Body 23/27')).toBeVisible()
})

test('the GM deletes a table, which sends its phones away and leaves the home page', async ({ open }) => {
  const gm = await startSample(open)
  const phone = await open(PHONE, await linkOf(gm, 'Player link'))
  await expect(button(phone, 'Arve')).toBeVisible()
  await fromMenu(gm, 'Table')
  await confirm(gm, 'Delete the table')
  await expect(phone.getByText('No table has that code.')).toBeVisible()
  await expect(heading(gm, 'Holmgang')).toBeVisible()
  await expect(heading(gm, 'Your tables')).toBeHidden()
})
