import { readFileSync } from 'node:fs'
import {
  addReady,
  button,
  choose,
  fromMenu,
  heading,
  inDialog,
  linkOf,
  logOf,
  makeTable,
  sampleDuel,
  setNumber,
  showSwitches,
  subFight,
  takeSeat,
  withFighter,
} from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const cells = (...rows) => rows.map((row) => row.join('\t')).join('\n')
const HEADERS = ['Namn', 'Sida', 'SMI', 'INT', 'KP', 'Vapen']

async function downloadBy(page, opener) {
  const [download] = await Promise.all([page.waitForEvent('download'), opener.click()])
  return download.path()
}

test('P14: pasted cells are previewed, refused whole for one bad cell, and come back from an export', async ({
  open,
}) => {
  const gm = await makeTable(open)
  await button(gm, 'Import a roster').click()
  const paste = (agility) =>
    gm
      .getByLabel(/paste cells/)
      .fill(cells(HEADERS, ['=1+1', 'Hjältar', 12, 10, 28, 'Spjut'], ['Åsa', 'Fiender', agility, 9, 23, 'Dolk']))
  await paste('many')
  await expect(gm.getByRole('alert')).toContainText('Row 3, column "SMI"')
  await expect(gm.getByRole('button', { name: /^Import \d/ })).toHaveCount(0)
  await paste(15)
  await expect(gm.getByRole('list', { name: 'Preview' })).toContainText('Åsa')
  await button(gm, 'Import 2 fighters').click()

  const exported = await downloadBy(gm, button(gm, 'Export CSV'))
  expect(readFileSync(exported, 'utf8')).not.toMatch(/^"?=/m)
  const other = await makeTable(open)
  await button(other, 'Import a roster').click()
  await other.getByLabel('Choose a file').setInputFiles(exported)
  await button(other, 'Import 2 fighters').click()
  await expect(other.getByRole('checkbox', { name: /^=1\+1 Spear · Guard 27/ })).toBeVisible()
})

test('a table exported in mid-round opens as a new one, with its log and without its sealed card @quick', async ({
  open,
}) => {
  const { gm, arve, erik } = await sampleDuel(open)
  for (const phone of [arve, erik]) await button(phone, 'Hold').tap()
  await expect(heading(arve, 'Round 2')).toBeVisible()
  await setNumber(gm, 'Erik’s body points', 11)
  await withFighter(gm, 'Erik', (menu) => menu.getByLabel(/^Your notes/).fill('Owes Arve money'))
  await button(arve, 'Retreat').tap()
  await expect(erik.getByText('Arve has played.')).toBeVisible()
  await fromMenu(gm, 'Table')
  const archive = await downloadBy(gm, button(gm, 'Export the table'))

  const heir = await open(LAPTOP)
  await heir.getByLabel('Import a table').setInputFiles(archive)
  await expect(heading(heir, 'Round 2')).toBeVisible()
  await expect(heir.getByRole('textbox', { name: 'Erik’s body points' })).toHaveValue('11')
  await expect(logOf(heir)).toContainText('Both hold their ground.')
  await expect(heir.locator('.played-card[data-lies=down]')).toHaveCount(0)
  await withFighter(heir, 'Erik', (menu) => expect(menu.getByLabel(/^Your notes/)).toHaveValue('Owes Arve money'))
})

test('a prepared encounter starts as it was paired, and a player brings a fighter of their own to it', async ({
  open,
}) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Arve', 'Lindworm', 'Wolf')
  await button(gm, 'Reserve Wolf').click()
  await gm.getByLabel('Starting distance').selectOption('from Bite')
  await button(gm, 'Save for later').click()
  await gm.getByLabel('The encounter’s name').fill('The barrow')
  await button(gm, 'Save').click()
  await expect(button(gm, 'Start The barrow')).toBeVisible()
  await gm.reload()
  await button(gm, 'Start The barrow').click()
  await expect(subFight(gm, 'Arve · Lindworm').locator('[aria-current]')).toContainText('Bite')
  await expect(button(gm, 'Bring in Wolf')).toBeVisible()

  const phone = await open(PHONE, await linkOf(gm, 'Player link'))
  await button(phone, 'Make or bring your own fighter').tap()
  await phone.getByRole('textbox', { name: 'Name', exact: true }).fill('Signy')
  await phone.getByText('Combat levels', { exact: true }).tap()
  await phone.getByLabel('Add a combat level').selectOption('Sköldmur')
  await expect(phone.getByText('+1 Guard', { exact: true })).toBeVisible()
  await button(phone, 'Save').tap()
  await button(gm, 'Admit').click()
  await button(gm, 'Bring in Signy').click()

  await button(phone, 'Take someone on').tap()
  await button(phone, 'Join Arve against Lindworm').tap()
  await button(gm, 'Allow').click()
  await expect(phone.getByRole('region', { name: 'Signy' })).toContainText('31/31')
  await expect(button(phone, 'Advance')).toBeVisible()
})

