import { button, heading, linkOf, logOf } from './support/table'
import { expect, LAPTOP, test } from './support/test'

const MOST_STOPS = 120

/** Tabs on to a control, which must show that it has the focus, and presses a key there. */
async function reach(control, key = 'Enter') {
  const { keyboard } = control.page()
  const target = await control.elementHandle()
  for (let stops = 0; !(await target.evaluate((node) => node === document.activeElement)); stops += 1) {
    expect(stops).toBeLessThan(MOST_STOPS)
    await keyboard.press('Tab')
  }
  await expect(control).not.toHaveCSS('outline-style', 'none')
  await keyboard.press(key)
}

test('a table is made, a round is played and undone, and the fight is ended, by keyboard alone @quick', async ({
  open,
}) => {
  const gm = await open(LAPTOP)
  await reach(button(gm, 'Make your own table'))
  await reach(button(gm, 'Create the table'))
  await reach(button(gm, 'Ready fighters'))
  for (const name of ['Arve', 'Erik']) await reach(button(gm, `Add ${name}`))
  await gm.keyboard.press('Escape')
  await expect(button(gm, 'Ready fighters')).toBeFocused()
  await expect(button(gm, 'Start the fight')).toBeEnabled()
  await reach(button(gm, 'Start the fight'))

  const player = await open(LAPTOP, await linkOf(gm, 'Player link'))
  await reach(button(player, 'Arve'))
  await reach(button(player, 'Hold'), 'Space')
  await expect(gm.getByText('Arve has played.')).toBeVisible()
  await gm.keyboard.press('2')
  await expect(heading(player, 'Round 2')).toBeVisible()
  await reach(button(player, 'Why?'))
  await expect(heading(player, 'Log')).toBeFocused()
  await reach(player.getByRole('dialog').locator('summary').first())
  await expect(player.locator('.rule').first()).toBeVisible()

  await reach(gm.getByRole('button', { name: /^Undo/ }))
  await expect(logOf(gm)).toContainText('The latest step is undone')
  await reach(button(gm, 'End the fight'))
  await reach(button(gm.getByRole('dialog'), 'End the fight'))
  await expect(button(gm, 'Start the fight')).toBeVisible()
})
