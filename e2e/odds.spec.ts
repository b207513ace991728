import { expectAccessible, expectToFit } from './support/looks'
import {
  addReady,
  button,
  choiceOf,
  choose,
  inDialog,
  inMenu,
  makeTable,
  setNumber,
  showSwitches,
  startSample,
  startSampleOf,
  takeSeat,
  toward,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, test } from './support/test'

const FIGURE = /%|≈/

const unveil = (gm, name) =>
  withFighter(gm, name, (dialog) => choose(dialog, 'checkbox', 'Veiled: players see no numbers'))
const tickOdds = (dialog) => choose(dialog, 'checkbox', 'Show everyone the odds of their choices')
const switchOdds = (gm) => inDialog(button(gm, 'Settings'), tickOdds)
const oddsButton = (page, name) => button(page, `Odds of ${name}’s cards`)
const rowOf = (dialog, own, theirs) =>
  dialog
    .getByRole('rowgroup')
    .filter({ hasText: `You play ${own}` })
    .getByRole('row', { name: theirs })
    .getByRole('cell')

async function expectSound(phone) {
  await expectToFit(phone)
  await expectAccessible(phone)
}

/** The switch takes every figure from the phone and from the GM. */
async function expectToGo(gm, phone) {
  await switchOdds(gm)
  for (const screen of [phone, gm]) await expect(screen.locator('body')).not.toContainText(FIGURE)
  await expectSound(phone)
}

test('a Gard card says where it leads, and the Odds button what comes of each card that it may meet @quick', async ({
  open,
}) => {
  const gm = await startSample(open)
  const phone = await takeSeat(open, gm, 'Arve')
  await button(gm, 'Move them to Pole').click()
  const advance = button(phone, 'Advance')
  await expect(advance).toHaveAccessibleDescription('In to Sword you lead')
  await inDialog(oddsButton(phone, 'Arve'), async (dialog) => {
    await expect(rowOf(dialog, 'Advance', 'Erik holds')).toHaveText(['if neither wins', 'if you lose', 'if you win'])
    await expect(dialog).toContainText('your Combat Experience succeeds 50% of the time')
    await expectAccessible(phone)
  })

  await unveil(gm, 'Erik')
  await expectSound(phone)
  await phone.getByRole('radio', { name: 'Shield' }).check()
  await inDialog(oddsButton(phone, 'Arve'), async (dialog) => {
    await expect(dialog.getByRole('columnheader')).toContainText([
      'Spear Erik leads',
      'Pole Erik leads',
      'Sword Erik leads',
    ])
    await expect(rowOf(dialog, 'Advance', 'Erik holds')).toHaveText(['28%', '36%', '36%'])
    await expectAccessible(phone)
  })
  await inDialog(oddsButton(gm, 'Erik'), (dialog) => expect(dialog).toContainText('Against Arve'))

  await advance.tap()
  await expect(advance).toHaveAttribute('aria-pressed', 'true')
  await expectToGo(gm, phone)
  await expect(oddsButton(phone, 'Arve')).toBeHidden()
  await inMenu(gm, 'Table', tickOdds)
  await expect(oddsButton(phone, 'Arve')).toBeVisible()
})

test('a Gard blow has only its own roll against the veiled, and the GM’s choices have all their odds', async ({
  open,
}) => {
  const gm = await startSample(open)
  const phone = await takeSeat(open, gm, 'Arve')
  await button(gm, 'Move them to Sword').click()
  await button(choiceOf(gm, 'Erik'), 'Hold').click()
  await button(phone, 'Hold').tap()
  const attack = button(phone, 'Attack')
  await expect(attack).toHaveAccessibleDescription('12 or under 60% to succeed')
  await unveil(gm, 'Erik')
  await expect(attack).toContainText('40% to hit · deal ≈2.0 if countered: 60% hit · deal ≈3.0 · take ≈1.7')
  await expectSound(phone)

  await attack.tap()
  const defend = button(choiceOf(gm, 'Erik'), 'Defend')
  await expect(defend).toHaveAccessibleDescription('12 or under 60% to stop it · take ≈2.0')
  await expectAccessible(gm)
  await expectToGo(gm, phone)
  await expect(defend).toHaveAccessibleDescription('12 or under')
})

test('against five, each opponent has a table, and each blow its odds', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Canut', ...Array(5).fill('Goblin'))
  await expect(gm.getByRole('main').getByRole('checkbox')).toHaveCount(6)
  await showSwitches(gm)
  await choose(gm, 'radio', 'Extended')
  await button(gm, 'Start the fight').click()
  const phone = await takeSeat(open, gm, 'Canut')
  await unveil(gm, 'Goblin')
  await gm.getByLabel('Distance: Canut · Goblin', { exact: true }).selectOption('Pole')
  await inDialog(oddsButton(phone, 'Canut'), async (dialog) => {
    await expect(dialog.getByRole('table')).toHaveCount(5)
    await expect(dialog.getByRole('table').first().getByRole('columnheader')).toHaveCount(6)
    await expectAccessible(phone)
  })
  await expectSound(phone)
  await expect(toward(phone, 'Goblin 5')).toBeInViewport({ ratio: 1 })

  const goblins = ['Goblin', 'Goblin 2', 'Goblin 3', 'Goblin 4', 'Goblin 5']
  for (const name of goblins) await button(choiceOf(gm, name), 'Hold').click()
  for (const name of goblins) await button(toward(phone, name), 'Retreat').tap()
  await expect(phone.getByRole('button', { name: /^Attack/ })).toContainText(/to hit · deal ≈\d/)
  await expectSound(phone)
})

