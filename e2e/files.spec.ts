import { readFileSync } from 'node:fs'
import iconv from 'iconv-lite'
import { refereed } from './support/referee'
import { button, logOf, makeTable, startSample, takeSeat } from './support/table'
import { expect, LAPTOP, test } from './support/test'

const file = (buffer) => ({ name: 'file', mimeType: 'application/octet-stream', buffer })
const roster = (name) => `Namn;Sida;SMI;INT;KP;Vapen\r\n${name};Hjältar;12;10;28;Bredsvärd\r\n`

test('a roster file is read in each encoding, and only a file fetches the decoder @quick', async ({ open }) => {
  const gm = await makeTable(open)
  const decoders = () =>
    gm.evaluate(() => performance.getEntriesByType('resource').filter(({ decodedBodySize }) => decodedBodySize > 1e6))
  const preview = gm.getByRole('list', { name: 'Preview' })
  await button(gm, 'Import a roster').click()
  await gm.getByLabel(/paste cells/).fill(roster('Gösta'))
  await expect(preview).toContainText('Gösta')
  expect(await decoders()).toHaveLength(0)

  for (const encoding of ['utf8', 'utf16', 'utf16be', 'windows-1252', 'macroman', 'cp850']) {
    const name = `Åsa Sjöström ${encoding}`
    await gm.getByLabel('Choose a file').setInputFiles(file(iconv.encode(roster(name), encoding)))
    await expect(preview).toContainText(name)
  }
  await gm.getByLabel('Choose a file').setInputFiles(file(readFileSync('packages/files/test/rosters/workbook.xlsx')))
  await expect(preview).toContainText('Åsa Ærø')
  expect(await decoders()).toHaveLength(1)
})

test.describe(() => {
  test.use({ provokes: /status of 400/ })

  test('a file in the wrong place is told where it belongs', async ({ open }) => {
    const home = await open(LAPTOP)
    await home.getByLabel('Import a table').setInputFiles('examples/roster.csv')
    await expect(home.getByText(/a roster of fighters.*Import a roster/)).toBeVisible()

    const gm = await open({ ...LAPTOP, locale: 'sv-SE' })
    await button(gm, 'Skapa ett eget bord').click()
    await gm.getByRole('dialog').getByRole('textbox').press('Enter')
    await button(gm, 'Importera en lista').click()
    const actor = { name: 'Runa', type: 'npc', system: { attributes: {} }, items: [] }
    await gm
      .getByRole('dialog')
      .locator('[type=file]')
      .setInputFiles(file(Buffer.from(JSON.stringify(actor))))
    await expect(gm.getByRole('alert')).toContainText('en rollperson från Foundry VTT')
  })
})

test('the roller shows a label as text, and refuses a slip', async ({ open }) => {
  const gm = await startSample(open)
  const arve = await takeSeat(open, gm, 'Arve')
  const roll = async (page, text) => {
    await page.getByLabel('Roll anything').fill(text)
    await button(page, 'Roll').click()
  }
  await roll(gm, '/r (1d8+3)*2[slashing]')
  await expect(gm.locator('output')).toHaveText(/^The GM rolls 1d8×2\+6 \(\d\): \d+\. \[slashing\]$/)
  await roll(gm, '1d20 attack +5')
  await expect(gm.getByText(/put # before it/)).toBeVisible()

  await button(arve, 'Menu').tap()
  await roll(arve, '1d20+5 hit <b>{{total}}</b> $t(roller.roll)')
  await expect(logOf(gm)).toContainText('[hit <b>{{total}}</b> $t(roller.roll)]')
  await expect(arve.locator('output')).toContainText('Arve rolls 1d20+5')
})

test('imported stat blocks say what was left out of them', async ({ open, server }) => {
  const gm = await open(LAPTOP, (await refereed(server, { system: 'fantastic-defence' })).gmLink)
  await button(gm, 'Import a roster').click()
  await gm.getByRole('dialog').locator('[type=file]').setInputFiles('examples/stat-blocks.txt')
  await expect(gm.getByRole('dialog')).toContainText(/: left out \w/)
})
