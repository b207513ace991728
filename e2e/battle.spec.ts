import {
  addReady,
  button,
  choiceOf,
  choose,
  confirm,
  heading,
  inDialog,
  inMenu,
  linkOf,
  logOf,
  makeTable,
  sampleDuel,
  showSwitches,
  startBattle,
  subFight,
  takeSeat,
  toward,
  withFighter,
} from './support/table'
import { expect, PHONE, TELEVISION, test } from './support/test'

const HEROES = ['Arve', 'Björn', 'Canut', 'Dyvel']
const inRound = (gm, round) => gm.getByRole('article').getByRole('heading', { name: `Round ${round}` })

/** One phone that holds all four heroes, and shows whichever has a choice to make. */
async function takeAllHeroes(open, gm) {
  const phone = await takeSeat(open, gm, 'Arve')
  for (const name of HEROES.slice(1)) {
    await button(phone, 'Menu').tap()
    await button(phone.getByRole('dialog'), name).tap()
    await expect(phone.getByRole('dialog')).toBeHidden()
  }
  return phone
}

async function playFor(phone, name, choice) {
  await expect(phone.getByRole('region', { name })).toContainText('you')
  await button(phone, choice).tap()
}

test('with the enemies on autopilot, a round of four against four needs nothing of the GM @quick', async ({ open }) => {
  const gm = await startBattle(open)
  const phone = await takeAllHeroes(open, gm)
  for (const name of HEROES) {
    await playFor(phone, name, 'Advance')
    if (name === 'Canut') await playFor(phone, name, 'Attack')
  }
  await expect(inRound(gm, 2)).toHaveCount(4)
})

test('by hand, each of the four enemies’ cards is one key, and so is “same again”', async ({ open }) => {
  const gm = await startBattle(open)
  const phone = await takeAllHeroes(open, gm)
  await gm.getByLabel('Autopilot for all enemies').selectOption('By hand')

  for (const [round, keys] of [
    [2, '2222'],
    [3, 'ssss'],
  ]) {
    await expect(gm.getByRole('group', { name: /’s choice$/ })).toHaveCount(4)
    for (const key of keys) await gm.keyboard.press(key)
    await expect(gm.locator('[data-has-keys]')).toHaveCount(0)
    for (const name of HEROES) {
      await phone.getByRole('navigation').getByRole('button', { name }).tap()
      await playFor(phone, name, 'Hold')
    }
    await expect(inRound(gm, round)).toHaveCount(4)
  }
})

test('a phone with several fighters turns between them, and its “Oops” is for the one that slipped', async ({
  open,
}) => {
  const gm = await startBattle(open)
  const phone = await takeAllHeroes(open, gm)
  await playFor(phone, 'Arve', 'Advance')
  await expect(phone.getByRole('region', { name: 'Björn' })).toContainText('you')
  await button(phone, 'Oops').tap()
  await expect(heading(phone, 'Arve asks the GM')).toBeVisible()
  await button(gm, 'Decline').click()
  await expect(phone.getByText('Arve’s request is dropped').first()).toBeVisible()

  await withFighter(gm, 'Canut', (menu) => choose(menu, 'radio', 'Dead'))
  await button(phone.getByRole('navigation'), 'Canut').tap()
  await expect(heading(phone, 'Canut is dead')).toBeVisible()
  await expect(button(phone, 'Something else')).toBeHidden()
})

test('P7: an undo that a later step stands on names it, and undoes both @quick', async ({ open }) => {
  const gm = await startBattle(open)
  await button(gm, 'Bring in Cave troll').click()
  await withFighter(gm, 'Fredgar', (menu) => choose(menu, 'radio', 'Out'))
  await button(gm, 'Join Arve against Erik').click()
  await withFighter(gm, 'Cave troll', (menu) =>
    menu.getByLabel('New opponent for Cave troll').selectOption('Draw Björn off Erik'),
  )
  await withFighter(gm, 'Cave troll', (menu) => button(menu, 'Lower Body').click())

  await button(subFight(gm, 'Arve · Erik'), 'Undo').click()
  await expect(gm.getByRole('dialog')).toContainText('Björn faces Cave troll from round 1.')
  await expect(gm.getByRole('dialog')).toContainText('Cave troll: The GM changes Cave troll’s body points')
  await button(gm, 'Undo 2 steps').click()
  await expect(subFight(gm, 'Arve, Björn · Erik')).toBeVisible()
})

test('G25: one against five fits a small phone, and its cards are seen being spent', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Arve', ...Array(5).fill('Goblin'))
  await expect(gm.getByRole('main').getByRole('checkbox')).toHaveCount(6)
  await button(gm, 'Start the fight').click()
  await gm.getByLabel('Autopilot for all enemies').selectOption('Steady')
  const arve = await takeSeat(open, gm, 'Arve')

  await expect(toward(arve, 'Goblin 5')).toBeInViewport({ ratio: 1 })
  const play = (number, card) => button(toward(arve, `Goblin ${number}`), card)
  await button(toward(arve, 'Goblin'), 'Advance').tap()
  for (const number of [2, 3]) await play(number, 'Hold').tap()
  await expect(arve.getByText('Left to play: 0 Advance, 0 Hold')).toBeVisible()
  for (const card of ['Advance', 'Hold']) await expect(play(4, card)).toBeDisabled()
  for (const number of [4, 5]) await play(number, 'Retreat').tap()
  await expect(heading(arve, 'Round 2')).toBeVisible()
})

