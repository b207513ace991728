import { refereed } from './support/referee'
import { aftermathOn, button, choose, confirm, heading, logOf, takeSeat } from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'
import { inspect } from './support/tour'

const CLUB = { name: 'Club', length: 'sword', skill: 'oneHanded', damage: '1d8' }
const POTION = { name: 'Healing potion', reach: 'ally', effect: 'heal', dice: '4', uses: 2, returns: 'never' }
const sheet = (name, more) => ({ name, side: 'heroes', agility: 10, intelligence: 10, bodyPoints: 20, ...more })

const cardOf = (page, name) => page.getByRole('region', { name, exact: true })
const requestsOn = (gm) => gm.getByRole('region', { name: 'Waiting for you' })

async function onPhone(open, link, name) {
  const phone = await open(PHONE, link)
  await button(phone, name).tap()
  await expect(button(phone, name)).toBeHidden()
  return phone
}

test('after a fight everyone sees who fell, a player heals a friend, and the GM shares out gear @quick', async ({
  open,
  server,
}) => {
  const { must, rule, gmLink, playerLink, watchLink } = await refereed(server)
  const sheets = [
    sheet('Sigrid', { wounds: 9 }),
    sheet('Eir', { abilities: [POTION] }),
    sheet('Goblin', { side: 'enemies', weapons: [CLUB] }),
  ]
  await must({ type: 'addFighters', system: 'gard', sheets })
  await must({ type: 'saveGear', system: 'gard', item: { kind: 'weapon', ...CLUB, name: 'Rune hammer' } })
  const [gm, television] = [await open(LAPTOP, gmLink), await open(LAPTOP, watchLink)]
  const eir = await onPhone(open, playerLink, 'Eir')
  await must({ type: 'startFight', system: 'gard', fighters: ['f1', 'f2', 'f3'], extras: { f3: 2 } })
  await rule({ type: 'declare', fighter: 'f4', status: 'dead' })
  await rule({ type: 'declare', fighter: 'f5', status: 'fled' })
  await confirm(gm, 'End the fight')
  for (const page of [gm, eir, television]) {
    await expect(aftermathOn(page).getByRole('list', { name: 'The rest' })).toHaveText(/Goblin 1 dead.*Goblin 2 fled/)
    await expect(cardOf(page, 'Sigrid')).toContainText('Fully rested in 9 days')
  }
  await expect(aftermathOn(television).getByRole('button')).toHaveCount(0)

  await button(eir, 'Heal').tap()
  await expect(eir.getByRole('radio', { name: 'Sigrid 11/20' })).toBeChecked()
  await inspect(eir, 'healing')
  await button(eir, 'Roll and heal').dblclick()
  await expect(aftermathOn(television).getByRole('log')).toHaveText('Eir uses Healing potion, and Sigrid gets 4 back.')
  await expect(cardOf(eir, 'Eir')).toContainText('Healing potion 1/2')

  for (const [label, taker] of [
    ['Rune hammer, from the armoury', 'Sigrid'],
    ['Club, from Goblin 1', 'Eir'],
  ]) {
    await button(gm, 'Hand over gear').click()
    await gm.getByRole('combobox', { name: 'What' }).selectOption({ label })
    await choose(gm.getByRole('dialog'), 'radio', taker)
    await inspect(gm, 'handing over')
    await button(gm, 'Hand over').click()
    await expect(cardOf(eir, taker)).toContainText(label.split(',')[0])
  }
  for (const [name, page] of Object.entries({ gm, eir, television })) await inspect(page, `aftermath, ${name}`)

  await button(gm, 'End the aftermath').click()
  for (const page of [gm, eir, television]) await expect(aftermathOn(page)).toBeHidden()
  await expect(cardOf(eir, 'Eir')).toContainText('Club')
})

test('the aftermath has the fight’s best moments, even on a screen that did not see it', async ({ open, server }) => {
  const { gm, must, watchLink } = await refereed(server, { sample: 'gard', kind: 'battle' })
  await must({ type: 'setTempo', pace: 100, timer: 0 })
  await must({ type: 'control', fighters: ['f1', 'f2', 'f3', 'f4'], pilot: 'fierce' })
  const hasBled = ({ bodyPoints: { now, full } }) => now < full
  await expect
    .poll(() => Object.values(gm.state.view.fight.scene.fighters).some(hasBled), { timeout: 30_000 })
    .toBe(true)
  await must({ type: 'closeFight', fight: 1 })
  const television = await open(LAPTOP, watchLink)
  await expect(television.getByRole('list', { name: 'Best moments' })).toContainText('The hardest blow')
  await inspect(television, 'best moments')
})

for (const system of ['gard', 'veus', 'fantastic-defence', 'hackmaster', 'got']) {
  test(`in ${system} a player rolls at the GM’s word, reads their sheet and has it changed`, async ({
    open,
    server,
  }) => {
    const { gm: referee, must, gmLink } = await refereed(server, { sample: system })
    const { name } = referee.state.view.roster.f1
    const gm = await open(LAPTOP, gmLink)
    const phone = await takeSeat(open, gm, name)
    await button(phone, 'Something else').tap()
    await phone.getByRole('textbox', { name: 'Or, in your own words' }).fill('I leap the fire')
    await button(phone, 'Ask the GM').tap()
    const dice = gm.getByRole('textbox', { name: `Dice for ${name} to roll` })
    await dice.fill('2d6 burns')
    await dice.press('Enter')
    await expect(button(phone, 'Roll 2d6')).toBeVisible()
    await expect(dice).toBeFocused()
    await inspect(phone, `${system}, called`)

    await must({ type: 'control', fighters: ['f1'], dice: 'next' })
    await button(phone, '3').tap()
    await inspect(phone, `${system}, called with real dice`)
    await button(phone, '4').tap()
    await expect(heading(phone, 'You rolled 7')).toBeVisible()
    await gm.getByRole('combobox', { name: 'Target' }).selectOption({ label: name })
    await inspect(gm, `${system}, applying`)
    await button(gm, 'Deal 7').dblclick()
    await expect(logOf(gm)).toContainText(`${name} rolls 2d6 (3, 4): 7. [burns]`)
    await expect(heading(phone, 'You rolled 7')).toBeHidden()

    await must({ type: 'closeFight', fight: 1 })
    await button(phone, `${name}’s sheet`).tap()
    await expect(phone.getByRole('dialog').getByRole('term').first()).toBeVisible()
    await inspect(phone, `${system}, own sheet`)
    await phone.keyboard.press('Escape')
    await button(phone, `Change ${name}`).tap()
    await expect(button(phone, 'Save')).toBeVisible()
    // News from the table is no edit, so the editor closes without a question.
    await must({ type: 'renameTable', name: 'The ford' })
    await expect(phone.locator('h1')).toHaveText('The ford')
    await phone.keyboard.press('Escape')
    await expect(phone.getByRole('dialog')).toHaveCount(0)
    await button(phone, `Change ${name}`).tap()
    await phone.getByRole('textbox', { name: 'Name', exact: true }).first().fill('Scorched')
    await button(phone, 'Save').tap()
    await expect(requestsOn(gm).getByRole('term')).toHaveText(['Name'])
    await expect(requestsOn(gm).getByRole('definition')).toHaveText([`${name} →becomes Scorched`])
    await inspect(gm, `${system}, change`)
    await button(gm, 'Accept').dblclick()
    await expect(heading(phone, 'You play Scorched')).toBeVisible()
    await expect(gm.getByRole('alert')).toHaveCount(0)
  })
}
