import { readFileSync } from 'node:fs'
import { expectAccessible } from './support/looks'
import { exported, openReplay, playedOut, slider } from './support/replay'
import { button, confirm, fromMenu, heading, linkOf, setNumber, startSample, takeSeat } from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const standing = (page, name) => page.getByRole('main').getByRole('region', { name, exact: true })

/** Two rounds in which both hold and nobody is in reach, and then the GM's word fells Erik. */
async function shortDuel(open) {
  const gm = await startSample(open)
  const arve = await takeSeat(open, gm, 'Arve')
  for (const round of [1, 2]) {
    await expect(heading(arve, `Round ${round}`)).toBeVisible()
    await button(arve, 'Retreat').tap()
    await gm
      .getByRole('group', { name: 'Erik’s choice' })
      .getByRole('button', { name: /Retreat/ })
      .click()
  }
  await expect(heading(arve, 'Round 3')).toBeVisible()
  await setNumber(gm, 'Arve’s Guard', 7)
  await expect(arve.getByRole('region', { name: 'Arve', exact: true })).toContainText('7/')
  await setNumber(gm, 'Erik’s body points', 0)
  await expect(heading(arve, 'Arve wins')).toBeVisible()
  return { gm, arve }
}

test('a GM scrubs an earlier fight by slider, buttons and keys, plays it, and goes back to the table @quick', async ({
  open,
}) => {
  const { gm } = await shortDuel(open)
  await confirm(gm, 'End the fight')
  await openReplay(gm)
  await expect(slider(gm)).toHaveAttribute('aria-valuetext', 'Step 0 of 4, Round 1')
  await expect(
    gm.getByRole('img', { name: /^Arve\. Guard: \d+ of \d+ at first, 7 of \d+ at the lowest/ }),
  ).toBeVisible()
  await expect(gm.getByRole('article', { name: 'Arve' })).toContainText('Retreat ×2')
  await expectAccessible(gm)

  await button(gm, 'One step forward').click()
  await expect(gm.locator('.told')).toContainText('Both retreat')
  await gm.keyboard.press('l')
  await expect(heading(gm, 'Round 3')).toBeVisible()
  await gm.keyboard.press('ArrowRight')
  await expect(standing(gm, 'Arve')).toContainText('7/')
  await slider(gm).press('ArrowLeft')
  await expect(slider(gm)).toHaveValue('2')
  await expect(standing(gm, 'Arve')).not.toContainText('7/')

  await gm.keyboard.press('k')
  await expect(gm.locator('.verdict')).toHaveText('Arve wins')
  await expect(button(gm, 'Play')).toBeVisible()
  await slider(gm).fill('1')
  await expect(gm).toHaveURL(/step=1$/)
  await gm.reload()
  await expect(heading(gm, 'Round 2')).toBeVisible()

  await gm.getByRole('link', { name: 'To the table' }).click()
  await expect(button(gm, 'Add a hero')).toBeVisible()
})

