import { Link } from '@holmgang/client'
import { legalAnswer } from '@holmgang/rules'
import { expect } from './test'

/** Beats these opponents in the gauntlet that a page is at, with that browser's key and no screen to wait for. */
export async function beatUnseen(page, ...opponents) {
  const { origin, pathname } = new URL(page.url())
  const { key } = await page.evaluate((path) => JSON.parse(localStorage.getItem(`holmgang:${path}`)), pathname)
  const credentials = { role: 'player', code: pathname.split('/').at(-1), key }
  const link = new Link({ url: `${origin}/`, credentials, onChange() {} })
  await expect.poll(() => link.state.status).toBe('live')
  const must = async (command) => expect(await link.send(command)).toEqual({ ok: true })

  for (const opponent of opponents) {
    while (link.state.view.gauntlet.scores[opponent].wins === 0) {
      await must({ type: 'takeOn', opponent, pick: { duellist: 'orm' } })
      while (!link.state.view.fight.outcome) {
        const [{ id, fields }] = link.state.view.fight.prompts
        await must({ type: 'answer', prompt: id, answer: legalAnswer(fields, () => ['hold']) })
      }
    }
  }
  link.close()
}
