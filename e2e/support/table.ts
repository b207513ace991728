import { expect, LAPTOP, PHONE } from './test'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const heading = (page, name) => page.getByRole('heading', { name, exact: true }).first()
export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true })
export const pick = (scope, name, label) => scope.getByRole('combobox', { name, exact: true }).selectOption({ label })
export const linkOf = (gm, name) => gm.getByRole('link', { name }).getAttribute('href')

/** The sample duel by the author's own rules, which is what the server makes when it is asked for no terms. */
export async function startSample(open, home) {
  const gm = await open(LAPTOP, home)
  const dropTerms = (route) => route.continue({ postData: { ...route.request().postDataJSON(), terms: undefined } })
  await gm.route('**/api/tables', dropTerms, { times: 1 })
  await button(gm, 'Start a sample duel').click()
  await expect(heading(gm, 'Round 1')).toBeVisible()
  return gm
}

/** One of a system's samples, from the home page. */
export async function startSampleOf(open, system, sample = 'Start a sample duel', device = LAPTOP) {
  const page = await open(device)
  await button(page, 'Other rules').click()
  await page.getByRole('radio', { name: system }).check()
  await button(page, sample).click()
  await expect(page).not.toHaveURL(/:\d+\/$/)
  return page
}

export async function takeSeat(open, gm, name, device = PHONE) {
  const phone = await open(device, await linkOf(gm, 'Player link'))
  await button(phone, name).tap()
  await expect(button(phone, name)).toBeHidden()
  return phone
}

/** The sample duel, with both fighters on phones. The odds come last, so no script is then on its way. */
export async function sampleDuel(open, home) {
  const gm = await startSample(open, home)
  const arve = await takeSeat(open, gm, 'Arve')
  const erik = await takeSeat(open, gm, 'Erik')
  for (const phone of [arve, erik]) await expect(phone.locator('.odds-button')).toBeVisible()
  return { gm, arve, erik }
}

export async function setNumber(page, label, value) {
  await field(page, label).fill(String(value))
  await field(page, label).press('Enter')
}

export async function giveOrders(phone, ...orders) {
  await phone.getByRole('button', { name: /^Orders/ }).click()
  for (const order of orders) {
    await phone.getByRole('radio', { name: order }).click()
    await expect(phone.getByRole('radio', { name: order })).toBeChecked()
  }
  await button(phone, 'Close').click()
}

/** The switches of Gard's settings, which lie behind the presets. */
export const showSwitches = (scope) => scope.getByText('More', { exact: true }).click()

export const subFight = (gm, title) => gm.getByRole('article', { name: title, exact: true })
export const choiceOf = (gm, name) => gm.getByRole('group', { name: `${name}’s choice` })
export const toward = (phone, name) => phone.getByRole('group', { name: `Toward ${name}`, exact: true })
export const aftermathOn = (page) => page.getByRole('region', { name: 'Aftermath' })
export const logOf = (gm) => gm.getByRole('complementary', { name: 'Log' })

export async function startBattle(open) {
  const gm = await open(LAPTOP)
  await button(gm, 'Start a sample battle').click()
  await expect(gm.getByRole('article')).toHaveCount(4)
  return gm
}

export async function makeTable(open) {
  const gm = await open(LAPTOP)
  await button(gm, 'Make your own table').click()
  await button(gm, 'Create the table').click()
  await expect(button(gm, 'Add a hero')).toBeVisible()
  return gm
}

/** Opens a dialog by its button, does something in it, and closes it. */
export async function inDialog(opener, work) {
  const dialog = opener.page().getByRole('dialog').first()
  await opener.click()
  const found = await work(dialog)
  await button(dialog, 'Close').click()
  return found
}

/** Picks an item of the dashboard's menu, and gives the dialog that it opens. */
export async function fromMenu(gm, name) {
  await gm.locator('[aria-haspopup=menu]').click()
  await gm.getByRole('menuitem', { name, exact: true }).click()
  return gm.getByRole('dialog').first()
}

/** As `inDialog`, for an item of the dashboard's menu. */
export async function inMenu(gm, name, work) {
  const dialog = await fromMenu(gm, name)
  await work(dialog)
  await button(dialog, 'Close').click()
}

/** A name that comes again is added as a copy. */
export const addReady = (gm, ...names) =>
  inDialog(button(gm, 'Ready fighters'), async (list) => {
    for (const [at, name] of names.entries())
      await button(list, `${names.indexOf(name) < at ? 'Add another' : 'Add'} ${name}`).click()
  })

export const withFighter = (gm, name, work) =>
  inDialog(button(gm.getByRole('complementary', { name: 'Roster' }), name), work)

/** The server's word is what checks it, so this waits for that. */
export async function choose(scope, role, name) {
  const option = scope.getByRole(role, { name, exact: true })
  const was = await option.isChecked()
  await option.click()
  await expect(option).toBeChecked({ checked: role === 'radio' || !was })
}

export async function confirm(scope, name) {
  const page = 'page' in scope ? scope.page() : scope
  await button(scope, name).click()
  await page.getByRole('dialog').last().locator('.danger').click()
}

export async function typeFaces(gm, name, faces) {
  const input = choiceOf(gm, name).getByRole('textbox', { name: 'Faces' })
  await input.fill(String(faces))
  await input.press('Enter')
}