test('P12 a player’s replay, its link and its chronicle keep the veil, and no link holds a key or the code', async ({
  open,
}) => {
  const { gm, arve } = await shortDuel(open)
  const code = (await linkOf(gm, 'Player link')).split('/').at(-1)
  await button(arve, 'Menu').tap()
  await openReplay(arve)
  await button(arve, 'One round forward').tap()
  await expect(arve.getByRole('img', { name: /^Erik\. Guard: about 5 fifths at first/ })).toBeVisible()
  expect(await arve.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  await expect(button(arve, 'Play')).toBeInViewport({ ratio: 1 })
  await expectAccessible(arve)

  await openReplay(gm)
  await slider(gm).fill('1')
  expect(await exported(gm)).toMatch(/Erik.* from \d+ to 0/)
  expect(await exported(arve)).not.toMatch(/Erik.* from \d+ to 0/)

  for (const sharer of [arve, gm]) {
    await button(sharer, 'Link to this round').click()
    const link = await sharer.getByRole('textbox', { name: 'Link to Round 2' }).inputValue()
    const keys = await sharer.evaluate(() => JSON.stringify(localStorage).match(/\w{32,}/g))
    expect([code, ...keys].filter((secret) => `${link} ${sharer.url()}`.includes(secret))).toEqual([])
    const guest = await open(PHONE, link)
    await expect(heading(guest, 'Round 2')).toBeVisible()
    await expect(standing(guest, 'Erik')).toContainText('about 5 fifths')
    await expect(guest.getByRole('link', { name: 'To the table' })).toHaveCount(sharer === gm ? 1 : 0)
  }
  const stranger = await open(LAPTOP, gm.url())
  await expect(heading(stranger, 'This replay cannot be shown')).toBeVisible()

  await arve.goBack()
  await expect(arve.getByRole('dialog')).toBeHidden()
  await arve.goBack()
  await expect(heading(arve, 'Arve wins')).toBeVisible()
})

test('a spectator replays a fight that is still going, and fetches its newer steps', async ({ open }) => {
  const gm = await startSample(open)
  const spectator = await open(LAPTOP, await linkOf(gm, 'Spectator link'))
  await openReplay(spectator)
  await expect(slider(spectator)).toHaveAttribute('max', '0')
  await setNumber(gm, 'Arve’s Guard', 7)
  await expect(button(gm, 'Undo')).toBeEnabled()
  await button(spectator, 'Fetch newer steps').click()
  await expect(slider(spectator)).toHaveAttribute('max', '1')
})

const sum = (text, pattern) => [...text.matchAll(pattern)].reduce((all, [, number]) => all + Number(number), 0)

// Each with how its chronicle tells of damage, to check the summary against.
for (const [system, damage] of [
  ['gard', /(\d+) from the/g],
  ['veus', /(\d+) points? of damage/g],
  ['fantastic-defence', /loses (\d+) hit point/g],
  ['hackmaster', /wound of (\d+)/g],
  ['got', undefined],
]) {
  test(`${system}: a whole fight is replayed, charted, summed up and exported`, async ({ open, server }) => {
    const { watchLink, gmLink } = await playedOut(server, system, 'duel', ['*A*', '<b>[x](y)'])
    const spectator = await open(LAPTOP, watchLink)
    const verdict = await spectator.getByRole('heading', { level: 1 }).textContent()
    await openReplay(spectator)
    await button(spectator, 'One round forward').click()
    await expect(spectator.locator('.arena')).toBeVisible()
    await slider(spectator).press('End')
    await expect(spectator.locator('.verdict')).toHaveText(verdict)
    await expect(spectator.getByRole('img', { name: /at the lowest/ })).not.toHaveCount(0)
    await expect(spectator.getByRole('complementary')).toContainText(/in (one|\d+) roll/)
    await expectAccessible(spectator)

    const chronicle = await exported(spectator)
    expect(chronicle).toContain('# \\*A\\* against \\<b\\>\\[x\\](y)\n')
    expect(chronicle).toMatch(/^## (Round|Second|Post) \d+$/m)
    expect(chronicle).not.toMatch(/<b>|\[x\]|\{\{|undefined/)
    if (damage) expect(sum(chronicle, /^\| .+? \| \d+ \| (\d+) \| \d+ \|/gm)).toBe(sum(chronicle, damage))

    const gm = await open({ ...LAPTOP, locale: 'sv-SE' }, gmLink)
    await openReplay(gm, 'Repriser')
    expect(await exported(gm, 'Exportera krönikan')).toContain('## Sammanfattning')
  })
}

test.describe(() => {
  test.use({ provokes: /status of 404/ })

  test('P9 the fight of an archive that has no opening is said to have no replay', async ({ open }) => {
    const gm = await open(LAPTOP)
    const stored = readFileSync(new URL('../apps/server/test/fixtures/format-1/gard.holmgang.json', import.meta.url))
    const { fight, ...table } = JSON.parse(stored)
    const buffer = Buffer.from(
      JSON.stringify({ ...table, earlier: undefined, fight: { ...fight, opening: undefined } }),
    )
    await gm.getByLabel('Import a table').setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer })
    await fromMenu(gm, 'Replays')
    await expect(gm.getByRole('dialog')).toContainText('It cannot be replayed')
    await expectAccessible(gm)
    await gm.goto(`${gm.url().replace('/gm/', '/replay/')}/gm/1`)
    await expect(gm.getByText('so it cannot be replayed')).toBeVisible()
  })
})
