import { expectAccessible } from './support/looks'
import { refereed } from './support/referee'
import {
  addReady,
  button,
  confirm,
  fromMenu,
  heading,
  inDialog,
  linkOf,
  makeTable,
  setNumber,
  startBattle,
  startSample,
} from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const field = (page, name) => page.getByRole('textbox', { name, exact: true }).first()
const question = (page) => page.getByRole('dialog', { name: 'Throw away your changes?' })
const shelved = (gm) => gm.locator('.shelf .name')

test('a half-made sheet outlasts Escape, Back and the close button until it is thrown away @quick', async ({
  open,
}) => {
  const gm = await makeTable(open)
  const escapes = () => gm.keyboard.press('Escape')
  await button(gm, 'Add a hero').click()
  await field(gm, 'Name').fill('Runa')
  await field(gm, 'Agility').fill('17')
  await escapes()
  await expect(field(gm, 'Agility')).toHaveValue('10')
  await expect(question(gm)).toBeHidden()

  for (const leave of [escapes, escapes, () => gm.goBack(), () => button(gm, 'Close').click(), () => gm.goBack()]) {
    await leave()
    await expect(question(gm)).toBeVisible()
    await escapes()
    await expect(question(gm)).toBeHidden()
    await expect(field(gm, 'Name')).toHaveValue('Runa')
  }
  await escapes()
  await expectAccessible(gm)
  await button(gm, 'Throw away').click()
  await expect(gm.getByRole('dialog')).toHaveCount(0)
  await expect(button(gm, 'Add a hero')).toBeFocused()
})

test('Back closes one dialog at a time, and with none open it leaves the page at once', async ({ open, server }) => {
  const { gm } = await refereed(server, { sample: 'gard' })
  const phone = await open(PHONE)
  await phone.getByRole('textbox').fill(gm.state.view.code)
  await button(phone, 'Join').tap()
  await button(phone, 'Arve').tap()
  await button(phone, 'Hold').waitFor()
  const openTwo = async () => {
    for (const name of ['Menu', 'Rules']) await button(phone, name).tap()
    await expect(phone.locator('dialog')).toHaveCount(2)
  }
  await openTwo()
  for (const left of [1, 0]) {
    await phone.goBack()
    await expect(phone.locator('dialog')).toHaveCount(left)
  }
  await expect(heading(phone, 'Round 1')).toBeVisible()

  await openTwo()
  for (const left of [1, 0]) {
    await phone.keyboard.press('Escape')
    await expect(phone.locator('dialog')).toHaveCount(left)
  }
  await phone.goBack()
  await expect(button(phone, 'Challenge a friend')).toBeVisible()
})

test('a wrong number or a blank name is told beside its field, and stops Save', async ({ open }) => {
  const gm = await makeTable(open)
  await button(gm, 'Add a hero').click()
  await field(gm, 'Name').fill('  ')
  await field(gm, 'Body points').fill('30.5')
  await field(gm, 'Armour').fill('500')
  await button(gm, 'Save').click()
  await expect(field(gm, 'Name')).toHaveAccessibleDescription('Fill this in.')
  await field(gm, 'Name').fill('Runa\t')
  await button(gm, 'Save').click()
  for (const name of ['Body points', 'Armour'])
    await expect(field(gm, name)).toHaveAccessibleDescription(/^A whole number from/)
  await expect(field(gm, 'Body points')).toHaveValue('30.5')

  await field(gm, 'Body points').fill('30')
  await field(gm, 'Armour').fill('5')
  await button(gm, 'Save').click()
  await button(gm, 'Edit Runa').click()
  await expect(field(gm, 'Body points')).toHaveValue('30')
  await expect(field(gm, 'Armour')).toHaveValue('5')
})

test('a signed number is a change to a fighter’s points, which stops at full', async ({ open }) => {
  const gm = await startSample(open)
  const name = 'Arve’s body points'
  for (const [typed, points] of [
    [20, 20],
    ['+3', 23],
    [20, 20],
    ['-5', 15],
    ['−5', 10],
    ['+99', 28],
  ]) {
    await setNumber(gm, name, typed)
    await expect(field(gm, name)).toHaveValue(`${points}`)
  }
})

test('ticks and hand-made pairs outlast other ticks, a seventh enemy and a reload', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Arve', ...Array(7).fill('Goblin'))
  const ticked = gm.locator('.shelf').getByRole('checkbox', { checked: true })
  await expect(ticked).toHaveCount(8)
  const distance = gm.getByRole('group', { name: 'Pair 1', exact: true }).getByRole('combobox').last()
  await distance.selectOption('pole')
  await gm.getByRole('checkbox', { name: /^Goblin 7/ }).uncheck()
  await button(gm, 'Reserve Goblin 6').click()
  await gm.reload()
  await expect(ticked).toHaveCount(6)
  await expect(distance).toHaveValue('pole')

  await button(gm, 'Save for later').click()
  await field(gm, 'The encounter’s name').fill('The ford')
  await button(gm, 'Save').click()
  await button(gm, 'Remove Goblin 6').click()
  await expect(gm.getByRole('dialog')).toContainText('and from the encounter The ford.')
})

