import { letEnemiesPlay, seatedDuel, tapToTheEnd } from './support/melee'
import {
  addReady,
  button,
  choiceOf,
  choose,
  inDialog,
  logOf,
  makeTable,
  setNumber,
  startSampleOf,
  takeSeat,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, SMALLEST_PHONE, test } from './support/test'

const SYSTEM = 'GoT-RPG'

const rollButton = (page) => page.getByRole('button', { name: /^Roll d20/ })
const telling = (page) => page.getByRole('textbox', { name: 'Your telling' })
const post = (page, number) => page.getByRole('listitem', { name: `Post ${number}`, exact: true })
const tick = (page, name) => page.getByRole('checkbox', { name }).click()
const withRealDice = (phone) => inDialog(button(phone, 'Menu'), (dialog) => choose(dialog, 'radio', 'Real dice'))

async function rolls(phone, face) {
  await rollButton(phone).tap()
  await button(phone, String(face)).tap()
}

test('a phone ticks its modifiers, tells its roll, and fights to the end before a GM and a spectator @quick', async ({
  open,
}) => {
  const table = await seatedDuel(open, SYSTEM, 'Maren')
  const { gm, phone, spectator } = table
  await phone.setViewportSize(SMALLEST_PHONE.viewport)
  await withRealDice(phone)
  await expect(rollButton(phone)).toBeInViewport({ ratio: 1 })
  await expect(phone.getByText('+8 score, ? their score, +2 weapon, ? their weapon')).toBeVisible()
  await expect(rollButton(phone)).toHaveText('Roll d20 +10 − ? 5.8% death against an equal')
  await tick(phone, 'Unseen from behind')
  await expect(rollButton(phone)).toHaveText('Roll d20 +15 − ? 2.5% death against an equal')
  await inDialog(phone.getByRole('button', { name: /^Your chances/ }), (dialog) =>
    expect(dialog.getByRole('row', { name: /Bizarre/ })).toContainText('35%'),
  )

  await rolls(phone, 10)
  await tick(phone, 'Breaks their weapon')
  await telling(phone).fill('The haft splits under my blade.')
  await inDialog(button(phone, 'Lasting harm'), (dialog) =>
    dialog.getByRole('textbox', { name: 'Lasting harm to Sellsword' }).fill('Two fingers gone'),
  )
  await button(phone, 'Post').tap()
  for (const screen of [post(gm, 1), logOf(gm), post(spectator, 1)])
    await expect(screen).toContainText('The haft splits under my blade.')
  await expect(post(gm, 1)).toContainText('−8 their score')
  await expect(post(spectator, 1)).toContainText('? their score')

  const sellsword = gm.getByRole('region', { name: 'Sellsword' })
  await expect(button(gm, '1 harm to approve')).toBeVisible()
  await expect(sellsword).not.toContainText('Two fingers gone')
  await button(post(gm, 1), 'Approve').click()
  await expect(sellsword).toContainText('Two fingers gone')

  await inDialog(button(phone, 'Menu'), (dialog) => choose(dialog, 'radio', 'The table rolls'))
  await letEnemiesPlay(gm)
  await tapToTheEnd(table, /^Roll d20|^Skip the telling$/)
})

test('T5: the GM corrects a modifier, the die stands, and the d6 follows', async ({ open }) => {
  const { gm, phone, spectator } = await seatedDuel(open, SYSTEM, 'Maren')
  await withRealDice(phone)
  await tick(phone, 'They sleep')
  await rolls(phone, 3)
  const sellsword = spectator.getByRole('region', { name: 'Sellsword' })
  await expect(sellsword).toContainText('out')
  await telling(phone).fill('He never wakes.')

  await button(post(gm, 1), 'Correct').click()
  const dialog = gm.getByRole('dialog')
  await tick(dialog, 'They sleep')
  await expect(dialog.getByRole('status')).toHaveText('The 3 stands, and makes 4: Very bad.')
  await button(dialog, 'Correct').click()
  await expect(sellsword).toContainText('means to kill')
  await expect(phone.getByText('Life or death')).toBeVisible()
  await button(phone, '2').tap()

  await expect(telling(phone)).toHaveValue('He never wakes.')
  await telling(phone).fill('He was only lying still.')
  await button(phone, 'Post').tap()
  await expect(spectator.getByText('Sellsword wins')).toBeVisible()
})