test('G22, G34–G36: body parts, two-valued gear and precision, switched on in mid-fight and played on a phone', async ({
  open,
}) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Dyvel', 'Goblin')
  await button(gm, 'Edit Dyvel').click()
  await gm.getByText('Combat levels', { exact: true }).click()
  await gm.getByLabel('Add a combat level').selectOption('Precisionsattack')
  const dagger = gm.getByRole('group', { name: 'Weapon 2' })
  await dagger.getByText('Price and body damage').click()
  await dagger.getByRole('checkbox', { name: /^Other dice against the body/ }).check()
  await dagger.getByRole('textbox', { name: 'Body damage' }).fill('2d6')
  await button(gm, 'Save').click()
  await button(gm, 'Start the fight').click()
  await inDialog(button(gm, 'Settings'), async (settings) => {
    await showSwitches(settings)
    await choose(settings, 'radio', 'Two values')
    await choose(settings.getByRole('group', { name: 'Body parts' }), 'radio', 'On')
  })

  const dyvel = await takeSeat(open, gm, 'Dyvel')
  await inDialog(button(dyvel, 'Menu'), (menu) => choose(menu, 'radio', 'Real dice'))
  await button(gm, 'Hold').click()
  await dyvel.getByRole('radio', { name: 'Dagger (thrown)' }).check()
  await button(dyvel, 'Hold').tap()
  await dyvel.getByLabel('Precision').selectOption('Precision 3')
  await button(dyvel, 'Attack').tap()
  await expect(dyvel.getByText('You need 10 or under.')).toBeVisible()
  await button(dyvel, '1').tap()
  await expect(dyvel.getByText('Damage: roll 2d6.')).toBeVisible()
  for (const face of ['4', '5']) await button(dyvel, face).tap()
  await expect(dyvel.getByText('Where it hits: roll d20.')).toBeVisible()
  await button(dyvel, '5').tap()
  await button(dyvel, 'Head').tap()
  await expect(heading(dyvel, 'Dyvel wins')).toBeVisible()
})

test('a Gard sheet warns of twin weapons, and offers its wounds only between fights', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Dyvel', 'Goblin')
  const wounds = gm.getByRole('textbox', { name: 'Wounds', exact: true })
  const weapon = (number) =>
    gm
      .getByRole('group', { name: `Weapon ${number}` })
      .getByRole('textbox')
      .first()

  await button(gm, 'Edit Dyvel').click()
  await expect(wounds).toBeVisible()
  await gm.getByRole('group', { name: 'Weapon 2' }).getByLabel('Length').selectOption('dagger')
  await weapon(1).fill('Bite')
  await weapon(2).fill('Bite ')
  await expect(gm.getByText('Give each weapon its own name.')).toBeVisible()
  await weapon(2).fill('Bark')
  await button(gm, 'Save').click()

  await button(gm, 'Start the fight').click()
  await button(gm.getByRole('complementary', { name: 'Roster' }), 'Dyvel').click()
  await gm.getByRole('dialog').getByRole('button', { name: /^Edit/ }).click()
  await expect(weapon(2)).toHaveValue('Bark')
  await expect(wounds).toBeHidden()
})
