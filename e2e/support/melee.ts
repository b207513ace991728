import { button, choose, inDialog, linkOf, startSampleOf, takeSeat } from './table'
import { expect, keepPlaying, TELEVISION } from './test'

/** A system's sample duel, with the hero on a phone and a spectator watching. */
export async function seatedDuel(open, system, hero) {
  const gm = await startSampleOf(open, system)
  const phone = await takeSeat(open, gm, hero)
  const spectator = await open(TELEVISION, await linkOf(gm, 'Spectator link'))
  return { gm, phone, spectator }
}

/** Leaves the GM's enemies to the autopilot, at the quickest pace. */
export async function letEnemiesPlay(gm) {
  await inDialog(button(gm, 'Settings'), (dialog) => choose(dialog, 'radio', '0.5 s'))
  await gm.getByRole('combobox', { name: 'Autopilot for all enemies' }).selectOption({ index: 1 })
}

/** Taps whichever of these buttons the phone offers until the fight is over, and sees that all are told who won. */
export async function tapToTheEnd({ gm, phone, spectator }, names) {
  const offered = phone.locator('.choices').getByRole('button', { name: names, pressed: false }).first()
  const step = async () => {
    // The button may go between the look and the tap.
    if (await offered.isVisible()) await offered.tap({ timeout: 2000 }).catch(() => {})
    return phone.getByText('The GM can start a rematch').isVisible()
  }
  await keepPlaying(step)
  const verdict = await phone.locator('.interlude h2').textContent()
  for (const screen of [gm, spectator]) await expect(screen.getByText(verdict, { exact: true })).toBeVisible()
}