test.describe(() => {
  test.use({ losesConnection: true })

  test('T9: a half-written telling survives other posts, a reload and a restart', async ({ open, server }) => {
    const { gm, phone } = await seatedDuel(open, SYSTEM, 'Maren')
    await withRealDice(phone)
    await withFighter(gm, 'Sellsword', (dialog) => choose(dialog, 'radio', 'Real dice'))
    await rolls(phone, 9)
    await tick(phone, 'Both are wounded')
    await telling(phone).fill('Steel rings on')

    await gm.keyboard.press('1')
    await typeFaces(gm, 'Sellsword', 12)
    await telling(choiceOf(gm, 'Sellsword')).fill('He spits in the sand.')
    await gm.keyboard.press('Enter')
    await expect(phone.getByRole('button', { name: /He spits in the sand/ })).toBeVisible()
    await phone.keyboard.type(' steel, and')

    await server.kill()
    await server.start()
    await phone.reload()
    await expect(telling(phone)).toHaveValue('Steel rings on steel, and')
    await expect(phone.getByRole('checkbox', { name: 'Both are wounded' })).toBeChecked()
    await button(phone, 'Post').tap()
    await expect(post(gm, 1)).toContainText('Steel rings on steel, and')
  })
})

test('P14, P16: a post is copied over plain HTTP, with its BBCode as text and its veils kept', async ({
  open,
  server,
}) => {
  const home = server.url.replace(/\/\/[^:]+/, '//holmgang.test')
  const gm = await startSampleOf((device) => open(device, home), SYSTEM)
  const phone = await takeSeat(open, gm, 'Maren')
  expect(await phone.evaluate(() => navigator.clipboard)).toBeUndefined()
  await withRealDice(phone)
  await inDialog(button(phone, 'Other'), async (dialog) => {
    for (const value of [-3, 2]) {
      await button(dialog, 'Add a modifier').tap()
      await setNumber(dialog.getByRole('group', { name: /^Modifier \d/ }).last(), 'Modifier', value)
    }
    await dialog.getByRole('textbox', { name: 'What for' }).last().fill('[/OOC] the sun')
  })
  await rolls(phone, 10)
  await telling(phone).fill('[b]We circle.[/b]')
  await button(phone, 'Post').tap()
  await expect(post(gm, 1)).toContainText('We circle.')

  const forumPost = [
    '[OOC]Maren against Sellsword · to the death',
    'Modifiers: +8 score, ? their score, +2 weapon, ? their weapon, +2 ［/OOC］ the sun, −3 the situation = +0',
    'd20: 10 +0 = 10',
    'Even[/OOC]',
    '',
    '［b］We circle.［/b］',
  ].join('\n')
  /** Pastes into a page of its own, as on a forum. The clipboard is then filled with something else. */
  async function pasted() {
    const forum = await phone.context().newPage()
    await forum.setContent('<textarea></textarea>')
    const field = forum.getByRole('textbox')
    await field.press('ControlOrMeta+V')
    const text = await field.inputValue()
    await field.fill('nothing')
    for (const key of ['A', 'C']) await field.press(`ControlOrMeta+${key}`)
    await forum.close()
    return text
  }
  await button(phone, 'Copy your last post for the forum').tap()
  expect(await pasted()).toBe(forumPost)
  await inDialog(phone.getByRole('button', { name: /^Posts/ }), (dialog) =>
    button(dialog, 'Copy as a forum post').tap(),
  )
  expect(await pasted()).toBe(forumPost)
  await button(gm, 'Copy as a forum post').click()
  expect(await pasted()).toBe(forumPost)
})

