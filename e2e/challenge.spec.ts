import { expectAccessible, expectToFit } from './support/looks'
import {
  askBeforeAttacking,
  lastCards,
  makeChallenge,
  playUntil,
  practise,
  startMatch,
  toTheFall,
} from './support/match'
import {
  addReady,
  button,
  choose,
  giveOrders,
  heading,
  inDialog,
  linkOf,
  makeTable,
  showSwitches,
  takeSeat,
} from './support/table'
import { expect, LAPTOP, PHONE, test } from './support/test'

const bout = (phone, number, round) => heading(phone, `Bout ${number} · Round ${round}`)

async function playRound(...players) {
  for (const [phone, card] of players) await button(phone, card).tap()
}

test.describe(() => {
  test.use({ losesConnection: true })

  test('P1: two phones reach their cards in three taps at most, and play through a restart to a rematch @quick', async ({
    open,
    server,
  }) => {
    const ylva = await open(PHONE)
    await button(ylva, 'Challenge a friend').tap()
    await expect(ylva.getByRole('radio', { name: 'Ylva' })).toBeChecked()
    await expect(ylva.getByRole('radio', { name: 'Holmgang' })).toBeChecked()
    await button(ylva, 'Make the challenge').tap()
    await expect(ylva.getByRole('img', { name: 'QR code of the challenge' })).toBeVisible()

    const orm = await open(PHONE)
    await orm.getByRole('textbox').fill(await ylva.locator('.challenge-code').textContent())
    await button(orm, 'Join').tap()
    await expect(heading(orm, 'Ylva challenges you')).toBeVisible()
    await button(orm, 'Accept').tap()
    for (const phone of [ylva, orm]) {
      await expect(bout(phone, 1, 1)).toBeVisible()
      await expectToFit(phone)
    }

    await askBeforeAttacking(orm)
    await playRound([ylva, 'Advance'], [orm, 'Hold'], [orm, 'Pass'])
    await expect(ylva.getByText(/Ylva.* reads Orm/).first()).toBeVisible()
    await expect(lastCards(ylva, 'Orm')).toHaveAccessibleName('Hold')
    await button(ylva, 'Hold').tap()
    await expect(orm.getByText('Ylva has played.')).toBeVisible()

    await server.kill()
    await expect(orm.getByText('Offline. Reconnecting')).toBeVisible()
    await server.start()
    await expect(orm.getByText('Offline. Reconnecting')).toBeHidden()
    await playRound([orm, 'Hold'], [orm, 'Pass'])
    await expect(lastCards(orm, 'Ylva')).toHaveCount(2)
    await giveOrders(orm, 'Always attack')

    const players = [
      [ylva, 'Advance'],
      [orm, 'Hold'],
    ]
    await playUntil(button(ylva, 'Rematch'), players)
    await expect(button(orm, 'Rematch')).toBeVisible()
    const verdicts = await Promise.all([ylva, orm].map((phone) => phone.locator('.tableau h2').textContent()))
    expect(verdicts.toSorted()).toEqual(['Defeat', 'Victory'])
    await expect(ylva.locator('.final-score p')).toHaveText(verdicts[0] === 'Victory' ? /^2–[01]$/ : /^[01]–2$/)
    await expectToFit(ylva)
    await expectAccessible(ylva)

    await button(ylva, 'Rematch').tap()
    await expect(ylva.getByText('Waiting for Orm to agree')).toBeVisible()
    await expect(orm.getByText('Ylva wants a rematch.')).toBeVisible()
    await button(orm, 'New pick').tap()
    await orm.getByRole('radio', { name: 'Tove' }).check()
    await button(orm.getByRole('dialog'), 'Rematch').tap()
    for (const phone of [ylva, orm]) await expect(bout(phone, 1, 1)).toBeVisible()
    await expect(ylva.getByRole('region', { name: 'Tove' })).toBeVisible()

    await button(orm, 'Give up').tap()
    await button(orm, 'Yield').tap()
    await expect(heading(ylva, 'Victory')).toBeVisible()
    await expect(ylva.getByText(verdicts[0] === 'Victory' ? 'Matches 2–0' : 'Matches 1–1')).toBeVisible()
  })

  test('a player whose friend has gone claims the match, and the claim lapses if the friend is back in time', async ({
    open,
  }) => {
    const { ylva, orm, link } = await startMatch(open)
    await orm.goto('about:blank')
    await button(ylva, 'Claim the match').tap()
    await expect(ylva.getByText('It is yours unless Orm comes back in time.')).toBeVisible()
    await orm.goto(link)
    await playRound([ylva, 'Hold'], [orm, 'Hold'])
    await expect(bout(ylva, 1, 2)).toBeVisible()
    await expect(button(ylva, 'Claim the match')).toBeHidden()
  })
})

