import { Link, makeKey } from '@holmgang/client'
import { expectToFit } from './support/looks'
import { playIfAsked } from './support/match'
import { button, choose, heading, inDialog, linkOf } from './support/table'
import { expect, keepPlaying, LAPTOP, PHONE, TELEVISION, test } from './support/test'
import { inspect, tour } from './support/tour'

const MARKUP = '<img src=x>&amp;'

/** The host's page, and the television beside it. */
async function openNight(open) {
  const host = await open(LAPTOP)
  await button(host, 'Club night').click()
  const code = await host.locator('.join-code').textContent()
  const link = await inDialog(button(host, 'Host'), (menu) => linkOf(menu, 'Television link'))
  return { host, code, television: await open(TELEVISION, link) }
}

async function enter(open, { url }, code, name, how = 'I’m in') {
  const phone = await open(PHONE, `${url}play/${code}`)
  await phone.getByRole('textbox', { name: 'Your name' }).fill(name)
  await button(phone, how).tap()
  await expect(phone.locator('.own-state')).toBeVisible()
  return phone
}

async function start(host, fill) {
  await button(host, 'Start the night').click()
  await fill?.(host.getByRole('dialog'))
  await button(host.getByRole('dialog'), 'Start the night').click()
}

const setPace = (host, pace) => inDialog(button(host, 'Host'), (menu) => choose(menu, 'radio', pace))
const calledOn = (television) => television.locator('.call .name').allTextContents()
const cardsOf = (phone) => phone.locator('.hand')

/** Whoever has cards plays them, until `sign` is on one of their screens. */
async function playOn(phones, sign) {
  const step = async () => {
    for (const phone of phones) await playIfAsked(phone, 'Advance', 'Hold')
    return (await Promise.all(phones.map((phone) => sign(phone).isVisible()))).includes(true)
  }
  await keepPlaying(step)
}

test.describe(() => {
  test.use({ losesConnection: true })

  test('P1 P14: five phones play a knockout to its podium, through a walk-out and a restart', async ({
    open,
    server,
  }) => {
    test.slow()
    const { host, code, television } = await openNight(open)
    const phones = new Map()
    for (const name of ['Åsa', 'Bo', 'Cia', 'Dan', MARKUP]) phones.set(name, await enter(open, server, code, name))
    await expect(television.locator('.entrants .name')).toHaveText([...phones.keys()])
    await expect(television.locator('.entrants img')).toHaveCount(0)

    await start(host, (form) => form.getByRole('combobox', { name: 'Clock' }).selectOption('No clock'))
    await button(host, 'Pause').click()
    await expect(television.locator('.call')).toContainText('Quarter-final')
    await expect(television.locator('.tree .name', { hasText: MARKUP })).toHaveCount(1)
    const [first, second] = await calledOn(television)
    await expect(heading(phones.get(first), 'You’re up!')).toBeVisible()
    await expect(phones.get(second).getByText(`Quarter-final, against ${first}`)).toBeVisible()
    await expectToFit(phones.get(first))

    const others = [...phones.keys()].filter((name) => ![first, second].includes(name))
    await expect(phones.get(others[0]).locator('.prediction')).toBeVisible()
    await server.kill()
    for (const [at, name] of others.entries()) await button(phones.get(name), at === 0 ? second : first).tap()
    await expect(phones.get(others[0]).getByText(`You said ${second}.`)).toBeVisible()
    await server.start()
    await expect(television.locator('.call')).toContainText('3 so far')
    await setPace(host, 'No waiting')
    await button(host, 'Resume').click()
    await expect(cardsOf(phones.get(first))).toBeVisible()
    await expect(button(phones.get(first), 'Oops')).toBeHidden()
    const room = television.getByRole('figure', { name: /^The room says/ })
    await expect(room).toBeHidden()
    await button(phones.get(first), 'Hold').tap()
    await expect(room).toContainText(`${first} 67%${second} 33%`)
    await expect(button(phones.get(others[0]), first)).toBeDisabled()
    await inspect(television, 'Club night of 5, television, match')

    await playOn([phones.get(first), phones.get(second)], (phone) => heading(phone, 'You are out'))
    await button(host, 'Pause').click()
    await expect(television.locator('.call')).toContainText('Paused')
    await expect(television.locator('.leaderboard li')).toHaveCount(3)
    await inspect(television, 'Club night of 5, television, bracket')
    const bracket = await television.locator('.tree').textContent()

    await server.kill()
    await expect(television.getByText('Offline. Reconnecting')).toBeVisible()
    await server.start()
    await television.reload()
    await expect(television.locator('.tree')).toHaveText(bracket)

    const [leaver] = await calledOn(television)
    for (const page of [host, ...phones.values()]) await expect(page.locator('.offline')).toBeHidden()
    await phones.get(leaver).close()
    phones.delete(leaver)
    await button(host, `Skip ${leaver}`).click()
    await host.getByRole('dialog').locator('.danger').click()
    await button(host, 'Resume').click()

    await playOn([...phones.values()], (phone) => phone.locator('.podium'))
    await inspect(television, 'Club night of 5, television, podium')
    const winner = await television.locator('[data-place=first] .name').textContent()
    expect([...phones.keys()]).toContain(winner)
    for (const page of [television, ...phones.values()])
      await expect(heading(page, `${winner} wins the night`)).toBeVisible()

    const phone = phones.get(winner)
    await expect(phone.locator('.round h2')).toHaveText(['Final', 'Semi-finals', 'Quarter-finals'])
    for (const name of [winner, await television.locator('[data-place=second] .name').textContent()]) {
      await inDialog(button(phones.get(name), 'Review'), (review) =>
        expect(review.getByRole('radio', { name })).toBeChecked(),
      )
    }
    await button(phone, 'Replays').tap()
    await expect(phone.locator('.fights a')).toHaveCount(4)
    await phone.locator('.fights a').last().tap()
    await expect(phone.locator('.replay > header .name')).toHaveText(`${first} against ${second}`)
  })
})

