import { verdictOf } from './support/encounter'
import { expectAccessible } from './support/looks'
import {
  button,
  confirm,
  fromMenu,
  heading,
  linkOf,
  pick,
  sampleDuel,
  setNumber,
  startBattle,
  startSample,
  startSampleOf,
  withFighter,
} from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const A_WHOLE_RUN = { timeout: 120_000 }

/** The lab draws its seed from words of chance, which are here always the same. Keys are made of bytes. */
async function openLab(gm, opener) {
  await gm.evaluate(() => {
    const fill = crypto.getRandomValues.bind(crypto)
    crypto.getRandomValues = (array) =>
      array instanceof Uint32Array ? Object.assign(array, [...array.keys()]) : fill(array)
  })
  await (opener ? opener.click() : fromMenu(gm, 'Lab'))
  return gm.getByRole('dialog', { name: /^Lab/ })
}

const played = (lab) => lab.getByRole('progressbar').evaluate(({ value }) => value)
const chances = (lab) => lab.getByRole('region', { name: 'Each side’s chance' })
const rowOf = (lab, name) => lab.getByRole('row').filter({ has: lab.page().getByRole('rowheader', { name }) })

async function playHundred(lab) {
  await pick(lab, 'Fights', '100')
  await expect(lab.getByRole('status')).toHaveText('100 fights played', A_WHOLE_RUN)
}

test('results fill in while the page and the table go on, and a cancel keeps them', async ({ open }) => {
  const gm = await startBattle(open)
  const lab = await openLab(gm)
  await pick(lab, 'Fights', '10,000')
  await expect(lab.getByText(/^\d+ of 10,000 fights$/)).toBeVisible()
  await expect(chances(lab)).toContainText(/The heroes win [\d.]+% ± \d/)
  const early = await played(lab)

  await lab.getByText('As a table').click()
  await expect(lab.getByRole('columnheader', { name: 'Rounds' })).toBeVisible()
  await open(LAPTOP, await gm.locator('a', { hasText: 'Spectator link' }).getAttribute('href'))
  await expect(gm.getByText('1 watching')).toBeVisible()
  await expect.poll(() => played(lab)).toBeGreaterThan(early)

  await button(lab, 'Cancel').press('Enter')
  await expect.poll(() => gm.workers()).toEqual([])
  const kept = await played(lab)
  await expect(lab.getByRole('status')).toHaveText(`Cancelled after ${kept.toLocaleString('en')}`)
  await expect(chances(lab)).toContainText('At least one hero falls')
  await expectAccessible(gm)

  await expect(button(lab, 'Run again')).toBeFocused()
  await gm.keyboard.press('Enter')
  await expect.poll(() => gm.workers().length).toBe(1)
  await gm.keyboard.press('Escape')
  await expect.poll(() => gm.workers()).toEqual([])
})

test('a fight is tried from where it stands or from its start, with any styles', async ({ open }) => {
  const gm = await startSample(open)
  await withFighter(gm, 'Erik', async (dialog) => {
    await dialog.getByRole('combobox', { name: 'Autopilot' }).selectOption('fierce')
    await expect(dialog.getByRole('combobox', { name: 'Autopilot' })).toHaveValue('fierce')
  })
  await setNumber(gm, 'Arve’s Guard', 0)
  await setNumber(gm, 'Arve’s body points', 1)
  await expect(gm.getByRole('complementary', { name: 'Log' })).toContainText(/body/i)
  const lab = await openLab(gm)
  await expect(lab.getByRole('combobox', { name: 'Erik’s style' })).toHaveValue('fierce')
  const median = async () => Number(/over within (\d+) round/.exec(await lab.textContent())?.[1])
  await playHundred(lab)
  await expect(rowOf(lab, 'Arve')).toContainText(/(9\d|100)% ±/)
  const wounded = await median()

  await pick(lab, 'From', 'The start')
  await expect.poll(median).toBeGreaterThan(wounded)
  await expect(lab.getByRole('status')).toHaveText('100 fights played', A_WHOLE_RUN)
  const fierce = await median()
  await pick(lab, 'Erik’s style', 'Wary')
  await expect.poll(median).toBeGreaterThan(fierce)
  await expect(lab.getByRole('img', { name: /^A histogram of the fights by length/ })).toBeVisible()
})

test('weapon is plotted against weapon, with prices', async ({ open }) => {
  const gm = await startSample(open)
  const lab = await openLab(gm)
  await lab.getByRole('radio', { name: 'Weapon against weapon' }).check()
  await pick(lab, 'Duels for each pair', '30')
  await expect(lab.getByRole('status')).toHaveText('1,080 fights played', A_WHOLE_RUN)

  await expect(lab.getByRole('region', { name: 'Verdict' })).toContainText('No weapon')
  await expect(lab.getByRole('img', { name: /against its price/ }).locator('circle')).toHaveCount(9)
  await expect(lab.getByText(/Worth their price.*Staff/)).toBeVisible()
  await expect(rowOf(lab, 'Greatsword').getByRole('cell').first()).toHaveText('300')
  await expect(rowOf(lab, 'Dagger').getByRole('img', { name: 'a clear loss' })).not.toHaveCount(0)
  await expectAccessible(gm)

  await gm.setViewportSize(PHONE.viewport)
  await expect.poll(() => lab.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0)
})

