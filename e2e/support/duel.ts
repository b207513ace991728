import { keepPlaying } from './test'

/** The choice among these that a phone waits for, if any. It is one question, since a reveal could come between two. */
async function offered(phone, names) {
  const labels = names.map((name) => `[aria-label="${name}"]`).join()
  const choice = phone.locator(`.choices:not(:has([aria-pressed=true])) button:is(${labels})`)
  return (await choice.isVisible()) ? choice : undefined
}

const roundOf = (phone) => phone.getByRole('heading', { level: 1 }).textContent()
const isOver = (phone) => phone.getByText('The GM can start a rematch').isVisible()

/**
 * Plays until one falls, each phone with its own card, always attacking and defending.
 * Gives the most taps that any phone made in one round.
 */
export async function playToTheEnd(players) {
  const taps = new Map()
  const step = async () => {
    for (const [seat, { phone, card }] of players.entries()) {
      const choice = await offered(phone, [card, 'Attack', 'Defend'])
      if (!choice) continue
      const key = `${seat}/${await roundOf(phone)}`
      const before = await choice.elementHandle()
      await choice.tap()
      taps.set(key, (taps.get(key) ?? 0) + 1)
      await phone.waitForFunction((tapped) => !tapped.isConnected || tapped.ariaPressed === 'true', before)
    }
    return isOver(players[0].phone)
  }
  await keepPlaying(step)
  return Math.max(...taps.values())
}