test('P14: both may pick the same duellist, names stay as typed, and a later comer watches', async ({ open }) => {
  const { phone, link } = await makeChallenge(open, async (form) => {
    await form.getByRole('radio', { name: 'Ulf' }).check()
    await form.getByRole('textbox', { name: 'Your name' }).fill('<b>Åsa</b>')
  })
  const [friend, late] = [await open(PHONE, link), await open(PHONE, link)]
  await expect(heading(late, '<b>Åsa</b> challenges you')).toBeVisible()
  await friend.getByRole('radio', { name: 'Ulf' }).check()
  await button(friend, 'Accept').dblclick()
  await expect(phone.getByRole('region', { name: 'Ulf' })).toBeVisible()
  await expect(late.getByText('You are watching.')).toBeVisible()
  await expect(late.getByRole('region', { name: '<b>Åsa</b>' })).toBeVisible()

  await button(phone, 'Hold').tap()
  await expect(late.locator('.played-card[data-lies=down]')).toHaveCount(1)
  await expect(late.locator('body')).not.toContainText('Hold')
})

test('“Oops” in a challenge waits for the other’s consent', async ({ open }) => {
  const { ylva, orm } = await startMatch(open)
  await playRound([ylva, 'Hold'], [orm, 'Hold'])
  await expect(bout(ylva, 1, 2)).toBeVisible()
  await button(ylva, 'Oops').tap()
  await button(orm, 'Refuse').tap()
  await expect(button(ylva, 'Hold')).toBeVisible()
  await expect(bout(ylva, 1, 2)).toBeVisible()

  await button(ylva, 'Oops').tap()
  await expect(heading(orm, 'Ylva says “Oops”')).toBeVisible()
  await expectToFit(orm)
  await button(orm, 'Allow').tap()
  for (const phone of [ylva, orm]) await expect(bout(phone, 1, 1)).toBeVisible()
})

test('a second tap that was meant for the last round does not play the next @quick', async ({ open }) => {
  const { ylva, orm } = await startMatch(open)
  await button(orm, 'Hold').tap()
  // The slowest second tap there can be: at the very moment that the next hand is dealt.
  await ylva.evaluate(() => {
    const hold = () => document.querySelector('.hand [aria-label=Hold]')
    const first = hold()
    const observer = new MutationObserver(() => {
      if (!hold() || hold() === first) return
      observer.disconnect()
      hold().click()
      window.tappedAgain = true
    })
    observer.observe(document.body, { childList: true, subtree: true })
  })
  await button(ylva, 'Hold').tap()
  await ylva.waitForFunction(() => window.tappedAgain)
  await button(orm, 'Hold').tap()
  await expect(ylva.getByText('Orm has played. Your card.')).toBeVisible()
  await expect(bout(ylva, 1, 2)).toBeVisible()
})

test('G39: a card says where it leads and what it reads, and one with no ground cannot Retreat', async ({ open }) => {
  const { ylva, orm } = await startMatch(open, (form) => form.getByRole('radio', { name: 'Holmgang' }).check())
  await askBeforeAttacking(orm)
  await expect(button(ylva, 'Advance')).toHaveAccessibleDescription(/^In to Pole .* reads Hold$/)
  await expect(ylva.getByRole('button', { name: /^Orders/ })).toContainText(/Always attack\s+Always defend/)
  await expect(ylva.getByText('1 step behind')).toHaveCount(2)
  await playRound([ylva, 'Retreat'], [orm, 'Hold'])
  await button(orm, 'Pass').tap()
  await expect(ylva.getByText('No ground left')).toHaveCount(1)
  await expect(button(ylva, 'Retreat')).toBeDisabled()
  await expect(button(ylva, 'Retreat')).toHaveAccessibleDescription('No ground behind you Advance wins it back')
  await expectToFit(ylva)
})

test('the clock plays for whoever is late', async ({ open }) => {
  const { ylva } = await startMatch(open, async (form) => {
    await toTheFall(form)
    await form.getByLabel('Clock').selectOption('10 s a card')
  })
  await button(ylva, 'Hold').tap()
  await expect(bout(ylva, 1, 2)).toBeVisible({ timeout: 30_000 })
})

