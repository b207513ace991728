import { expect, LAPTOP, PHONE } from './test'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const heading = (page, name) => page.getByRole('heading', { name, exact: true }).first()
export const linkOf = (gm, name) => gm.getByRole('link', { name }).getAttribute('href')

export async function startSample(open, home) {
  const gm = await open(LAPTOP, home)
  await button(gm, 'Start a sample duel').click()
  await expect(heading(gm, 'Round 1')).toBeVisible()
  return gm
}

export async function takeSeat(open, gm, name, device = PHONE) {
  const phone = await open(device, await linkOf(gm, 'Player link'))
  await button(phone, name).tap()
  await expect(button(phone, name)).toBeHidden()
  return phone
}

/** The sample duel, with both fighters on phones. */
export async function sampleDuel(open, home) {
  const gm = await startSample(open, home)
  return { gm, arve: await takeSeat(open, gm, 'Arve'), erik: await takeSeat(open, gm, 'Erik') }
}

export async function setNumber(page, label, value) {
  const field = page.getByRole('textbox', { name: label, exact: true })
  await field.fill(String(value))
  await field.press('Enter')
}

export async function giveOrders(phone, ...orders) {
  await phone.getByRole('button', { name: /^Orders/ }).click()
  for (const order of orders) {
    await phone.getByRole('radio', { name: order }).click()
    await expect(phone.getByRole('radio', { name: order })).toBeChecked()
  }
  await button(phone, 'Close').click()
}
