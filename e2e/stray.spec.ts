import { ABILITIES, READY } from '@holmgang/rules/gard'
import { expectToFit } from './support/looks'
import { refereed } from './support/referee'
import {
  button,
  choiceOf,
  choose,
  giveOrders,
  heading,
  inDialog,
  linkOf,
  makeTable,
  sampleDuel,
  setNumber,
  startSample,
  takeSeat,
  withFighter,
} from './support/table'
import { expect, LAPTOP, PHONE, SMALLEST_PHONE, test } from './support/test'

const OFFLINE = 'Offline. Reconnecting'

/** Stands between a page and the server, and loses all that passes while it is cut. */
async function lineOf(page) {
  const line = { isCut: false, sockets: [] }
  await page.route('**/socket.io/**', (route) => (line.isCut ? route.abort('connectionrefused') : route.fallback()))
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (line.isCut) return socket.close()
    socket.connectToServer()
    line.sockets.push(socket)
  })
  await page.reload()
  return {
    async cut() {
      line.isCut = true
      for (const socket of line.sockets.splice(0)) await socket.close()
      await expect(page.getByText(OFFLINE)).toBeVisible()
    },
    mend() {
      line.isCut = false
    },
  }
}

test.describe('what is tapped offline', () => {
  test.use({ losesConnection: true })

  test('does not count in a later round, and the offline bar hides no button', async ({ open }) => {
    const { gm, arve, erik } = await sampleDuel(open)
    const line = await lineOf(arve)
    for (const phone of [arve, erik]) await button(phone, 'Hold').tap()
    await expect(heading(arve, 'Round 2')).toBeVisible()
    await line.cut()
    const [bar, oops] = [await arve.getByText(OFFLINE).boundingBox(), await button(arve, 'Oops').boundingBox()]
    expect(oops.y).toBeGreaterThanOrEqual(bar.y + bar.height)
    await expectToFit(arve)
    await button(arve, 'Press on').tap()
    await button(arve, 'Oops').tap()
    await expect(button(arve, 'Oops')).toBeDisabled()

    await button(gm, 'Act for Arve').click()
    await button(gm, 'Retreat').click()
    await button(erik, 'Retreat').tap()
    await expect(heading(erik, 'Round 3')).toBeVisible()
    line.mend()
    await expect(arve.getByRole('alert')).toContainText('The fight had already moved on')
    await button(arve, 'Advance').tap()
    await expect(erik.getByText('Arve has played.')).toBeVisible()
    await expect(button(arve, 'Press on')).not.toHaveAttribute('aria-pressed', 'true')
    await expect(gm.getByText('Arve asks for an undo.')).toHaveCount(0)
  })

  test('shows at once, and still counts after a reload', async ({ open }) => {
    const { arve, erik } = await sampleDuel(open)
    const line = await lineOf(arve)
    await expect(arve.locator('.odds-button')).toBeVisible()
    await line.cut()
    await button(arve, 'Advance').tap()
    await button(arve, 'Orders').tap()
    for (const order of ['Always attack', 'Always defend']) await choose(arve, 'radio', order)
    await arve.reload()
    line.mend()
    await expect(erik.getByText('Arve has played.')).toBeVisible()
    await expect(button(arve, 'Advance')).toHaveAttribute('aria-pressed', 'true')
    await expect(button(arve, 'Orders · 2')).toBeVisible()
  })

  test('G43: an ability takes the place of a shot at once', async ({ open, server }) => {
    const table = await refereed(server)
    const wizard = { ...READY.wizard, side: 'heroes', abilities: [ABILITIES.fireball] }
    const sheets = [{ ...READY.gefjun, side: 'heroes' }, wizard, { ...READY.fredgar, side: 'enemies' }]
    await table.must({ type: 'addFighters', system: 'gard', sheets })
    const fighters = Object.keys(table.gm.state.view.gm.library)
    await table.must({ type: 'startFight', system: 'gard', fighters, reserve: [] })
    table.gm.close()
    const phone = await open(PHONE, table.playerLink)
    const line = await lineOf(phone)
    await button(phone, 'Wizard').tap()
    await expect(button(phone, 'Hold fire')).toBeVisible()
    await line.cut()
    await button(phone, 'Abilities').tap()
    await phone.getByRole('button', { name: /^Use it/ }).tap()
    await expect(phone.getByText('The ability takes the place of this round’s shot.')).toBeVisible()
    await expect(button(phone, 'Hold fire')).toBeHidden()
    line.mend()
    await expect(phone.locator('.latest-panel')).toContainText('Wizard readies the fireball.')
  })

  test('makes one fighter however often Save is pressed, and says that it waits', async ({ open }) => {
    const gm = await makeTable(open)
    const line = await lineOf(gm)
    await button(gm, 'Add a hero').click()
    await gm.getByRole('textbox', { name: 'Name', exact: true }).first().fill('Runa')
    await line.cut()
    await gm.getByRole('dialog').getByRole('button', { name: /^Save/ }).dblclick()
    await expect(gm.getByRole('alert')).toContainText('Waiting for the server')
    await gm.getByRole('dialog').getByRole('button', { name: /^Save/ }).click()
    line.mend()
    await expect(gm.getByRole('dialog')).toBeHidden()
    expect(await gm.getByRole('alert').allTextContents()).toEqual([])
    await button(gm, 'Copy Runa').click()
    await expect(gm.locator('.shelf .name')).toHaveText(['Runa', 'Runa 2'])
  })
})

