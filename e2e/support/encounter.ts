import { button } from './table'
import { expect } from './test'

export const verdictOf = (gm) => gm.locator('.start-bar').getByRole('button', { name: /^Lab/ })
export const howMany = (gm, name) => gm.getByRole('combobox', { name: `How many of ${name}`, exact: true })

/**
 * From a library that holds only the party: six goblins and a troll surprise it on a bridge, and break at half.
 * Gives the clicks that this took. A list takes two, one to open it and one to pick.
 */
export async function prepareAmbush(gm, name = 'Ambush on the bridge') {
  let clicks = 0
  async function click(target) {
    clicks += 1
    await target.click()
  }
  const option = (group, title) =>
    gm.getByRole('group', { name: group, exact: true }).getByRole('radio', { name: title })

  for (const title of ['Ready fighters', 'Add Goblin', 'Add Cave troll', 'Close']) await click(button(gm, title))
  clicks += 2
  await howMany(gm, 'Goblin').selectOption('× 6')
  await click(option('The place', 'Bridge'))
  await click(option('Taken by surprise', 'The heroes'))
  await click(option('The enemies break', 'At half'))
  await click(button(gm, 'Save for later'))
  await expect(gm.getByRole('textbox', { name: 'The encounter’s name' })).toBeFocused()
  await gm.keyboard.type(name)
  await click(button(gm, 'Save'))
  await expect(button(gm, `Start ${name}`)).toBeVisible()
  return clicks
}