test('a ready fighter is the ready one whatever the library holds, and a roster comes in twice only if asked to', async ({
  open,
}) => {
  const gm = await makeTable(open)
  const paste = async (agility) => {
    await button(gm, 'Import a roster').click()
    await gm
      .getByRole('dialog')
      .getByRole('textbox')
      .fill(`Name,Side,Agility,Intelligence,Body points\nArcher,enemies,${agility},3,7`)
  }
  await paste(3)
  await button(gm, 'Import 1 fighter').click()
  await inDialog(button(gm, 'Ready fighters'), (list) => button(list, 'Add another Archer').click())
  await expect(shelved(gm)).toHaveText(['Archer', 'Archer 2'])
  const [own, ready] = await gm.locator('.shelf .sheet-label small').allTextContents()
  expect(ready).not.toBe(own)

  await paste(18)
  await expect(button(gm, 'Import 0 fighters')).toBeDisabled()
  await gm.keyboard.press('Escape')
  await button(gm, 'Keep editing').click()
  await gm.getByRole('radio', { name: 'Replace' }).check()
  await button(gm, 'Import 1 fighter').click()
  await expect(gm.locator('.shelf .sheet-label').first()).toContainText('Guard 26')
  await expect(shelved(gm)).toHaveText(['Archer', 'Archer 2'])
})

test('a phone’s own fighter can be read, declined and amended, and a removed phone let back in', async ({ open }) => {
  const gm = await makeTable(open)
  const phone = await open(PHONE, await linkOf(gm, 'Player link'))
  const propose = async () => {
    await button(phone, 'Make or bring your own fighter').tap()
    await field(phone, 'Name').fill('Runa')
    await field(phone, 'Damage').fill('9d10+50')
    await button(phone, 'Save').tap()
  }
  await propose()
  await gm.getByRole('radio', { name: 'VEUS' }).click()
  await button(gm, 'Read the sheet').waitFor()
  await button(gm, 'Decline').click()
  await expect(phone.getByText('The GM declined Runa.')).toBeVisible()
  await gm.getByRole('radio', { name: 'Gard' }).click()
  await expect(gm.getByRole('radio', { name: 'Holmgang' })).toBeVisible()

  await propose()
  await button(gm, 'Read the sheet').click()
  await expect(field(gm, 'Damage')).toHaveValue('9d10+50')
  await field(gm, 'Damage').fill('1d10')
  await button(gm, 'Save').click()
  await expect(heading(phone, 'You play Runa')).toBeVisible()

  await fromMenu(gm, 'Players')
  await confirm(gm, /^Remove phone/)
  await expect(phone.getByText('The GM has removed this phone')).toBeVisible()
  await button(gm, /back in$/).click()
  await expect(button(gm, /back in$/)).toBeHidden()
  await button(phone, 'Try again').tap()
  await expect(heading(phone, 'Pick your fighter')).toBeVisible()
})

test('an undone arrival can be redone', async ({ open }) => {
  const gm = await startBattle(open)
  const free = gm.locator('.free li', { hasText: 'Cave troll' }).first()
  await button(gm, 'Bring in Cave troll').click()
  await button(free, 'Undo').click()
  await expect(free).toBeHidden()
  await button(gm.getByRole('complementary', { name: 'Roster' }), 'Redo').click()
  await expect(free).toBeVisible()
})

test('a refusal is worded in the page’s language', async ({ open, server }) => {
  const { gmLink, must, rule } = await refereed(server, { sample: 'hackmaster' })
  await rule({ type: 'declare', fighter: 'f2', status: 'dead' })
  await must({ type: 'closeFight', fight: 1 })
  await must({ type: 'startFight', system: 'hackmaster', fighters: ['f1', 'f2'], extras: { f2: 2 } })
  const gm = await open({ ...LAPTOP, locale: 'sv-SE' }, gmLink)
  const library = await fromMenu(gm, 'Bibliotek')
  await library.getByRole('button', { name: /^Sätt in/ }).click()
  await expect(gm.getByRole('alert')).toHaveText(/^\S+ är död eller för skadad för att slåss\. [^(]+$/)
})

test('a browser that stores nothing says what a reload would cost', async ({ open, server }) => {
  const { gmLink, playerLink } = await refereed(server, { sample: 'gard' })
  const withoutStorage = async (device, address) => {
    const page = await open(device, 'about:blank')
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied', 'SecurityError')
      }
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get })
    })
    await page.goto(address)
    return page
  }
  const gm = await withoutStorage(LAPTOP, gmLink)
  await expect(gm.getByText('a reload would lock you out')).toBeVisible()
  expect(await linkOf(gm, 'GM link')).toBe(gmLink)
  const phone = await withoutStorage(PHONE, playerLink)
  await expect(phone.getByRole('alert')).toContainText('you lose your seat')
})
