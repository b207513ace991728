import { howMany, prepareAmbush, verdictOf } from './support/encounter'
import {
  addReady,
  button,
  choose,
  confirm,
  inDialog,
  makeTable,
  setNumber,
  showSwitches,
  startSample,
  startSampleOf,
} from './support/table'
import { expect, test } from './support/test'
import { inspect } from './support/tour'

const PARTY = ['Arve', 'Björn', 'Canut', 'Dyvel']
const GOBLINS = [1, 2, 3, 4, 5, 6].map((number) => `Goblin ${number}`)
const A_WHOLE_RUN = { timeout: 120_000 }

const tickOf = (gm, name) => gm.getByRole('checkbox', { name: new RegExp(`^${name}`) })
const enemiesOf = (gm) => gm.locator('.roster li[data-side=enemies] > .name')
const radio = (scope, name) => scope.getByRole('radio', { name, exact: true })

async function endFight(gm) {
  await confirm(gm, 'End the fight')
  await expect(button(gm, 'Start the fight')).toBeVisible()
}

async function saveAs(gm, name) {
  await gm.getByRole('dialog').last().getByRole('textbox').fill(name)
  await button(gm, 'Save').click()
  await expect(button(gm, 'Save')).toBeHidden()
}

test('an ambush is prepared in at most 12 clicks, and its enemies are fresh each time @quick', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, ...PARTY)
  expect(await prepareAmbush(gm, 'The bridge')).toBeLessThanOrEqual(12)
  await expect(gm.getByText('Arve, Björn, Canut and Dyvel against Goblin × 6 and Cave troll')).toBeInViewport()

  for (const _week of [1, 2]) {
    await button(gm, 'Start The bridge').click()
    await expect(enemiesOf(gm)).toHaveText([...GOBLINS, 'Cave troll'])
    await expect(gm.getByRole('textbox', { name: 'Goblin 1’s body points' })).toHaveValue('14')
    await setNumber(gm, 'Goblin 1’s body points', 0)
    await inDialog(button(gm, 'Settings'), async (settings) => {
      for (const name of ['Bridge', 'The heroes', 'At half']) await expect(radio(settings, name)).toBeChecked()
      await expect(settings.getByLabel('Behind the heroes')).toHaveValue('drop')
      await expect(settings.getByLabel('Can face one fighter')).toHaveValue('2')
    })
    await endFight(gm)
    await expect(tickOf(gm, 'Goblin')).toHaveCount(1)
  }

  await howMany(gm, 'Goblin').selectOption('× 2')
  await button(gm, 'Adjust The bridge').click()
  await expect(howMany(gm, 'Goblin')).toHaveValue('6')
  await button(gm, 'Save for later').click()
  await expect(button(gm, 'Replace the one with this name')).toBeVisible()
})

test('the fallen are unticked, and an encounter that they were in can be used again', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Arve', 'Björn', 'Erik', 'Wolf')
  await button(gm, 'Save for later').click()
  await gm.getByRole('checkbox', { name: /fresh/ }).uncheck()
  await saveAs(gm, 'The ford')
  await button(gm, 'Start The ford').click()
  for (const name of ['Arve', 'Erik']) await setNumber(gm, `${name}’s body points`, 0)
  await endFight(gm)

  for (const name of ['Arve', 'Erik']) await expect(tickOf(gm, name)).not.toBeChecked()
  await expect(gm.getByText('Without Arve, who has fallen.')).toBeVisible()
  await inspect(gm, 'laptop fallen')
  await tickOf(gm, 'Arve').click()
  await expect(gm.getByRole('alert')).toContainText('Arve is dead or too hurt to fight.')
  await button(gm, 'Start the fight').click()
  await expect(enemiesOf(gm)).toHaveText(['Wolf'])
  await endFight(gm)

  await tickOf(gm, 'Erik').check()
  await expect(howMany(gm, 'Erik')).toHaveValue('1')
  await button(gm, 'Start The ford').click()
  await expect(gm.getByRole('textbox', { name: 'Erik’s body points' })).toHaveValue('26')
})

test('the verdict follows the lineup, and opens the lab with every copy in it', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Arve', 'Goblin')
  await expect(verdictOf(gm)).toContainText('The heroes nearly always win.', A_WHOLE_RUN)
  await howMany(gm, 'Goblin').selectOption('× 12')
  await expect(verdictOf(gm)).toContainText(/Likeliest to fall: Arve, (\d|10) in 10/, A_WHOLE_RUN)
  await expect(verdictOf(gm)).not.toContainText('nearly always')

  await howMany(gm, 'Goblin').selectOption('× 6')
  await expect.poll(() => gm.workers().length).toBeLessThanOrEqual(1)
  await verdictOf(gm).click()
  const lab = gm.getByRole('dialog', { name: 'Lab' })
  await expect(lab.getByRole('table', { name: 'Enemies' }).locator('.name')).toHaveText(GOBLINS)
  await gm.keyboard.press('Escape')
  await tickOf(gm, 'Goblin').uncheck()
  await expect.poll(() => gm.workers()).toEqual([])
})

test('a preset of the table’s own is saved, picked and removed, and leaves the place alone', async ({ open }) => {
  const gm = await startSample(open)
  const bodyParts = gm.getByRole('group', { name: 'Body parts' })
  await button(gm, 'Settings').click()
  await showSwitches(gm)
  await choose(bodyParts, 'radio', 'On')
  await button(gm, 'Save as a preset').click()
  await saveAs(gm, '<b>Gritty</b>')
  await expect(radio(gm, '<b>Gritty</b>')).toBeChecked()
  await choose(bodyParts, 'radio', 'Off')
  await choose(gm, 'radio', 'Bridge')
  await choose(gm, 'radio', '<b>Gritty</b>')
  await expect(radio(bodyParts, 'On')).toBeChecked()
  await expect(radio(gm, 'Bridge')).toBeChecked()
  await inspect(gm, 'laptop presets')
  await button(gm, 'Close').click()

  await endFight(gm)
  await choose(gm, 'radio', '<b>Gritty</b>')
  await button(gm, 'Remove a preset').click()
  await confirm(gm, 'Remove <b>Gritty</b>')
  await expect(radio(gm, '<b>Gritty</b>')).toBeHidden()
})

for (const system of ['VEUS', 'Fantastic defence', 'HackMaster', 'GoT-RPG']) {
  test(`${system} has presets, copies and a verdict too`, async ({ open }) => {
    const gm = await startSampleOf(open, system)
    const other = gm.locator('.setting').first().getByRole('radio').last()
    await button(gm, 'Settings').click()
    await other.click()
    await expect(other).toBeChecked()
    await button(gm, 'Save as a preset').click()
    await saveAs(gm, 'House rules')
    await button(gm, 'Close').click()
    await endFight(gm)

    await expect(other).not.toBeChecked()
    await choose(gm, 'radio', 'House rules')
    await expect(other).toBeChecked()
    await gm.getByRole('combobox', { name: /^How many/ }).selectOption('× 2')
    await expect(verdictOf(gm)).toContainText('The heroes', A_WHOLE_RUN)
    await inspect(gm, `laptop ${system} presets`)
    await button(gm, 'Start the fight').click()
    await expect(enemiesOf(gm)).toHaveText([/ 1$/, / 2$/])
  })
}
