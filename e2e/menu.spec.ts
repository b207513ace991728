import { button, fromMenu, heading, startSample, startSampleOf } from './support/table'
import { expect, PHONE, test } from './support/test'
import { inspect } from './support/tour'

const itemOf = (gm, name) => gm.getByRole('menuitem', { name, exact: true })

test('the dashboard’s menu is worked by keyboard, and no key reaches the fight behind it @quick', async ({ open }) => {
  const gm = await startSample(open)
  await expect(gm.getByRole('banner').getByRole('button')).toHaveText([
    'Pause',
    'Settings',
    'End the fight',
    '',
    'Menu',
  ])
  await button(gm, 'Menu').press('Enter')
  await expect(itemOf(gm, 'Library')).toBeFocused()
  await inspect(gm, 'laptop menu')
  for (const key of ['p', 'ArrowUp']) await gm.keyboard.press(key)
  await expect(itemOf(gm, 'Table')).toBeFocused()
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await gm.keyboard.press(key)
  await expect(gm.getByRole('dialog', { name: 'Lab' })).toBeVisible()
  await expect(gm.getByRole('menu')).toBeHidden()
  await gm.keyboard.press('Escape')
  await expect(button(gm, 'Menu')).toBeFocused()
  await expect(button(gm, 'Pause')).toBeVisible()
})

test('Escape, Back and a click outside close the menu, and a double click leaves it open', async ({ open }) => {
  const gm = await startSample(open)
  await gm.setViewportSize(PHONE.viewport)
  await button(gm, 'Menu').dblclick()
  await expect(gm.getByRole('menu')).toBeVisible()
  await inspect(gm, 'phone menu')
  for (const close of [() => gm.keyboard.press('Escape'), () => gm.goBack(), () => gm.mouse.click(20, 600)]) {
    await close()
    await expect(gm.getByRole('menu')).toBeHidden()
    await expect(button(gm, 'Menu')).toBeFocused()
    await button(gm, 'Menu').click()
  }
  await gm.keyboard.press('Escape')

  const players = await fromMenu(gm, 'Players')
  await expect(players).toBeVisible()
  await gm.goBack()
  await expect(players).toBeHidden()
  await expect(heading(gm, 'Round 1')).toBeVisible()
})

test('every system has packs in the menu, and one that has gear has an armoury', async ({ open }) => {
  const gard = await startSample(open)
  const veus = await startSampleOf(open, 'VEUS')
  for (const [gm, titles] of [
    [gard, ['Armoury', 'Export a pack']],
    [veus, ['Import a pack']],
  ]) {
    for (const title of titles) {
      await expect(await fromMenu(gm, title)).toHaveAccessibleName(title)
      await gm.keyboard.press('Escape')
      await expect(button(gm, 'Menu')).toBeFocused()
    }
  }
  await button(veus, 'Menu').click()
  await expect(itemOf(veus, 'Export a pack')).toBeVisible()
  await expect(itemOf(veus, 'Armoury')).toBeHidden()
})