test('T9: typed words outlast an undo, are copied before they are posted, and are not ended unasked', async ({
  open,
}) => {
  const gm = await startSampleOf(open, SYSTEM)
  const phone = await takeSeat(open, gm, 'Maren')
  const undo = () => button(gm, 'Undo').click()
  await withRealDice(phone)
  await withFighter(gm, 'Sellsword', (dialog) => choose(dialog, 'radio', 'Real dice'))
  await rolls(phone, 9)
  await telling(phone).fill('Steel rings.')

  // The roll is undone, and made again after someone else's.
  await undo()
  await expect(post(gm, 1)).toBeHidden()
  await choiceOf(gm, 'Sellsword')
    .getByRole('button', { name: /^Roll d20/ })
    .click()
  await typeFaces(gm, 'Sellsword', 12)
  await button(choiceOf(gm, 'Sellsword'), 'Skip the telling').click()
  await button(phone, '9').tap()
  await expect(post(gm, 2)).toContainText('Maren')
  await expect(telling(phone)).toHaveValue('Steel rings.')

  await inDialog(button(phone, 'Lasting harm'), (dialog) =>
    dialog.getByRole('textbox', { name: 'Lasting harm to Sellsword' }).fill('A nicked ear'),
  )
  await phone.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await button(phone, 'Copy your last post for the forum').tap()
  await expect
    .poll(() => phone.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/if the GM approves: A nicked ear\[\/OOC]\s+Steel rings\.$/)
  await inDialog(button(gm, 'End the fight'), (dialog) =>
    expect(dialog).toContainText('Whatever Maren has written for post 2'),
  )

  // The words of the next post do not take the place of this one's.
  await button(phone, 'Post').tap()
  await rolls(phone, 10)
  await expect(telling(phone)).toHaveValue('')
  await telling(phone).fill('Again.')
  await undo()
  await expect(button(phone, '10')).toBeVisible()
  await undo()
  await expect(rollButton(phone)).toBeVisible()
  await undo()
  await expect(telling(phone)).toHaveValue('Steel rings.')
  await button(phone, 'Post').tap()
  await expect(post(gm, 2)).toContainText('A nicked ear')

  await rolls(phone, 20)
  await expect(telling(phone)).toHaveValue('Again.')
  await button(phone, 'Post').tap()
  await inDialog(button(gm, 'Rematch'), (dialog) => expect(dialog).toContainText('A nicked ear'))
  await button(gm, 'End the fight').click()
  await button(gm.getByRole('dialog'), 'Approve').click()
  await expect(gm.getByRole('dialog')).not.toContainText('would be lost')
})

test('T8: at a table that offers the d6, a player may leave it unrolled', async ({ open }) => {
  const gm = await startSampleOf(open, SYSTEM)
  const phone = await takeSeat(open, gm, 'Maren')
  await inDialog(button(gm, 'Settings'), (dialog) => choose(dialog, 'radio', 'By choice, as the author has it'))
  await withRealDice(phone)
  await rolls(phone, 3)
  await expect(button(phone, 'Roll the d6')).toContainText('2 or under is death')
  await button(phone, 'Do not roll').tap()
  await expect(post(gm, 1)).toContainText('Maren leaves the d6 unrolled. Maren lives.')
  await expect(telling(phone)).toBeVisible()
})

test('no name breaks in mid-word on a narrow phone', async ({ open }) => {
  const gm = await makeTable(open)
  await choose(gm, 'radio', SYSTEM)
  await addReady(gm, 'Maren', 'Sellsword', 'Watchman', 'Cutpurse')
  await button(gm, 'Start the fight').click()
  const phone = await takeSeat(open, gm, 'Maren', SMALLEST_PHONE)
  const names = phone.getByRole('group', { name: 'Opponents' }).locator('.opponent')
  await expect(names).toHaveCount(3)
  const isWhole = (name) => {
    const text = document.createRange()
    text.selectNodeContents(name)
    return text.getClientRects().length === 1 && name.scrollWidth <= name.clientWidth
  }
  for (const name of await names.all()) expect(await name.evaluate(isWhole)).toBe(true)
})

test('the table suggests a score, and a phone takes on several at once', async ({ open }) => {
  const gm = await makeTable(open)
  await choose(gm, 'radio', SYSTEM)
  await addReady(gm, 'Watchman', 'Cutpurse')
  await button(gm, 'Add a hero').click()
  await gm.getByRole('textbox', { name: 'Name' }).fill('Wouter')
  await button(gm, 'Fighter, Strong: 10').click()
  await button(gm, 'Save').click()
  await button(gm, 'Start the fight').click()

  const phone = await takeSeat(open, gm, 'Wouter')
  await withRealDice(phone)
  await expect(rollButton(phone)).toHaveText('Roll d20 +10 − ? no risk of death against an equal')
  await tick(phone, 'Cutpurse')
  await expect(rollButton(phone)).toHaveText('Roll d20 +8 − ? no risk of death against an equal')
  await rolls(phone, 19)
  await tick(phone, 'Cutpurse falls too')
  await button(phone, 'Post').tap()
  await expect(phone.getByRole('heading', { name: /win/ })).toBeVisible()
})
