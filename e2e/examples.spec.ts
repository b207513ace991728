import {
  button,
  choiceOf,
  choose,
  inDialog,
  logOf,
  setNumber,
  showSwitches,
  startBattle,
  subFight,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, test } from './support/test'

/** The sample battle is the author's four pairs. The GM plays everyone, with real dice for those who will trade blows. */
async function byHand(open) {
  const gm = await startBattle(open)
  await gm.getByLabel('Autopilot for all enemies').selectOption('By hand')
  for (const name of ['Arve', 'Erik', 'Canut', 'Gefjun', 'Dyvel', 'Hervar']) {
    await withFighter(gm, name, (menu) => choose(menu, 'radio', 'Real dice'))
  }
  return gm
}

const roundOf = (gm, title) => subFight(gm, title).getByRole('heading')
const free = (gm) => gm.getByRole('region', { name: 'With no opponent' })

/** G9: the enemies' cards come first. */
async function allHold(gm, title) {
  const [heroes, enemies] = title.split(' · ').map((side) => side.split(', '))
  for (const name of [...enemies, ...heroes]) {
    const holds = button(choiceOf(gm, name), 'Hold')
    await expect(holds.first()).toBeVisible()
    for (const hold of await holds.all()) await hold.click()
  }
}

async function standOff(gm, title, round) {
  await allHold(gm, title)
  await expect(roundOf(gm, title)).toHaveText(`Round ${round + 1}`)
}

async function kill(gm, title, killer, victim, rung) {
  await button(subFight(gm, title), `Move them to ${rung}`).click()
  await setNumber(gm, `${victim}’s body points`, 3)
  await allHold(gm, title)
  await button(choiceOf(gm, killer), 'Attack').click()
  await button(choiceOf(gm, victim), 'Defend').click()
  await typeFaces(gm, killer, 1)
  await typeFaces(gm, victim, 20)
  await expect(choiceOf(gm, killer)).toContainText('Damage')
  await typeFaces(gm, killer, 7)
  await expect(logOf(gm)).toContainText(`${victim} is out.`)
}

async function takeOn(gm, name, offer) {
  const row = free(gm)
    .getByRole('listitem')
    .filter({ has: button(gm, name) })
  if (await button(row, offer).isVisible()) await button(row, offer).click()
  else await row.getByLabel(`New opponent for ${name}`).selectOption(offer)
}

test('G27–G29: the author’s example in separate time, with both of its endings', async ({ open }) => {
  const gm = await byHand(open)
  await inDialog(button(gm, 'Settings'), async (settings) => {
    await showSwitches(settings)
    await choose(settings, 'radio', 'Separate')
  })

  await standOff(gm, 'Arve · Erik', 1)
  await kill(gm, 'Arve · Erik', 'Arve', 'Erik', 'Sword')
  const joinBjorn = button(free(gm), 'Join Björn against Fredgar')
  await expect(joinBjorn).toBeDisabled()
  await expect(free(gm)).toContainText('Not until that sub-fight has played round 2.')
  await standOff(gm, 'Björn · Fredgar', 1)
  await expect(joinBjorn).toBeDisabled()
  await standOff(gm, 'Björn · Fredgar', 2)
  await expect(joinBjorn).toBeEnabled()

  await standOff(gm, 'Canut · Gefjun', 1)
  await kill(gm, 'Canut · Gefjun', 'Gefjun', 'Canut', 'Pole')
  await standOff(gm, 'Dyvel · Hervar', 1)
  await kill(gm, 'Dyvel · Hervar', 'Dyvel', 'Hervar', 'Dagger')

  await takeOn(gm, 'Arve', 'Take on Gefjun')
  await takeOn(gm, 'Dyvel', 'Join Arve against Gefjun')
  await expect(roundOf(gm, 'Arve, Dyvel · Gefjun')).toHaveText('Round 3')
  await expect(button(choiceOf(gm, 'Gefjun'), 'Hold')).toHaveCount(2)

  await button(subFight(gm, 'Arve, Dyvel · Gefjun'), 'Undo').click()
  await button(subFight(gm, 'Arve · Gefjun'), 'Undo').click()
  await expect(subFight(gm, 'Arve · Gefjun')).toBeHidden()
  await takeOn(gm, 'Arve', 'Join Björn against Fredgar')
  await takeOn(gm, 'Dyvel', 'Take on Gefjun')
  await standOff(gm, 'Björn, Arve · Fredgar', 3)
  await standOff(gm, 'Dyvel · Gefjun', 3)
})

test('G27, G28, G30: the author’s example with time together, to the thrown dagger', async ({ open }) => {
  const gm = await byHand(open)

  await kill(gm, 'Arve · Erik', 'Arve', 'Erik', 'Sword')
  await takeOn(gm, 'Arve', 'Join Björn against Fredgar')
  await allHold(gm, 'Björn · Fredgar')
  await expect(subFight(gm, 'Björn, Arve · Fredgar')).toContainText('Waits for the others.')
  for (const title of ['Canut · Gefjun', 'Dyvel · Hervar']) await standOff(gm, title, 1)

  for (const title of ['Björn, Arve · Fredgar', 'Dyvel · Hervar']) await standOff(gm, title, 2)
  await kill(gm, 'Canut · Gefjun', 'Gefjun', 'Canut', 'Pole')

  await takeOn(gm, 'Gefjun', 'Draw Arve off Fredgar')
  for (const title of ['Arve · Gefjun', 'Björn · Fredgar']) await standOff(gm, title, 3)
  await kill(gm, 'Dyvel · Hervar', 'Dyvel', 'Hervar', 'Dagger')

  await gm.getByLabel('The sub-fight that Dyvel shoots into').selectOption('Covers Björn · Fredgar')
  await button(choiceOf(gm, 'Dyvel'), 'Fredgar').click()
  await expect(roundOf(gm, 'Björn · Fredgar')).toHaveText('Round 4')
  await allHold(gm, 'Björn · Fredgar')
  await typeFaces(gm, 'Dyvel', 5)
  await expect(choiceOf(gm, 'Dyvel')).toContainText('Damage')
  await typeFaces(gm, 'Dyvel', 8)
  await expect(logOf(gm)).toContainText('8 from the dagger (thrown), less 2 armour. Fredgar loses 6 Guard.')
})