test('G36: the first man’s button shows what his blow needs, less the precision that he picks', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Arve', 'Goblin', 'Goblin')
  await button(gm, 'Edit Arve').click()
  await gm.getByText('Combat levels', { exact: true }).click()
  await gm.getByLabel('Add a combat level').selectOption('Precisionsattack')
  await button(gm, 'Save').click()
  await button(gm, 'Start the fight').click()
  await inDialog(button(gm, 'Settings'), async (settings) => {
    await showSwitches(settings)
    await choose(settings.getByRole('group', { name: 'Body parts' }), 'radio', 'On')
  })
  const arve = await takeSeat(open, gm, 'Arve')
  await gm.getByLabel('Distance: Arve · Goblin', { exact: true }).selectOption('Sword')
  const goblins = ['Goblin', 'Goblin 2']
  for (const name of goblins) await button(choiceOf(gm, name), 'Hold').click()
  for (const name of goblins) await button(toward(arve, name), 'Hold').tap()

  const attack = arve.getByRole('button', { name: /^Attack/ })
  await expect(attack).toContainText('≤ 12')
  await arve.getByLabel('Precision').selectOption('Precision 3')
  await expect(attack).toContainText('≤ 9')
})

test('P20: the GM acts for a sleeping phone, and then hands its seat to another', async ({ open }) => {
  const { gm, arve, erik } = await sampleDuel(open)
  await arve.close()
  await button(erik, 'Hold').tap()
  await expect(erik.getByText('Waiting for Arve (offline).')).toBeVisible()
  await button(gm, 'Act for Arve').click()
  await button(gm, 'Hold').click()
  await expect(logOf(gm)).toContainText('The GM acts for Arve.')
  await expect(heading(erik, 'Round 2')).toBeVisible()

  const spare = await open(PHONE, await linkOf(gm, 'Player link'))
  const [name] = /“[A-Z][a-z]+ [A-Z][a-z]+”/.exec(await spare.getByText(/^The GM sees this phone as/).textContent())
  await withFighter(gm, 'Arve', (menu) => menu.getByLabel('Played by').selectOption(`Phone ${name}`))
  await expect(button(spare, 'Advance')).toBeVisible()

  await inMenu(gm, 'Players', async (players) => {
    await choose(players, 'checkbox', 'Lock out phones that have no seat')
    await confirm(players, 'Renew the code')
  })
  const late = await open(PHONE, await linkOf(gm, 'Player link'))
  await expect(late.getByText('The GM has locked the table.')).toBeVisible()
  await spare.reload()
  await expect(button(spare, 'Advance')).toBeVisible()
})

test('“Something else” holds the fight for the GM, who lets the player yield', async ({ open }) => {
  const { gm, arve, erik } = await sampleDuel(open)
  await button(arve, 'Something else').tap()
  await button(arve, 'Yield').tap()
  await expect(heading(erik, 'Arve asks the GM')).toBeVisible()
  await button(gm, 'Allow').click()
  await expect(heading(erik, 'Erik wins')).toBeVisible()

  await button(subFight(gm, 'Arve · Erik'), 'Undo').click()
  await expect(button(arve, 'Advance')).toBeVisible()
  await button(gm, 'Redo').click()
  await expect(heading(arve, 'Erik wins')).toBeVisible()
})

test('“Press on” plays rounds by itself until something changes, and the card timer plays Hold', async ({ open }) => {
  const { gm, arve, erik } = await sampleDuel(open)
  await inDialog(button(gm, 'Settings'), (settings) => choose(settings, 'radio', '0.5 s'))
  for (const phone of [arve, erik]) await button(phone, 'Hold').tap()
  for (const phone of [arve, erik]) await button(phone, 'Press on').tap()
  await expect(logOf(gm)).toContainText('Round 4')

  await withFighter(gm, 'Erik', (menu) => button(menu, 'Lower Body').click())
  await expect(button(arve, 'Press on')).toHaveAttribute('aria-pressed', 'false')
  await inDialog(button(gm, 'Settings'), (settings) => choose(settings, 'radio', '5 s'))
  await expect(arve.getByRole('timer')).toBeVisible()
  await expect(logOf(gm)).toContainText('Time runs out for Arve.')
})

test('a spectator follows the spotlight, or picks a fight, and sees open rolls but not secret ones @quick', async ({
  open,
}) => {
  const gm = await startBattle(open)
  const spectator = await open(TELEVISION, await linkOf(gm, 'Spectator link'))
  await button(subFight(gm, 'Canut · Gefjun'), 'Spotlight').click()
  await expect(spectator.getByRole('region', { name: 'Gefjun' })).toBeVisible()
  await button(spectator, 'Dyvel · Hervar, round 1').click()
  await expect(spectator.getByRole('region', { name: 'Hervar' })).toBeVisible()

  for (const dice of ['3d4', '2d6']) {
    await button(gm, 'In secret').click()
    await gm.getByLabel('Roll anything').fill(dice)
    await button(gm, 'Roll').click()
    await expect(gm.locator('output')).toContainText(`The GM rolls ${dice}`)
  }
  await button(spectator, 'Log').click()
  await expect(spectator.getByRole('dialog')).toContainText('The GM rolls 2d6')
  await expect(spectator.getByRole('dialog')).not.toContainText('3d4')
})