for (const [system, unit, views] of [
  ['VEUS', 'rounds', 2],
  ['Fantastic defence', 'rounds', 0],
  ['HackMaster', 'seconds', 2],
  ['GoT-RPG', 'posts', 0],
]) {
  test(`${system} is tried in ${unit}, ${views ? 'and has' : 'with no'} weapons to compare`, async ({ open }) => {
    const gm = await startSampleOf(open, system)
    const lab = await openLab(gm)
    await playHundred(lab)
    await expect(lab.getByText(new RegExp(`nine in ten within \\d+ ${unit}`))).toBeVisible()
    await expect(lab.getByRole('radio')).toHaveCount(views)
    await expectAccessible(gm)
    if (!views) return
    await lab.getByRole('radio', { name: 'Weapon against weapon' }).check()
    await expect(lab.getByRole('columnheader', { name: 'Wins' })).toBeVisible()
    await expect(lab.getByText('Price')).toHaveCount(0)
  })
}

test('the lineup that is being made and a prepared encounter each open their own lab', async ({ open }) => {
  const gm = await startBattle(open)
  await confirm(gm, 'End the fight')
  await button(gm, 'Reserve Cave troll').click()
  await button(gm, 'Save for later').click()
  await gm.getByRole('textbox', { name: 'The encounter’s name' }).fill('<b>Ford</b>')
  await button(gm, 'Save').click()
  await gm.getByRole('checkbox', { name: /^Dyvel/ }).uncheck()

  const lineup = await openLab(gm, verdictOf(gm))
  await expect(lineup.getByRole('table', { name: 'Heroes' }).locator('.name')).toHaveText(['Arve', 'Björn', 'Canut'])
  await button(lineup, 'Close').click()

  const lab = await openLab(gm, button(gm, 'Lab: <b>Ford</b>'))
  await expect(rowOf(lab, 'Dyvel')).toContainText('%')
  await expect(rowOf(lab, 'Cave troll')).toHaveCount(0)
  await pick(lab, 'The reserve', 'Joins at once')
  await expect(rowOf(lab, 'Cave troll')).toContainText('%')
  await pick(lab, 'Style for all heroes', 'Fierce')
  await expect(lab.getByRole('combobox', { name: 'Björn’s style' })).toHaveValue('fierce')
})

test('before a fight, an enemy is tried with the autopilot that they have @quick', async ({ open }) => {
  const gm = await startBattle(open)
  await withFighter(gm, 'Cave troll', async (dialog) => {
    await dialog.getByRole('combobox', { name: 'Autopilot' }).selectOption('fierce')
    await expect(dialog.getByRole('combobox', { name: 'Autopilot' })).toHaveValue('fierce')
  })
  await confirm(gm, 'End the fight')
  await expect(heading(gm, 'The next fight')).toBeVisible()
  await expect((await openLab(gm, verdictOf(gm))).getByRole('combobox', { name: 'Cave troll’s style' })).toHaveValue(
    'fierce',
  )
})

test('a lineup that cannot start says why', async ({ open }) => {
  const gm = await startBattle(open)
  await confirm(gm, 'End the fight')
  for (const _twice of [1, 2]) await button(gm, 'Add a pair').click()
  await expect(verdictOf(gm)).toContainText('Those pairs cannot be made.')
  await expect((await openLab(gm, verdictOf(gm))).getByRole('alert')).toContainText(
    /Those pairs cannot be made.*Change who fights/,
  )
})

test('the worker runs on plain HTTP under a base path, and only the GM fetches it', async ({ open, server }) => {
  const home = `${server.url.replace(/localhost|127\.0\.0\.1/, 'holmgang.test')}duel/`
  await server.kill()
  await server.start({ PUBLIC_URL: home })
  const { gm, arve } = await sampleDuel(open, home)
  const spectator = await open(LAPTOP, await linkOf(gm, 'Spectator link'))
  const fetched = []
  for (const [name, page] of Object.entries({ gm, arve, spectator })) {
    page.context().on('request', (request) => request.url().includes('/lab') && fetched.push([name, request.url()]))
    await page.reload()
    await expect(page.getByText('Round 1').first()).toBeVisible()
  }
  expect(fetched).toEqual([])

  await expect(chances(await openLab(gm))).toContainText('%')
  expect(await gm.evaluate(() => globalThis.isSecureContext)).toBe(false)
  expect(fetched).toContainEqual(['gm', expect.stringContaining(`${home}assets/lab-worker`)])
  expect(fetched.filter(([name]) => name !== 'gm')).toEqual([])
})

test.describe(() => {
  test.use({ provokes: /ERR_FAILED/ })

  test('a worker that cannot be fetched says so, and can be tried again', async ({ open }) => {
    const gm = await startSample(open)
    await gm.context().route(/lab-worker/, (route) => route.abort(), { times: 1 })
    const lab = await openLab(gm)
    await expect(lab.getByRole('status')).toContainText('The lab stopped')
    await button(lab, 'Run again').click()
    await expect(chances(lab)).toContainText('%')
  })
})
