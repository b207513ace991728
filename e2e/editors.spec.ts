import { button, choose, field, makeTable, startSample } from './support/table'
import { expect, test } from './support/test'

const weapon = (editor, number) => editor.getByRole('group', { name: `Weapon ${number}` })

async function newHero(open, system) {
  const gm = await makeTable(open)
  if (system) await choose(gm, 'radio', system)
  await button(gm, 'Add a hero').click()
  const editor = gm.getByRole('dialog')
  await field(editor, 'Name').first().fill('Runa')
  return editor
}

async function saves(editor) {
  await button(editor, 'Save').click()
  await expect(editor.page().getByRole('checkbox', { name: /^Runa/ })).toBeVisible()
}

test('H3 the last weapon is cleared and not removed, since a sheet needs one', async ({ open }) => {
  const editor = await newHero(open, 'HackMaster')
  await weapon(editor, 1)
    .getByRole('button', { name: /^Remove/ })
    .click()
  await field(weapon(editor, 1), 'Weapon').fill('Fist')
  await saves(editor)
})

test('V9 damage that is too many dice with the unarmed damage says so beside the field', async ({ open }) => {
  const editor = await newHero(open, 'VEUS')
  await field(editor, 'Unarmed damage').fill('60d4')
  await field(weapon(editor, 1), 'Damage').fill('60d6')
  await choose(weapon(editor, 1), 'checkbox', 'Adds to unarmed damage')
  await expect(weapon(editor, 1)).toContainText('that is too many dice')
  await field(editor, 'Unarmed damage').fill('1d4')
  await saves(editor)
})

test('G30 a thrown weapon may share its name with one in hand', async ({ open }) => {
  const editor = await newHero(open)
  await editor.getByRole('combobox', { name: 'Add a weapon' }).selectOption({ label: 'Dagger' })
  await weapon(editor, 2).getByRole('textbox').first().fill('Broadsword')
  await expect(weapon(editor, 2).getByRole('alert')).toBeVisible()
  await weapon(editor, 2).getByRole('combobox', { name: 'Length' }).selectOption('ranged')
  await saves(editor)
})

test('in a fight, the editor offers neither the name nor the side', async ({ open }) => {
  const gm = await startSample(open)
  await button(gm.getByRole('complementary', { name: 'Roster' }), 'Arve').click()
  await button(gm, 'Edit the sheet').click()
  const editor = gm.getByRole('dialog', { name: 'Edit Arve' })
  await expect(button(editor, 'Save')).toBeVisible()
  await expect(editor.getByRole('textbox', { name: 'Name', exact: true })).toHaveCount(0)
  await expect(editor.getByRole('radio', { name: 'Enemies' })).toHaveCount(0)
})

test('G42: an ability is added from a sample, and a fault in a folded part opens it @quick', async ({ open }) => {
  const editor = await newHero(open)
  await editor.getByRole('combobox', { name: 'Add an ability' }).selectOption({ label: 'Fireball' })
  const ability = editor.getByRole('group', { name: 'Ability 1' })
  const fold = ability.locator('summary')
  await expect(fold).toContainText('3d6 damage to all enemies')
  await fold.click()
  await field(ability, 'Spent').fill('1')
  await field(ability, 'How much').fill('3d')
  await fold.click()
  await expect(field(ability, 'How much')).toBeHidden()
  await button(editor, 'Save').click()
  await expect(field(ability, 'How much')).toBeFocused()
  await field(ability, 'How much').fill('2d6+1d4')

  await editor.getByText('Size, body and nerve').click()
  await choose(editor, 'checkbox', 'Fearless')
  await saves(editor)
  await expect(editor.page().getByRole('checkbox', { name: /^Runa.*Fireball 2\/3/ })).toBeVisible()
  await button(editor.page(), 'Edit Runa').click()
  await expect(editor.locator('summary').filter({ hasText: 'Size' })).toContainText('Fearless')
})
