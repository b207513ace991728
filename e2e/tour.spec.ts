import { expectToFit } from './support/looks'
import { makeChallenge } from './support/match'
import { playedOut } from './support/replay'
import { button, confirm, heading, linkOf, sampleDuel, startSampleOf, toward } from './support/table'
import { expect, LAPTOP, PHONE, TELEVISION, test } from './support/test'
import { inspect, tour } from './support/tour'

const SYSTEMS = [
  ['gard', 'Gard'],
  ['veus', 'VEUS'],
  ['fantastic-defence', 'Fantastic defence'],
  ['hackmaster', 'HackMaster'],
  ['got', 'GoT-RPG'],
]

/** The dialogs that have nothing of a system's own. They are toured with Gard alone. */
const IN_EVERY_SYSTEM =
  /^(Players|Table|Invitation|Replays|Repriser|Display|Visning|Länk till|Import a pack|End the fight|Save (as|for)|Remove )/

test.describe('axe finds nothing, in either theme, and nothing is too wide', () => {
  test.slow()

  for (const [place, [id, system]] of SYSTEMS.entries()) {
    const leftOut = id === 'gard' ? undefined : IN_EVERY_SYSTEM

    test(`${system}: in a battle, between fights, or in any of their dialogs`, async ({ open }) => {
      const gm = await startSampleOf(open, system, 'Start a sample battle')
      const phone = await open(PHONE, await linkOf(gm, 'Player link'))
      const spectator = await open(TELEVISION, await linkOf(gm, 'Spectator link'))
      await expect(heading(phone, 'Pick your fighter')).toBeVisible()
      await tour(phone, `phone ${id} lobby`, leftOut)
      await phone.locator('.picker button').first().tap()
      for (const screen of [gm, phone, spectator]) await expect(screen.locator('.arena').first()).toBeVisible()
      await expectToFit(phone)
      // A picture that is still changing would be judged halfway.
      if (await button(gm, 'Pause').isVisible()) await button(gm, 'Pause').click()
      await expect(heading(phone, 'Paused')).toBeVisible()
      await tour(gm, `laptop ${id} battle`, leftOut)
      await tour(phone, `phone ${id} paused`, leftOut)
      await tour(spectator, `television ${id}`, leftOut)
      await spectator.setViewportSize(PHONE.viewport)
      await inspect(spectator, `phone ${id} watching`)

      await confirm(gm, 'End the fight')
      await expect(button(gm, 'Start the fight')).toBeVisible()
      await tour(gm, `laptop ${id} setup`, leftOut)
      await inspect(phone, `phone ${id} between fights`)
    })

    test(`${system}: on a Swedish phone that practises, or after a fight`, async ({ open, server }) => {
      const phone = await open({ ...PHONE, locale: 'sv-SE' })
      await phone.locator('.other-rules').tap()
      await phone.locator('.doors').getByRole('radio').nth(place).check()
      await phone.locator('.door').nth(1).tap()
      if (id === 'gard') {
        await expect(phone.locator('.duellists')).toBeVisible()
        await inspect(phone, 'phone before practice')
        await phone.locator('button[type=submit]').tap()
      }
      await expect(phone.locator('.seat .arena')).toBeVisible()
      await tour(phone, `phone ${id} practice`, leftOut)

      const { gmLink, watchLink } = await playedOut(server, id, 'duel')
      const gm = await open({ ...LAPTOP, locale: 'sv-SE' }, gmLink)
      await expect(gm.locator('.arena')).toBeVisible()
      await inspect(gm, `laptop ${id} won`)
      for (const [device, page] of Object.entries({ laptop: gm, phone })) {
        await page.goto(`${watchLink.replace('/watch/', '/replay/')}/1`)
        await expect(page.getByRole('slider')).toBeVisible()
        await tour(page, `${device} ${id} replay`, leftOut)
      }
    })
  }

  test('in each moment of a Gard round, with real dice, or against several', async ({ open }) => {
    const { gm, arve, erik } = await sampleDuel(open)
    const overlay = await open(TELEVISION, await linkOf(gm, 'Stream overlay'))
    await tour(arve, 'phone cards')
    await button(arve, 'Advance').tap()
    await inspect(arve, 'phone card played')
    await button(erik, 'Menu').tap()
    await erik.getByRole('radio', { name: 'Real dice', exact: true }).click()
    await button(erik, 'Close').tap()
    await button(erik, 'Advance').tap()
    await expect(button(erik, 'Attack')).toBeVisible()
    await inspect(erik, 'phone blow')
    await button(erik, 'Attack').tap()
    await expect(button(erik, '20')).toBeVisible()
    await inspect(erik, 'phone real dice')
    await button(erik, '20').tap()
    await button(arve, 'Oops').tap()
    await expect(button(gm, 'Decline')).toBeVisible()
    await inspect(arve, 'phone asking')
    await inspect(gm, 'laptop asked')
    await inspect(overlay, 'television overlay')

    const battle = await startSampleOf(open, 'Gard', 'Start a sample battle')
    await arve.goto(await linkOf(battle, 'Player link'))
    await button(arve, 'Arve').tap()
    for (const name of ['Bring in Archer', 'Bring in Cave troll', 'Join Erik against Arve'])
      await button(battle, name).click()
    await expect(toward(arve, 'Cave troll')).toBeVisible()
    await tour(arve, 'phone against several')
    await inspect(battle, 'laptop arrivals')
  })

  test('from a challenge to its result', async ({ open }) => {
    const { phone: ylva, link } = await makeChallenge(open, (form) => inspect(form, 'phone new challenge'))
    await inspect(ylva, 'phone challenge out')
    const orm = await open(PHONE, link)
    await expect(button(orm, 'Accept')).toBeVisible()
    await inspect(orm, 'phone challenged')
    await button(orm, 'Accept').tap()
    await expect(ylva.locator('.odds-button')).toBeVisible()
    await tour(ylva, 'phone match')
    const onlooker = await open(PHONE, link)
    await expect(onlooker.locator('.arena')).toBeVisible()
    await tour(onlooker, 'phone onlooker')
    await button(orm, 'Give up').tap()
    await button(orm, 'Yield').tap()
    await expect(heading(ylva, 'Victory')).toBeVisible()
    await tour(ylva, 'phone victory')
  })

  test.describe(() => {
    test.use({ losesConnection: true, provokes: /status of 40[34]/ })

    test('at home, or where something is the matter', async ({ open, server }) => {
      const { gm, arve } = await sampleDuel(open)
      const phone = await open(PHONE)
      await gm.goto(server.url)
      for (const [device, page] of Object.entries({ laptop: gm, phone })) {
        await expect(button(page, 'Challenge a friend')).toBeVisible()
        await tour(page, `${device} home`)
      }
      for (const [name, path, text] of [
        ['no code', 'play', 'The code is on the screen of whoever invited you.'],
        ['wrong code', 'play/BBBBB', 'No table has that code.'],
        ['no key', 'gm/none', 'This browser is not the table’s GM'],
        ['wrong link', 'watch/none/none', 'There is no such table'],
        ['no replay', 'replay/none/none/1', 'There is no such table'],
        ['nowhere', 'nowhere', 'There is nothing here'],
      ]) {
        await phone.goto(server.url + path)
        await expect(phone.getByText(text)).toBeVisible()
        await inspect(phone, `phone ${name}`)
      }
      await server.kill()
      await expect(arve.getByText('Offline. Reconnecting')).toBeVisible()
      await inspect(arve, 'phone offline')
    })
  })
})
