import { Key } from 'selenium-webdriver'
import { cuesIn, expectNothingEarly, filmFrames, showsOn } from '../support/frames'
import { refereed } from '../support/referee'
import { keepPlaying } from '../support/test'
import { expect, LAPTOP, PHONE, test } from './test'

const faceUp = (device) => expect.poll(() => device.textsOf('.played-card .card'), device.name)

/** The figures are painted by a worker on a canvas, so no element says that they are there. */
function hasFigures() {
  const canvas = document.querySelector('canvas[data-painted]')
  if (!canvas) return false
  const pen = new OffscreenCanvas(60, 30).getContext('2d')
  pen.drawImage(canvas, 0, 0, 60, 30)
  return pen.getImageData(0, 0, 60, 30).data.some((value) => value > 0)
}
const expectFigures = (device) => expect.poll(() => device.evaluate(hasFigures), device.name).toBe(true)

/** Each device takes the first of its choices that is offered, and skips the shows, until the first has these words. */
async function playUntil(words, ...players) {
  const step = async () => {
    for (const [device, ...choices] of players) {
      if (!(await device.tapIfOffered(...choices))) await device.press(Key.SHIFT)
    }
    return (await players[0][0].textsOf('body')).join().includes(words)
  }
  await keepPlaying(step)
}

test('a match is played to its result, and reviewed', async ({ open }) => {
  const ylva = await open('Ylva', PHONE)
  await ylva.inspect('home')
  await ylva.tap('Challenge a friend')
  await ylva.text.toContain('Pick your duellist')
  await ylva.inspect('new challenge')
  await ylva.tap('Make the challenge')
  await ylva.text.toContain('Challenge link')
  await ylva.inspect('challenge out')
  const orm = await open('Orm', PHONE, await ylva.linkOf('Challenge link'))
  await orm.tap('Accept')
  for (const phone of [ylva, orm]) {
    await phone.text.toContain('Bout 1 · Round 1')
    await expectFigures(phone)
    await phone.inspect('cards')
  }

  await playUntil('Rematch', [ylva, 'Advance', 'Hold'], [orm, 'Hold'])
  await orm.text.toContain('Rematch')
  const verdicts = [...(await ylva.textsOf('.tableau h2')), ...(await orm.textsOf('.tableau h2'))]
  expect(verdicts.toSorted()).toEqual(['Defeat', 'Victory'])
  await ylva.inspect('result')

  await orm.tap('Review')
  await expect.poll(() => orm.textsOf('dialog figure'), { timeout: 120_000 }).toHaveLength(1)
  await orm.inspect('review')
})

test('a reveal is acted out in order, and is heard at the speaker', async ({ open }) => {
  const phone = await open('practice', PHONE)
  await phone.tap('Practise')
  await phone.tap('Begin the match')
  await phone.text.toContain('Orm has played.')
  await expectFigures(phone)
  await phone.evaluate(filmFrames)
  await phone.tap('Skip the lesson')
  await phone.speaker.fallsSilent()

  await phone.tap('Advance')
  await phone.text.toMatch(/Bout 1 · Round 2|Bout 2/)
  await expect.poll(() => phone.speaker.peak).toBeGreaterThan(0.1)
  await phone.inspect('after a round')
  const [show] = await showsOn(phone)
  expect(cuesIn(show)).toEqual(expect.arrayContaining(['cards', 'flip']))
  expectNothingEarly(show, phone.name)
})

test('P1, P4: a sealed card outlives a reload and a crash, and one tapped offline is played on return', async ({
  open,
  server,
}) => {
  const { gm, playerLink } = await refereed(server, { sample: 'gard' })
  gm.close()
  const phones = { Arve: await open('Arve', PHONE, playerLink), Erik: await open('Erik', PHONE, playerLink) }
  const { Arve: arve, Erik: erik } = phones
  for (const [name, phone] of Object.entries(phones)) await phone.tap(name)
  await arve.tap('Advance')
  await erik.text.toContain('Arve has played.')
  await arve.reload()
  await expect.poll(() => arve.textsOf('.hand [aria-pressed=true]')).toEqual([expect.stringContaining('Advance')])

  await server.kill()
  await erik.text.toContain('Offline. Reconnecting')
  await erik.tap('Retreat')
  await expect.poll(() => erik.textsOf('.hand [aria-pressed=true]')).toEqual([expect.stringContaining('Retreat')])
  await erik.inspect('offline')
  await server.start()
  for (const phone of [arve, erik]) {
    await expect.poll(async () => (await phone.textsOf('.played-card .card')).sort()).toEqual(['Advance', 'Retreat'])
    await phone.text.not.toContain('Offline. Reconnecting')
  }
})

test('a GM plays against a phone by keys, undoes a step, tries the lab, and replays the fight', async ({ open }) => {
  const gm = await open('GM', LAPTOP)
  await gm.inspect('home')
  await gm.tap('Start a sample duel')
  await gm.text.toContain('Player link')
  const arve = await open('Arve', PHONE, await gm.linkOf('Player link'))
  await arve.tap('Arve')
  await arve.tap('Hold')
  await gm.text.toContain('Arve has played.')
  await gm.press('2')
  for (const screen of [gm, arve]) {
    await faceUp(screen).toEqual(['Hold', 'Hold'])
    await expectFigures(screen)
    await screen.inspect('duel')
  }

  await gm.tap('Undo')
  await gm.text.toContain('The latest step is undone')

  await gm.tap('Menu')
  await gm.inspect('menu')
  await gm.tap('Lab')
  await gm.text.toMatch(/The heroes win\s*[\d.]+%/)
  await gm.inspect('lab')
  await gm.tap('Close')

  for (const name of ['Arve', 'Erik']) await gm.fill(`${name}’s Guard`, '0')
  await arve.text.toContain('Guard0/34')
  const choices = ['Attack', 'Defend', 'Hold']
  await playUntil('The GM can start a rematch', [arve, ...choices], [gm, ...choices])
  const [verdict] = (await arve.textsOf('body'))[0].match(/(Arve|Erik) wins/)
  await gm.text.toContain(verdict)
  for (const screen of [gm, arve]) await screen.inspect('won')

  await gm.tap('Menu')
  await gm.tap('Replays')
  await gm.goto(await gm.linkOf('Arve against Erik'))
  await gm.tap('One step forward')
  await gm.text.toContain('The GM changes Arve’s Guard from 34 to 0.')
  await expectFigures(gm)
  await gm.inspect('replay')
})