test('the winner stays on, with the computer in a place, a late comer and a result put right', async ({
  open,
  server,
}) => {
  const { host, code, television } = await openNight(open)
  const [åsa, bo] = [await enter(open, server, code, 'Åsa'), await enter(open, server, code, 'Bo')]
  await tour(host, 'Club night, host, gathering')
  await tour(åsa, 'Club night, phone, gathering')
  await start(host, async (form) => {
    await form.getByRole('radio', { name: 'Winner stays on' }).check()
    await expect(form.getByText('The computer fills 1 place.')).toBeVisible()
  })
  await button(host, 'Pause').click()
  await inspect(åsa, 'Club night, phone, called')

  const late = await open(PHONE, `${server.url}play/${code}`)
  await late.getByRole('textbox', { name: 'Your name' }).fill('bo')
  await inspect(late, 'Club night, phone, entering')
  await button(late, 'Join and predict').tap()
  await expect(late.getByText('Someone here has that name already')).toBeVisible()
  await late.getByRole('textbox', { name: 'Your name' }).fill('Cia')
  await button(late, 'Join and predict').dblclick()
  await expect(heading(late, 'You came late')).toBeVisible()
  await button(host, 'Admit Cia').click()
  await expect(television.locator('.ranking li')).toHaveCount(4)
  await tour(late, 'Club night, phone, waiting')

  await setPace(host, 'No waiting')
  await button(host, 'Resume').click()
  await late.getByRole('radio', { name: 'Watch' }).check()
  await button(bo, 'Give up').tap()
  await button(bo, 'Yield').tap()
  await expect(bo.locator('.prediction')).toContainText('Match 2')
  await button(host, 'Pause').click()
  await tour(host, 'Club night, host, paused')
  await inDialog(button(host, 'Results'), async (results) => {
    await button(results, 'Give it to Bo').click()
    await host.getByRole('dialog').last().locator('.danger').click()
    await expect(results).toContainText('Bo beat Åsa')
  })
  await expect(heading(bo, 'You’re up!')).toBeVisible()

  await button(host, 'Host').click()
  await button(host, 'End the night').click()
  await host.getByRole('dialog').last().locator('.danger').click()
  await expect(heading(television, 'Bo wins the night')).toBeVisible()
  await inspect(television, 'Club night, television, podium')
  await inspect(bo, 'Club night, phone, podium')
})

test('the television has room for all of 32', async ({ open, server }) => {
  const { host, code, television } = await openNight(open)
  const phone = await enter(open, server, code, 'Åsa')
  const links = Array.from({ length: 31 }, () => {
    return new Link({ url: server.url, credentials: { role: 'player', code, key: makeKey() }, onChange() {} })
  })
  server.clients.push(...links)
  const names = ['Ulla-Britt Rosenstierna', 'Bo', 'Gunnar', 'Margareta', 'Li', 'Torbjörn']
  const duellists = ['ylva', 'orm', 'ulf', 'tove', 'signe']
  await Promise.all(
    links.map((link, at) => link.send({ type: 'enter', name: `${names[at % 6]} ${at}`, duellist: duellists[at % 5] })),
  )

  async function expectAllOn(list, name) {
    const shown = television.locator(`${list} .name:not(:empty)`)
    await expect(shown).toHaveCount(32)
    for (const one of await shown.all()) await expect(one).toBeInViewport({ ratio: 0.9 })
    await inspect(television, `Club night of 32, television, ${name}`)
    await inspect(phone, `Club night of 32, phone, ${name}`)
  }
  await expectAllOn('.entrants', 'gathering')
  await start(host)
  await button(host, 'Pause').click()
  await expectAllOn('.tree', 'bracket')
})