test('practice offers the opponent and the strength up front, and can be started again or given up', async ({
  open,
}) => {
  const phone = await practise(open, async (form) => {
    await expect(form.getByRole('radio', { name: 'Novice' })).toBeChecked()
    await form.getByLabel('Opponent').selectOption('Against Signe')
    await form.getByRole('radio', { name: 'Master' }).check()
    await toTheFall(form)
    await expectAccessible(form)
  })
  await expect(phone.getByRole('region', { name: 'Signe' })).toBeVisible()
  await button(phone, 'Hold').tap()
  await expect(bout(phone, 1, 2)).toBeVisible()
  await button(phone, 'Oops').tap()
  await expect(bout(phone, 1, 1)).toBeVisible()

  await button(phone, 'Give up').tap()
  await button(phone, 'Start again').tap()
  const form = phone.getByRole('dialog').last()
  await expect(form.getByRole('radio', { name: 'Master' })).toBeChecked()
  await form.getByLabel('Opponent').selectOption('Against Vide')
  await button(form, 'Start again').tap()
  await expect(phone.getByRole('region', { name: 'Vide' })).toBeVisible()

  await button(phone, 'Give up').tap()
  await button(phone, 'Yield').tap()
  await expect(heading(phone, 'Defeat')).toBeVisible()
  await button(phone, 'Rematch').tap()
  await expect(bout(phone, 1, 1)).toBeVisible()
})

test('the home page’s sample duel is one click on a laptop, and is to first blood', async ({ open }) => {
  const gm = await open(LAPTOP)
  await button(gm, 'Start a sample duel').click()
  await inDialog(button(gm, 'Settings'), (dialog) =>
    expect(dialog.getByRole('radio', { name: 'First blood' }).first()).toBeChecked(),
  )
})

test('the rules that are picked at home carry into a table of one’s own', async ({ open }) => {
  const gm = await open(LAPTOP)
  await button(gm, 'Other rules').click()
  await gm.getByRole('radio', { name: 'HackMaster' }).check()
  await button(gm, 'Make your own table').click()
  await button(gm, 'Create the table').click()
  await expect(button(gm, 'Add a hero')).toBeVisible()
  await expect(gm.getByRole('radio', { name: 'HackMaster' })).toBeChecked()
})

test('a GM sets two heroes against each other on a preset, and no sheet changes side', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Ylva', 'Orm')
  await expect(gm.getByRole('radio', { name: 'To the fall' }).first()).toBeChecked()
  await expect(gm.getByRole('radio', { name: 'Extended' })).toBeHidden()
  await choose(gm, 'radio', 'Holmgang')
  await showSwitches(gm)
  await expect(gm.locator('.setting', { hasText: /^Reads/ }).locator('summary')).toHaveText('Our ruling')
  await button(gm, 'Let Orm fight for the other side').click()
  await button(gm, 'Start the fight').click()

  const phone = await takeSeat(open, gm, 'Orm')
  await expect(button(phone, 'Hold')).toContainText('reads Retreat')
  const spectator = await open(LAPTOP, await linkOf(gm, 'Spectator link'))
  await expect(spectator.getByRole('region', { name: 'Orm' })).toHaveAttribute('data-side', 'enemies')
  await button(gm, 'End the fight').click()
  await button(gm.getByRole('dialog'), 'End the fight').click()
  await expect(phone.locator('.lobby')).toContainText('You play Orm')
  await expect(gm.locator('[data-side=enemies]', { hasText: 'Orm' })).toHaveCount(0)
})

test('G16: a card that keeps the distance says who holds the lead, and twins are told apart on the ladder', async ({
  open,
}) => {
  const { phone: first, link } = await makeChallenge(open, (form) => form.getByRole('radio', { name: 'Orm' }).check())
  const second = await open(PHONE, link)
  await second.getByRole('radio', { name: 'Orm' }).check()
  await button(second, 'Accept').tap()
  await expect(first.locator('.best-marks > *')).toHaveText(['O', 'OI'])
  await expect(button(first, 'Hold')).toContainText('roll for the lead')
  for (const phone of [first, second]) await askBeforeAttacking(phone)
  await playUntil(button(first, 'Hold').filter({ hasText: /you lead|Orm II leads/ }), [
    [first, 'Hold'],
    [second, 'Hold'],
  ])
  await expect(button(first, 'Advance')).toContainText('In to Pole')
})
