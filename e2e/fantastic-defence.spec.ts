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

test('a phone rolls its own defence, and plays a fight to its end before a GM and a spectator', async ({ open }) => {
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
