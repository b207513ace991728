import { cuesIn, expectNothingEarly, filmFrames, showsOn } from './support/frames'
import { startMatch } from './support/match'
import { refereed } from './support/referee'
import { button, choose, heading, inDialog, startSample, takeSeat } from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

test.use({ watchesShows: true })

const SYSTEMS = [
  ['gard', 'Arve', { terms: 'holmgang' }],
  ['veus', 'Mira'],
  ['fantastic-defence', 'Ragna'],
  ['hackmaster', 'Torgeir'],
  ['got', 'Maren'],
]
const SMALL = { viewport: { width: 800, height: 450 } }

const stageOf = (page) => page.locator('.spread')
const isShowing = (page) => expect(stageOf(page)).toHaveAttribute('data-cue')
const hasEnded = (page) => expect(page.locator('[data-cue]')).toHaveCount(0)

for (const [system, hero, more] of SYSTEMS) {
  test(`${system}: no frame on any screen has a result before its moment`, async ({ open, server }) => {
    test.slow()
    const { gm, must, rule, ...links } = await refereed(server, { sample: system, ...more })
    await must({ type: 'control', fighters: ['f2'], veiled: false })
    const screens = {
      phone: await open(PHONE, links.playerLink),
      dashboard: await open(LAPTOP, links.gmLink),
      television: await open(SMALL, links.watchLink),
      overlay: await open(SMALL, links.overlayLink),
    }
    await button(screens.phone, hero).tap()
    // The others have reduced motion, under which the order must hold too.
    await screens.phone.emulateMedia({ reducedMotion: 'no-preference' })
    if (system === 'veus') await rule({ type: 'settle', settings: { range: 'cards' } })
    for (const page of Object.values(screens)) {
      await expect(stageOf(page)).toBeAttached()
      await page.evaluate(filmFrames)
    }

    await must({ type: 'setTempo', pace: 3000, timer: 0 })
    await must({ type: 'control', fighters: ['f1', 'f2'], pilot: 'steady' })
    await must({ type: 'pause', fight: 1, paused: false })
    const hasHurt = ({ type, roll }) =>
      ['struck', 'damaged'].includes(type) || (type === 'rolled' && roll.band !== 'even')
    await expect.poll(() => gm.state.story.some(({ events }) => events.some(hasHurt)), { timeout: 240_000 }).toBe(true)
    await must({ type: 'pause', fight: 1, paused: true })
    if (!gm.state.view.fight.outcome) await rule({ type: 'declare', fighter: 'f2', status: 'yielded' })
    gm.close()

    const verdict = /^(\w+ wins|Nobody is left standing) ?$/
    for (const page of Object.values(screens)) await expect(page.getByText(verdict).first()).toBeVisible()
    const shows = {}
    for (const [name, page] of Object.entries(screens)) {
      await page.evaluate(() => new Promise(requestAnimationFrame))
      shows[name] = await showsOn(page)
      await page.close()
    }
    const replay = await open(LAPTOP, links.replayLink)
    await expect(stageOf(replay)).toBeAttached()
    await replay.evaluate(filmFrames)
    await button(replay, 'Play').click()
    await expect(replay.locator('.verdict')).toHaveText(/wins|Nobody is left/, { timeout: 240_000 })
    await replay.evaluate(() => new Promise(requestAnimationFrame))
    shows.replay = await showsOn(replay)

    for (const [name, seen] of Object.entries(shows)) {
      expect(seen.flatMap(cuesIn), name).toEqual(expect.arrayContaining(['dice', 'blow', 'fall']))
      for (const show of seen) expectNothingEarly(show, name)
    }
  })
}

test('a key skips a show, a tap does so after a moment, and the cards stay in sight until the next is picked @quick', async ({
  open,
}) => {
  const { ylva, orm } = await startMatch(open)
  for (const phone of [ylva, orm]) await expect(stageOf(phone)).toBeAttached()
  // With its clock stopped, a show ends only by being skipped.
  for (const phone of [ylva, orm]) {
    await phone.clock.install()
    await phone.clock.pauseAt(Date.now() + 2000)
  }
  for (const phone of [orm, ylva]) await button(phone, 'Hold').tap()
  for (const phone of [ylva, orm]) await isShowing(phone)

  await orm.keyboard.press('x')
  await expect(heading(orm, 'Bout 1 · Round 2')).toBeVisible()
  await ylva.locator('.arena').tap()
  await expect(heading(ylva, 'Bout 1 · Round 1')).toBeVisible()
  await ylva.clock.runFor(450)
  await isShowing(ylva)
  await ylva.locator('.arena').tap()
  await expect(heading(ylva, 'Bout 1 · Round 2')).toBeVisible()

  for (const phone of [ylva, orm]) await phone.clock.resume()
  await button(orm, 'Hold').tap()
  await expect(orm.locator('.played-card .card')).toHaveCount(0)
  await expect(ylva.getByText('Orm has played.')).toBeVisible()
  await expect(ylva.locator('.played-card .card')).toHaveText(['Hold', 'Hold'])

  await ylva.reload()
  await expect(ylva.locator('.played-card .card')).toHaveText(['Hold', 'Hold'])
  await hasEnded(ylva)
})

