import { button, choose, heading, inDialog, linkOf } from './table'
import { expect, keepPlaying, PHONE } from './test'

export const lastCards = (phone, name) => phone.getByRole('list', { name: `${name}’s last five` }).getByRole('img')

/** A challenge that waits for a rival. `fill` is given the page before it is made. */
export async function makeChallenge(open, fill) {
  const phone = await open(PHONE)
  await button(phone, 'Challenge a friend').tap()
  await expect(heading(phone, 'Pick your duellist')).toBeVisible()
  await fill?.(phone)
  await button(phone, 'Make the challenge').tap()
  return { phone, link: await linkOf(phone, 'Challenge link') }
}

/** These start at Free, so no lucky blow can end the bout in a test's first rounds. */
export async function toTheFall(form) {
  const list = form.getByRole('combobox', { name: 'Terms' })
  await ((await list.isVisible())
    ? list.selectOption('To the fall')
    : form.getByRole('radio', { name: 'To the fall' }).check())
}

/** Ylva against Orm, with the first cards dealt. */
export async function startMatch(open, fill = toTheFall) {
  const { phone: ylva, link } = await makeChallenge(open, fill)
  const orm = await open(PHONE, link)
  await button(orm, 'Accept').tap()
  for (const phone of [ylva, orm]) await expect(phone.locator('.odds-button')).toBeVisible()
  return { ylva, orm, link }
}

/** Ylva against the computer's Orm, unless `fill` picks others. */
export async function practise(open, fill) {
  const phone = await open(PHONE)
  await button(phone, 'Practise').tap()
  await expect(heading(phone, 'Pick your duellist')).toBeVisible()
  await fill?.(phone)
  await button(phone, 'Begin the match').tap()
  await expect(phone.locator('.odds-button')).toBeVisible()
  return phone
}

/** In the ring a blow can land in any round, and a deadly one ends the match. One who is asked can pass instead. */
export const askBeforeAttacking = (phone) =>
  inDialog(phone.getByRole('button', { name: /^Orders/ }), (orders) =>
    choose(orders.getByRole('group', { name: 'With the lead' }), 'radio', 'Ask me'),
  )

/** Plays the first of these cards that can be played, if the phone is waiting for one. */
export async function playIfAsked(phone, ...cards) {
  const playable = phone.locator('.hand:not(:has([aria-pressed=true])) .card[aria-disabled=false]')
  await playable.evaluateAll(
    (hand, wanted) => wanted.flatMap((card) => hand.filter(({ ariaLabel }) => ariaLabel === card))[0]?.click(),
    cards,
  )
}

/** Each phone keeps to its card, or else to Hold, and passes if it is asked, until `sign` is on the screen. */
export async function playUntil(sign, players) {
  const step = async () => {
    if (await sign.isVisible()) return true
    for (const [phone, card] of players) {
      await playIfAsked(phone, card, 'Hold')
      await button(phone, 'Pass').evaluateAll(([pass]) => pass?.click())
    }
  }
  await keepPlaying(step)
}
