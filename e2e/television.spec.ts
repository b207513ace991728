import { cuesIn, filmFrames, showsOn } from './support/frames'
import { expectAccessible } from './support/looks'
import { refereed } from './support/referee'
import {
  addReady,
  button,
  choiceOf,
  choose,
  confirm,
  heading,
  linkOf,
  makeTable,
  typeFaces,
  withFighter,
} from './support/table'
import { expect, LAPTOP, test } from './support/test'

test.use({ watchesShows: true })

test('a television has a lobby, the code only while the GM puts it up, a versus screen and a victory', async ({
  open,
}) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Ylva', 'Goblin')
  const television = await open(LAPTOP, await linkOf(gm, 'Spectator link'))
  const code = await gm.locator('.table-code').textContent()
  await expect(television.getByRole('list', { name: 'Heroes' })).toHaveText('Ylva')
  expect(await television.content()).not.toContain(code)
  await choose(gm, 'checkbox', 'Show it to spectators')
  await expect(television.getByRole('complementary', { name: 'Invitation' })).toContainText(code)
  await expectAccessible(television)
  await choose(gm, 'checkbox', 'Show it to spectators')
  await expect(television.getByText(code)).toBeHidden()

  await button(gm, 'Start the fight').click()
  await expect(television.locator('.versus .name')).toHaveText(['Ylva', 'Goblin'])
  await expect(television.locator('.versus')).toBeHidden()
  await television.reload()
  await expect(heading(television, 'Round 1')).toBeVisible()
  await expect(television.locator('.versus')).toHaveCount(0)

  for (const name of ['Ylva', 'Goblin']) await withFighter(gm, name, (dialog) => choose(dialog, 'radio', 'Real dice'))
  await button(gm, 'Move them to Sword').click()
  for (const name of ['Goblin', 'Ylva']) await button(choiceOf(gm, name), 'Hold').click()
  await button(choiceOf(gm, 'Ylva'), 'Attack').click()
  await typeFaces(gm, 'Ylva', 1)
  await typeFaces(gm, 'Goblin', 20)
  await typeFaces(gm, 'Ylva', '10 10 7')
  await expect(television.locator('.victory h1')).toHaveText('Ylva wins')
  await expect(television.getByRole('list', { name: 'Best moments' }).getByRole('listitem')).toHaveText([
    /^A perfect hit/,
    /Ylva rolls 10, 10, 7\.$/,
    /Ylva deals 27 to Goblin\.$/,
  ])
  await expectAccessible(television)

  await confirm(gm, 'End the fight')
  await button(gm, 'End the aftermath').click()
  await expect(television.getByRole('list', { name: 'Heroes' })).toHaveText('Ylva')
})

test('in a battle it shows every fall and arrival, wherever they happen, and always who is standing @quick', async ({
  open,
  server,
}) => {
  const { must, rule, watchLink } = await refereed(server, { sample: 'gard', kind: 'battle' })
  const television = await open(LAPTOP, watchLink)
  const standing = television.locator('.who-stands .count')
  await expect(television.getByRole('region', { name: 'Arve' })).toBeVisible()
  await expect(standing).toHaveText(['4 of 4 standing', '4 of 4 standing'])
  await expect(television.locator('.spread')).toBeAttached()
  await television.evaluate(filmFrames)

  for (const fighter of ['f6', 'f3', 'f8']) await rule({ type: 'declare', fighter, status: 'out' })
  await expect(standing).toHaveText(['3 of 4 standing', '2 of 4 standing'])
  await expect(television.getByRole('region', { name: 'Hervar' })).toContainText('out')
  expect((await showsOn(television)).map(cuesIn)).toEqual([['fall'], ['fall'], ['fall']])

  await must({ type: 'bringIn', fight: 1, fighter: 'f9' })
  await expect(television.locator('.entrance')).toContainText('Cave troll')
  await expect(standing).toHaveText(['3 of 4 standing', '3 of 5 standing'])
})