test.describe(() => {
  test.use({ provokes: /ERR_FAILED/ })
  test('a card is played even if the odds cannot be fetched', async ({ open }) => {
    const gm = await startSample(open)
    await switchOdds(gm)
    const phone = await takeSeat(open, gm, 'Arve')
    await expect(button(phone, 'Hold')).toBeVisible()
    await phone.route('**/*.js', (route) => route.abort())
    await Promise.all([phone.waitForEvent('requestfailed'), switchOdds(gm)])
    await button(phone, 'Hold').tap()
    await expect(button(phone, 'Hold')).toContainText('played')
    await expect(oddsButton(phone, 'Arve')).toBeHidden()
  })
})

test('VEUS: a card has the odds at its range, and a blow those of its aim', async ({ open }) => {
  const gm = await makeTable(open)
  await choose(gm, 'radio', 'VEUS')
  await addReady(gm, 'Mira', 'Raider')
  await choose(gm, 'radio', 'Secret cards')
  await button(gm, 'Start the fight').click()
  for (const name of ['Mira', 'Raider']) await withFighter(gm, name, (dialog) => choose(dialog, 'radio', 'Real dice'))
  const phone = await takeSeat(open, gm, 'Mira')
  await expect(button(phone, 'Retreat')).toContainText('75% to succeed')
  await unveil(gm, 'Raider')
  await expect(button(phone, 'Retreat')).toContainText('38% hit · deal ≈6.0')
  await expectSound(phone)

  await button(phone, 'Hold').tap()
  await button(choiceOf(gm, 'Raider'), 'Hold').click()
  await button(phone, '10').tap()
  await typeFaces(gm, 'Raider', 1)
  await expect(button(phone, 'Quick')).toContainText('41% hit · deal ≈5.8')
  await phone.getByRole('button', { name: /^Head/ }).tap()
  await expect(button(phone, 'Quick')).toContainText('30% hit · deal ≈4.2')
  await expectSound(phone)
  await expectToGo(gm, phone)
})

test('Fantastic defence: attacks and the benefits of a fantastic defence have their odds', async ({ open }) => {
  const gm = await startSampleOf(open, 'Fantastic defence')
  const phone = await takeSeat(open, gm, 'Ragna')
  await withFighter(gm, 'Ragna', (dialog) => choose(dialog, 'radio', 'Real dice'))
  await withFighter(gm, 'Ogre', async (dialog) => {
    await choose(dialog, 'radio', 'Real dice')
    await setNumber(dialog, 'Acts on initiative', 30)
  })
  const attack = button(choiceOf(gm, 'Ogre'), 'Attack')
  await expect(attack).toContainText(/\d+% to hit · deal ≈\d/)
  await attack.click()
  await typeFaces(gm, 'Ogre', 15)
  await button(phone, '20').tap()
  await expect(phone.locator('.stage-note')).toHaveText('A natural 20!')
  await button(phone, '18').tap()
  await expect(button(phone, 'Counter')).toContainText('roll ≈20.5 · hit for ≈8.5')
  await expectToFit(phone)
  await unveil(gm, 'Ogre')
  await expect(button(phone, 'Counter')).toContainText(/\d+% hit · deal ≈\d/)
  await expect(phone.getByRole('button').filter({ hasText: 'to win' })).toHaveCount(2)
  await expectSound(phone)
  await expectToGo(gm, phone)
})

test('HackMaster: fighting on has the odds of the next blow, with the weapon that is picked', async ({ open }) => {
  const gm = await startSampleOf(open, 'HackMaster')
  const phone = await takeSeat(open, gm, 'Torgeir')
  await withFighter(gm, 'Raider', (dialog) => choose(dialog, 'radio', 'Real dice'))
  await button(phone, 'Resume').tap()
  await button(phone, 'Stop the clock').tap()
  const fightOn = button(phone, 'Fight on')
  await expect(fightOn).toContainText(/you roll ≈[\d.]+ · hit for ≈[\d.]+/)
  await unveil(gm, 'Raider')
  await expect(fightOn).toContainText(/\d+% to hit · \d+% on the shield · deal ≈\d/)
  await expectSound(phone)
  const before = await fightOn.locator('.odds').textContent()
  await phone.getByRole('combobox', { name: 'Weapon' }).selectOption('Hand axe')
  await expect(fightOn.locator('.odds')).not.toHaveText(before)
  await expectToGo(gm, phone)
})

test('GoT-RPG: the chances suppose an equal until the veil lifts, and the roll stays without them', async ({
  open,
}) => {
  const gm = await startSampleOf(open, 'GoT-RPG')
  const phone = await takeSeat(open, gm, 'Maren')
  const roll = phone.getByRole('button', { name: /^Roll d20/ })
  await expect(roll).toHaveText('Roll d20 +10 − ? 5.8% death against an equal')
  await expectSound(phone)
  await unveil(gm, 'Sellsword')
  await expect(roll).toHaveText('Roll d20 +1 7.5% death')
  await expectToGo(gm, phone)
  await expect(roll).toHaveText('Roll d20 +1')
  await inDialog(phone.getByRole('button', { name: /^The bands/ }), (dialog) =>
    expect(dialog.getByRole('columnheader')).toHaveText(['Total', 'Band']),
  )
})
