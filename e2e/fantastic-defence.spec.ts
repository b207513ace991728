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
  takeSeat,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, test } from './support/test'

const SYSTEM = 'Fantastic defence'

/** The ogre is up next and rolls real dice, whatever initiative the server rolled. */
async function ogresTurn(open) {
  const table = await seatedDuel(open, SYSTEM, 'Ragna')
  await withFighter(table.gm, 'Ogre', async (dialog) => {
    await choose(dialog, 'radio', 'Real dice')
    await setNumber(dialog, 'Acts on initiative', 30)
  })
  await expect(button(choiceOf(table.gm, 'Ogre'), 'Attack')).toBeVisible()
  await table.gm.keyboard.press('1')
  await typeFaces(table.gm, 'Ogre', 15)
  return table
}

test('a phone rolls its own defence, and plays a fight to its end before a GM and a spectator @quick', async ({
  open,
}) => {
  const table = await ogresTurn(open)
  const { gm, phone, spectator } = table
  await expect(spectator.getByText('Waiting for Ragna.')).toBeVisible()
  await expect(spectator.getByRole('list', { name: 'Turn order' }).getByRole('listitem').first()).toHaveText('30Ogre')
  await expect(spectator.getByText('Ogre (Club) strikes at Ragna.').first()).toBeVisible()
  await expect(logOf(gm)).toContainText('Ogre (Club) strikes at Ragna with 24.')
  await expect(button(phone, 'Defence You need 18 or more. Tap to roll')).toBeVisible()

  await withFighter(gm, 'Ogre', (dialog) => choose(dialog, 'radio', 'The table rolls'))
  await letEnemiesPlay(gm)
  await tapToTheEnd(table, /Tap to roll|^Full attack$|^Attack$|^Counter$/)
})

test('a natural 20 is a moment on every screen, and its benefit runs out by itself', async ({ open }) => {
  const { gm, phone, spectator } = await ogresTurn(open)
  await inDialog(button(phone, 'Menu'), (dialog) => choose(dialog, 'radio', 'Real dice'))
  await button(phone, '20').tap()
  for (const screen of [gm, phone, spectator]) await expect(screen.locator('.stage-note')).toHaveText('A natural 20!')
  await button(phone, '18').tap()
  for (const screen of [gm, phone, spectator])
    await expect(screen.locator('.stage-note')).toHaveText('A fantastic defence!')
  await expect(phone.locator('.blow .name')).toHaveText([
    'Counter',
    'Initiative',
    'Stagger',
    'Intimidate',
    'Diplomacy',
    'Expose',
  ])

  await button(phone, 'Stagger').tap()
  const ogre = spectator.getByRole('region', { name: 'Ogre' })
  await expect(ogre).toContainText('staggered')
  await button(phone, 'Other').tap()
  await expect(choiceOf(gm, 'Ogre')).toContainText('one move or one standard action')
  await expect(button(choiceOf(gm, 'Ogre'), 'Full attack')).toHaveCount(0)
  await button(choiceOf(gm, 'Ogre'), 'Other').click()
  await expect(ogre).not.toContainText('staggered')
})

test('the GM picks the system, and pastes a stat block to get a fighter', async ({ open }) => {
  const gm = await makeTable(open)
  await choose(gm, 'radio', SYSTEM)
  await addReady(gm, 'Sindre')
  await button(gm, 'Add an enemy').click()
  await gm
    .getByRole('textbox', { name: 'Paste a 3.5 stat block' })
    .fill(
      [
        'Barrow warden',
        'Hit Dice:\t4d8+11 (29 hp)',
        'Initiative:\t–1',
        'Armor Class:\t16 (–1 Dex, +7 natural), touch 9, flat-footed 16',
        'Attack:\tGreataxe +8 melee (1d12+7/×3) or sling +1 ranged (1d4)',
        'Full Attack:\tGreataxe +8/+3 melee (1d12+7/×3) or sling +1 ranged (1d4)',
      ].join('\n'),
    )
  await expect(gm.getByText('Check it before you save. Left out: Sling.')).toBeVisible()
  await expect(gm.getByRole('group', { name: 'Attack 2' }).getByRole('textbox', { name: 'Critical ×' })).toHaveValue(
    '3',
  )
  await button(gm, 'Save').click()
  await expect(gm.getByText('Greataxe · AC 16 · HP 29')).toBeVisible()
  await button(gm, 'Start the fight').click()

  const phone = await takeSeat(open, gm, 'Sindre')
  await expect(phone.getByRole('region', { name: 'Barrow warden' })).toBeVisible()
})

async function newEnemy(open) {
  const gm = await makeTable(open)
  await choose(gm, 'radio', SYSTEM)
  await button(gm, 'Add an enemy').click()
  const field = (name) => gm.getByRole('dialog').getByRole('textbox', { name, exact: true })
  return { gm, field }
}

test("the GM chooses among a table's creatures, and no paste keeps the numbers of the last", async ({ open }) => {
  const { gm, field } = await newEnemy(open)
  await field('Paste a 3.5 stat block').fill(
    [
      '\tFen hound\tElder hound',
      'Hit Dice:\t2d8+2 (11 hp)\t6d10+18 (51 hp)',
      'Initiative:\t+2\t+1',
      'Armor Class:\t13 (+2 Dex, +1 natural)\t16 (+1 Dex, +5 natural)',
      'Attack:\tBite +3 melee (1d6)\tBite +9 melee (1d8+4 plus trip)',
      'Skills:\t\tIntimidate +6',
    ].join('\n'),
  )
  await expect(field('Hit points')).toHaveValue('11')
  await gm.getByRole('combobox', { name: 'The text holds 2 creatures' }).selectOption('Elder hound')
  await expect(field('Hit points')).toHaveValue('51')
  await expect(field('Intimidate')).toHaveValue('6')
  await expect(gm.getByText('Left out: Bite plus trip.')).toBeVisible()
  await setNumber(gm.getByRole('dialog'), 'Diplomacy', 3)

  await field('Paste a 3.5 stat block').fill(
    'Reaver CR 4\nAC 17, touch 12\nhp 37 (5 HD)\nMelee greataxe +9 (1d12+4/×3)',
  )
  await expect(gm.getByText('Could not read Initiative.')).toBeVisible()
  const wanted = { Name: 'Reaver', 'Hit points': '37', Initiative: '0', Intimidate: '0', Diplomacy: '3' }
  for (const [name, value] of Object.entries(wanted)) await expect(field(name)).toHaveValue(value)
})

test('the editor says beside the damage that a critical would be too much to roll', async ({ open }) => {
  const { gm, field } = await newEnemy(open)
  await field('Name').fill('Landslide')
  await field('Damage').fill('40d6')
  await setNumber(gm.getByRole('dialog'), 'Critical ×', 3)
  await expect(field('Damage')).toHaveAccessibleDescription('Too much to roll on a critical.')
  await setNumber(gm.getByRole('dialog'), 'Critical ×', 2)
  await button(gm, 'Save').click()
  await expect(gm.getByText('Longsword · AC 14 · HP 12')).toBeVisible()
})