test('a GM’s key answers the next choice at once, though the last round is still on the stage', async ({ open }) => {
  const gm = await startSample(open)
  await expect(stageOf(gm)).toBeAttached()
  await gm.clock.install()
  await gm.clock.pauseAt(Date.now() + 2000)
  await gm.keyboard.press('2')
  await expect(gm.getByRole('group', { name: 'Arve’s choice' }).getByRole('button', { name: 'Hold' })).toBeEnabled()
  await gm.keyboard.press('2')
  await isShowing(gm)
  await expect(heading(gm, 'Round 1')).toBeVisible()
  await gm.keyboard.press('2')
  await expect(heading(gm, 'Round 2')).toBeVisible()
  await expect(gm.locator('.played-card[data-lies=down]')).toHaveCount(1)
})

/** Counts the sounds that a page starts, and notes its buzzes. */
function listen() {
  window.heard = { sounds: 0, buzzes: [] }
  const { start } = OscillatorNode.prototype
  OscillatorNode.prototype.start = function (...when) {
    window.heard.sounds += 1
    start.apply(this, when)
  }
  navigator.vibrate = (pattern) => window.heard.buzzes.push(pattern.length)
}
const heardOn = (page) => page.evaluate(() => window.heard)

test('a match has sound until it is muted, which is remembered, and a phone buzzes for its turn @quick', async ({
  open,
}) => {
  const { ylva, orm } = await startMatch(open)
  await button(orm, 'Mute').tap()
  await orm.reload()
  for (const phone of [ylva, orm]) {
    await expect(stageOf(phone)).toBeAttached()
    await phone.evaluate(listen)
  }
  for (const phone of [ylva, orm]) await button(phone, 'Hold').tap()
  for (const phone of [ylva, orm]) await expect(heading(phone, 'Bout 1 · Round 2')).toBeVisible()
  expect((await heardOn(ylva)).sounds).toBeGreaterThan(0)
  expect((await heardOn(orm)).sounds).toBe(0)
  expect((await heardOn(orm)).buzzes.at(-1)).toBe(3)
  await expect(button(orm, 'Turn the sound on')).toBeVisible()
})

test('a phone at a GM’s table is silent, buzzes for a wound, and says in a hidden tab’s title that it is its move', async ({
  open,
}) => {
  const gm = await startSample(open)
  const erik = await takeSeat(open, gm, 'Erik')
  const arve = await takeSeat(open, gm, 'Arve')
  await expect(stageOf(arve)).toBeAttached()
  await arve.evaluate(listen)
  await button(gm, 'Move them to Spear').click()
  await inDialog(button(erik, 'Menu'), (menu) => choose(menu, 'radio', 'Real dice'))
  await inDialog(button(arve, 'Menu'), (menu) => choose(menu, 'radio', 'Real dice'))
  for (const phone of [arve, erik]) await button(phone, 'Hold').tap()
  await button(erik, 'Attack').tap()
  await button(erik, '1').tap()
  await button(arve, '20').tap()
  await button(erik, '8').tap()
  await expect(heading(arve, 'Round 2')).toBeVisible()
  const { sounds, buzzes } = await heardOn(arve)
  expect([sounds, buzzes.includes(5)]).toEqual([0, true])

  await expect(arve).toHaveTitle('Sample duel · Holmgang')
  await arve.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expect(arve).toHaveTitle('Your move. Sample duel · Holmgang')
})

/** Keeps every title that stands in the place of the cards, however briefly. */
function noteInterludes() {
  window.interludes = new Set()
  const note = () => {
    for (const title of document.querySelectorAll('.interlude h2')) window.interludes.add(title.textContent)
  }
  new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true })
}

test('G41: between bouts a phone says who won the last, and nothing of how the next ends', async ({ open, server }) => {
  const { rule, playerLink } = await refereed(server, { sample: 'gard', terms: 'holmgang' })
  await rule({ type: 'settle', settings: { match: 'on' } })
  const arve = await open(PHONE, playerLink)
  await button(arve, 'Arve').tap()
  await expect(stageOf(arve)).toBeAttached()
  await arve.evaluate(noteInterludes)
  await rule({ type: 'declare', fighter: 'f2', status: 'yielded' })
  await expect(heading(arve, 'Bout 2 · Round 1')).toBeVisible()
  await expect(button(arve, 'Hold')).toBeVisible()
  expect(await arve.evaluate(() => [...window.interludes])).toEqual(['Arve wins bout 1', 'Bout 2'])
})