/** Each call is a touch on the same spot. It carries its own time, so a slow machine does not part the halves. */
async function fingerOn(control) {
  const { x, y, width, height } = await control.boundingBox()
  const browser = await control.page().context().newCDPSession(control.page())
  const began = Date.now()
  return async (afterMs) => {
    const [touchPoints, timestamp] = [[{ x: x + width / 2, y: y + height / 2 }], (began + afterMs) / 1000]
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp })
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.01 })
  }
}

test.describe(() => {
  test.use({ doubleTaps: true })

  test('the second half of a double click or tap does not land on the button that has taken the first one’s place', async ({
    open,
    server,
  }) => {
    const { gmLink, rule } = await refereed(server, { sample: 'gard' })
    for (const label of ['Mud', 'Fog', 'Ice'])
      await rule({ type: 'modify', fighter: 'f1', label, value: -2, on: 'all', lasts: 'fight' })
    const gm = await open({ ...LAPTOP, hasTouch: true }, gmLink)
    await button(gm.getByRole('complementary', { name: 'Roster' }), 'Arve').click()
    const carried = gm.getByRole('button', { name: /^Remove .*(Mud|Fog|Ice)/ })
    await carried.first().click()
    await expect(carried).toHaveCount(2)
    await gm.mouse.down({ clickCount: 2 })
    await gm.mouse.up({ clickCount: 2 })
    await rule({ type: 'modify', fighter: 'f1', label: 'Ice again', value: -2, on: 'all', lasts: 'fight' })
    await expect(carried).toHaveText([/Fog/, /Ice/, /Ice again/])

    const touch = await fingerOn(carried.first())
    await touch(0)
    await expect(carried).toHaveCount(2)
    await touch(100)
    await rule({ type: 'modify', fighter: 'f1', label: 'Mud again', value: -2, on: 'all', lasts: 'fight' })
    await expect(carried).toHaveText([/Ice/, /Ice again/, /Mud again/])
  })
})

test('a double click on the GoT-RPG’s board rolls for one fighter, and strikes out one harm', async ({
  open,
  server,
}) => {
  const { gm, gmLink, must, rule } = await refereed(server, { sample: 'got', kind: 'battle' })
  await must({ type: 'control', fighters: Object.keys(gm.state.view.roster), pilot: 'off' })
  const harms = () => gm.state.view.fight.scene.fighters.f1.known.sheet.harms.map(({ text }) => text)
  for (const text of ['A bruise', 'A bruise']) await rule({ type: 'harm', fighter: 'f1', text })
  const page = await open(LAPTOP, gmLink)
  const secondHalf = async () => {
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
  }
  await withFighter(page, gm.state.view.roster.f1.name, async (menu) => {
    await button(menu, 'Strike out “A bruise”').first().click()
    await expect(button(menu, 'Strike out “A bruise”')).toHaveCount(1)
    await secondHalf()
  })

  const rollOf = (name) => choiceOf(page, name).getByRole('button', { name: /Roll d20/ })
  await rollOf('Joris').click()
  await expect(page.getByRole('listitem', { name: 'Post 1', exact: true })).toBeVisible()
  // Where the rows have moved to depends on the roll, so the pointer is put on another's.
  await rollOf('Aleid').hover()
  await secondHalf()
  await button(page, 'Pause').click()
  await expect.poll(() => gm.state.view.fight.paused).toBe('gm')
  expect([harms(), gm.state.story.length]).toEqual([['A bruise'], 5])
})

