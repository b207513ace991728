import { readFileSync } from 'node:fs'
import { addReady, button, choose, confirm, field, fromMenu, inMenu, makeTable, pick } from './support/table'
import { expect, LAPTOP, test } from './support/test'

const top = (gm) => gm.getByRole('dialog').last()
const file = (buffer) => ({ name: 'file', mimeType: 'application/json', buffer })
const BRIDGE = readFileSync('examples/packs/bridge.json')

test('a weapon is invented, tried in the lab, put on a sheet, and named in a roster @quick', async ({ open }) => {
  const gm = await makeTable(open)
  await inMenu(gm, 'Armoury', async (armoury) => {
    await button(armoury, 'Add a weapon').click()
    await field(top(gm), 'Weapon').fill('Rune hammer')
    await pick(top(gm), 'Number of dice', '2')
    await pick(top(gm), 'Kind of dice', 'six-sided dice')
    await pick(top(gm), 'Added to the dice', 'plus 1')
    await pick(top(gm), 'Open roll', 'again on 5+')
    await expect(field(top(gm), 'Damage')).toHaveValue('2d6!>=5+1')
    await pick(top(gm), 'Open roll', 'rolled once')
    await button(top(gm), 'Save').click()
    await expect(armoury.getByRole('listitem')).toContainText('Rune hammer Sword · One-handed · 2d6+1')

    await button(armoury, 'Add a weapon').click()
    await field(top(gm), 'Weapon').fill('Rune hammer ')
    await expect(top(gm).getByRole('alert')).toContainText('has one by this name')
    await field(top(gm), 'Weapon').fill('Twig')
    await button(top(gm), 'Save').click()
    await confirm(armoury, 'Remove Twig')
    await expect(armoury.getByRole('listitem')).toHaveCount(1)

    await button(armoury, 'Try it in the lab: Rune hammer').click()
    await expect(top(gm)).toContainText(/Rune hammer[\s\S]*\d%/)
    await button(top(gm), 'Close').click()
  })

  const inSwedish = await open(
    { ...LAPTOP, locale: 'sv-SE', storageState: await gm.context().storageState() },
    gm.url(),
  )
  await button(await fromMenu(inSwedish, 'Rustkammare'), 'Pröva i labbet: Rune hammer').click()
  await expect(top(inSwedish).locator('th.name')).toHaveText(['Rune hammer', 'Bredsvärd'])
  await inSwedish.close()

  await button(gm, 'Add a hero').click()
  await field(gm, 'Name').fill('Runa')
  await pick(gm, 'Add a weapon', 'Rune hammer')
  await button(gm, 'Save').click()
  await expect(gm.getByRole('checkbox', { name: /^Runa Broadsword, Rune hammer/ })).toBeVisible()

  await button(gm, 'Import a roster').click()
  await top(gm).getByRole('textbox').fill('Name,Side,AGI,INT,BP,Weapon,Ability\nBrokk,heroes,9,9,30,rune hammer,Prayer')
  await expect(gm.getByRole('list', { name: 'Preview' })).toContainText(/Brokk Rune hammer .* Prayer\s2\/2/)
})

test('a pack goes from one table to another, with a preview of what is new and what has a namesake', async ({
  open,
}) => {
  const from = await makeTable(open)
  await addReady(from, 'Goblin')
  await (await fromMenu(from, 'Import a pack')).getByLabel('Choose a file').setInputFiles(file(BRIDGE))
  await button(from, 'Import 7 things').click()
  await expect(button(from, 'Start The toll')).toBeVisible()

  const contents = await fromMenu(from, 'Export a pack')
  await choose(contents, 'checkbox', 'All: Fighters')
  await choose(contents, 'checkbox', 'Dwarf mail')
  await expect(contents.getByRole('checkbox', { name: /^Bridge goblin/ })).toBeChecked()
  const saved = from.waitForEvent('download')
  await button(contents, 'Export 6 things').click()
  const pack = readFileSync(await (await saved).path())

  const to = await makeTable(open)
  await button(to, 'Add an enemy').click()
  await field(to, 'Name').fill('Bridge goblin')
  await button(to, 'Save').click()
  const preview = await fromMenu(to, 'Import a pack')
  const give = (buffer) => preview.getByLabel('Choose a file').setInputFiles(file(buffer))
  await give(readFileSync('examples/roster.csv'))
  await expect(preview.getByRole('alert')).toContainText('This is a roster of fighters')
  await give(Buffer.from(pack.toString().replace('"3d6"', '"3d"')))
  await expect(preview.getByRole('alert')).toContainText('gear[1].dice')
  await give(Buffer.from(pack.toString().replace('"gard"', '"fantastic-defence"')))
  await expect(preview.getByRole('alert')).toContainText('for the rules “Fantastic defence”')
  await give(pack)
  await expect(preview.getByRole('region', { name: 'Encounters' })).toContainText('Åsdotter against Bridge goblin × 3')
  const fighters = preview.getByRole('region', { name: 'Fighters' }).getByRole('listitem')
  await expect(fighters).toContainText(['Sigrid Åsdotter new', 'Bridge goblin yours is kept'])
  await choose(preview, 'radio', 'Replace')
  await button(preview, 'Import 6 things').dblclick()
  await expect(to.getByRole('checkbox', { name: /^Bridge goblin Cleaver/ })).toHaveCount(1)

  await button(to, 'Import a roster').click()
  await to.getByLabel('Choose a file').setInputFiles(file(pack))
  await expect(top(to).getByRole('alert')).toContainText('"Import a pack"')
})
