import { ABILITIES, READY } from '@holmgang/rules/gard'
import { prepareAmbush } from './support/encounter'
import { refereed } from './support/referee'
import { aftermathOn, button, choose, confirm, heading, inMenu, linkOf, logOf, takeSeat } from './support/table'
import { expect, LAPTOP, test } from './support/test'
import { inspect } from './support/tour'

// The party is too strong for any dice to change the story.
const veteran = (sheet, more) => ({ ...sheet, side: 'heroes', bodyPoints: 200, ...more })
const PARTY = [
  veteran(READY.gefjun, { name: 'Sigrid', wounds: 40 }),
  veteran(READY.fredgar, { name: 'Brokk' }),
  veteran(READY.wizard, { abilities: [{ ...ABILITIES.fireball, roll: undefined, dice: '3d6+99' }] }),
  veteran(READY.healer, { abilities: [ABILITIES.potion] }),
]
const ENEMIES = [...[1, 2, 3, 4, 5, 6].map((number) => `Goblin ${number}`), 'Cave troll']

const cardOf = (page, name) => aftermathOn(page).getByRole('region', { name, exact: true })
const enemiesOf = (gm) => gm.locator('.roster li[data-side=enemies]')

/** Those on these phones stand their ground until `sign` is on the screen. */
async function holdUntil(sign, phones) {
  const tapOnce = (buttons) =>
    buttons.find((one) => /^(Hold|Pass|Defend|Wait)/.test(one.ariaLabel ?? one.textContent))?.click()
  async function step() {
    if (await sign.isVisible()) return true
    for (const phone of phones)
      await phone.locator('main button:enabled:not([aria-pressed=true], [aria-disabled=true])').evaluateAll(tapOnce)
  }
  await expect.poll(step, { timeout: 90_000, intervals: [100] }).toBe(true)
}

async function useAbility(phone, target, picture) {
  await button(phone, 'Abilities').tap()
  await inspect(phone, picture)
  await phone.getByRole('dialog').getByRole('button', { name: target }).tap()
}

test('a party is ambushed on a bridge, patches itself up, and meets the same again a week later', async ({
  open,
  server,
}) => {
  test.setTimeout(300_000)
  const table = await refereed(server)
  await table.must({ type: 'addFighters', system: 'gard', sheets: PARTY })
  table.gm.close()
  const gm = await open(LAPTOP, table.gmLink)
  const television = await open(LAPTOP, await linkOf(gm, 'Spectator link'))
  const phones = []
  for (const { name } of PARTY) phones.push(await takeSeat(open, gm, name))
  const [sigrid, brokk, wizard, healer] = phones

  await test.step('the GM prepares the evening', async () => {
    expect(await prepareAmbush(gm, 'The bridge')).toBeLessThanOrEqual(12)
    await inMenu(gm, 'Armoury', async (armoury) => {
      await button(armoury, 'Add a weapon').click()
      await gm.getByRole('textbox', { name: 'Weapon', exact: true }).fill('Rune hammer')
      await gm.getByRole('combobox', { name: 'Number of dice' }).selectOption('2')
      await button(gm, 'Save').click()
      await expect(armoury.getByRole('listitem')).toContainText('Rune hammer')
    })
    await inspect(gm, 'campaign, prepared')
    await button(gm, 'Start The bridge').click()
    await expect(enemiesOf(gm).locator('> .name')).toHaveText(ENEMIES)
    await gm.getByRole('combobox', { name: /enemies/i }).selectOption('Steady')
  })

  await test.step('the party is surprised', async () => {
    await expect(
      television.getByRole('img', { name: /The heroes are surprised.*Narrow.*break when half/ }),
    ).toBeVisible()
    await expect(button(sigrid, 'Hold')).toHaveCount(2)
    await expect(button(sigrid, 'Advance')).toHaveCount(0)
    for (const [name, page] of Object.entries({ gm, television, sigrid }))
      await inspect(page, `campaign, ambush, ${name}`)
    await holdUntil(button(wizard, 'Abilities'), [sigrid, brokk])
  })

  await test.step('a potion and two fireballs break the goblins', async () => {
    await useAbility(healer, /^Sigrid/, 'campaign, potion')
    await useAbility(wizard, /^Use it/, 'campaign, fireball')
    await holdUntil(
      enemiesOf(gm)
        .filter({ hasText: /out|dead/ })
        .nth(1),
      [sigrid],
    )
    await expect(logOf(gm)).toContainText(/Sigrid gets back \d+ body points/)
    await expect(logOf(gm)).toContainText('Wizard uses the fireball on Goblin 1, Goblin 3.')

    await holdUntil(button(wizard, 'Abilities'), [brokk, healer])
    await useAbility(wizard, /^Use it/, 'campaign, second fireball')
    await holdUntil(
      enemiesOf(gm)
        .filter({ hasText: /fled|yielded/ })
        .nth(1),
      [brokk, healer],
    )
    await expect(enemiesOf(gm).last()).toContainText('autopilot')
    for (const [name, page] of Object.entries({ gm, television })) await inspect(page, `campaign, broken, ${name}`)
  })

  await test.step('the troll stands, and falls to the third', async () => {
    await button(gm, 'Pair everyone').click()
    await holdUntil(button(wizard, 'Abilities'), [sigrid, brokk, healer])
    await useAbility(wizard, /^Use it/, 'campaign, last fireball')
    await holdUntil(heading(gm, 'The heroes win'), [sigrid, brokk, healer])
    await confirm(gm, 'End the fight')
  })

  await test.step('the party patches itself up, and shares out the hammer', async () => {
    await expect(aftermathOn(television).getByRole('list', { name: 'The rest' })).toContainText(
      /Goblin 6 (fled|yielded)/,
    )
    await expect(cardOf(television, 'Wizard')).toContainText('Fireball 0/3')
    await button(healer, 'Heal').tap()
    await choose(healer, 'radio', /^Sigrid/)
    await button(healer, 'Roll and heal').tap()
    await expect(aftermathOn(sigrid).getByRole('log')).toContainText(/Sigrid gets \d+ back/)

    await button(gm, 'Hand over gear').click()
    await gm.getByRole('combobox', { name: 'What' }).selectOption({ label: 'Rune hammer, from the armoury' })
    await choose(gm.getByRole('dialog'), 'radio', 'Brokk')
    await button(gm, 'Hand over').click()
    await expect(cardOf(brokk, 'Brokk')).toContainText('Rune hammer')
    for (const [name, page] of Object.entries({ gm, television, healer }))
      await inspect(page, `campaign, after, ${name}`)
    await button(gm, 'End the aftermath').click()
  })

  await test.step('a week later the fireballs are back, the potions are not, and the ambush is as new', async () => {
    for (let day = 1; day < 7; day += 1) await button(gm, 'Raise Days of rest').click()
    await confirm(gm, 'Let 7 days pass')
    await expect(wizard.getByText('Fireball 3/3')).toBeVisible()
    await expect(healer.getByText('Healing potion 0/2')).toBeVisible()
    await inspect(sigrid, 'campaign, between fights')
    await button(gm, 'Start The bridge').click()
    await expect(enemiesOf(gm).locator('> .name')).toHaveText(ENEMIES)
    await expect(enemiesOf(gm).filter({ hasText: /out|dead|fled|yielded/ })).toHaveCount(0)
    await expect(brokk.getByRole('combobox').first()).toHaveValue('Rune hammer')
  })
})