test('a letter that is a key does not change the list that has the focus', async ({ open }) => {
  const gm = await startSample(open)
  await expect(gm.getByRole('combobox').first()).toBeVisible()
  for (const list of await gm.getByRole('combobox').all()) {
    const before = await list.inputValue()
    for (const key of 'wst') await list.press(key)
    await choose(gm, 'checkbox', 'Show it to spectators')
    await expect(list).toHaveValue(before)
  }
})

async function againstThree(open, server, device = PHONE) {
  const table = await refereed(server, { sample: 'gard', kind: 'battle' })
  for (const fighter of ['f6', 'f7']) await table.rule({ type: 'join', fighter, opponent: 'f1', distance: 'shield' })
  const gm = await open(LAPTOP, table.gmLink)
  const arve = await takeSeat(open, gm, 'Arve', device)
  const rows = arve.getByRole('group', { name: /^Toward/ })
  await expect(rows).toHaveCount(3)
  return { ...table, arve, rows }
}

test('G25: against several, the cards that are shown are the cards that are played', async ({ open, server }) => {
  const { gm, must, arve, rows } = await againstThree(open, server)
  await must({ type: 'control', fighters: ['f5'], pilot: 'off' })
  const hasPlayed = () => gm.state.view.fight.waiting.find(({ fighter }) => fighter === 'f1').sealed
  await inDialog(button(arve, 'Menu'), (menu) => choose(menu, 'checkbox', 'Confirm my card with a second tap'))
  for (const row of await rows.all()) await button(row, 'Retreat').tap()
  await expect(button(arve, 'Play these cards')).toBeVisible()
  await must({ type: 'showOdds', shown: false })
  expect(hasPlayed()).toBeFalsy()
  await button(arve, 'Play these cards').tap()
  await expect.poll(hasPlayed).toBe(true)
  await button(rows.first(), 'Retreat').tap()
  await expect(button(rows.first(), 'Retreat')).toHaveAttribute('aria-pressed', 'true')
})

test('on the smallest phone every distance is whole, no field makes Safari zoom, and a notch hides nothing', async ({
  open,
  server,
}) => {
  const { arve } = await againstThree(open, server, SMALLEST_PHONE)
  const notes = arve.locator('.opponents .standing-notes')
  expect(await notes.evaluateAll((all) => all.map((note) => note.scrollWidth - note.clientWidth))).toEqual([0, 0, 0])
  await expectToFit(arve)
  await button(arve, 'Menu').tap()
  await expect(arve.getByRole('textbox')).toBeVisible()
  const sizes = await arve
    .locator('input, select')
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).fontSize))
  expect(Math.min(...sizes.map(Number.parseFloat))).toBe(16)

  await arve.setViewportSize({ width: 568, height: 320 })
  const browser = await arve.context().newCDPSession(arve)
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 50, right: 50 } })
  for (const part of ['main', 'dialog']) {
    const { x, width } = await arve.locator(part).boundingBox()
    expect([x >= 50, x + width <= 518], part).toEqual([true, true])
  }
})

/** As browsers do it, and again whenever a text is new. */
function translate(joinsFirst) {
  const wrapAll = () => {
    if (joinsFirst) document.body.normalize()
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const texts = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts.filter(({ parentElement }) => !parentElement.closest('font, svg, option'))) {
      const font = Object.assign(document.createElement('font'), { textContent: text.data })
      text.before(font)
      text.remove()
    }
  }
  new MutationObserver(() => setTimeout(wrapAll)).observe(document.body, {
    childList: true,
    subtree: true,
    characterData: true,
  })
  wrapAll()
}

test('pages that the browser keeps translating play on, and show what an untranslated one does', async ({ open }) => {
  const { gm, arve, erik } = await sampleDuel(open)
  const plain = await open(LAPTOP, await linkOf(gm, 'Spectator link'))
  const translated = await open(LAPTOP, plain.url())
  await expect(translated.locator('.standing')).toHaveCount(2)
  for (const [page, joinsFirst] of [
    [gm, true],
    [arve, false],
    [erik, true],
    [translated, true],
  ])
    await page.evaluate(translate, joinsFirst)

  await giveOrders(arve, 'Always attack', 'Always defend')
  for (const round of [1, 2, 3]) {
    for (const phone of [arve, erik]) await button(phone, 'Hold').tap()
    await setNumber(gm, 'Arve’s Guard', 10 + round)
    for (const page of [gm, arve, erik]) await expect(heading(page, `Round ${round + 1}`)).toBeVisible()
    await expect(arve.getByRole('region', { name: 'Arve' })).toContainText(`${10 + round}/32`)
  }
  const textOf = (page) => page.locator('.standing').allTextContents()
  await expect(async () => expect(await textOf(translated)).toEqual(await textOf(plain))).toPass()
})
