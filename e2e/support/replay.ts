import { readFileSync } from 'node:fs'
import { systemNamed } from '@holmgang/rules'
import { refereed } from './referee'
import { button, fromMenu } from './table'
import { expect } from './test'

export const slider = (page) => page.getByRole('slider')

/** The latest fight's, from any screen that has the list. */
export async function openReplay(page, list = 'Replays') {
  if (new URL(page.url()).pathname.includes('/gm/')) await fromMenu(page, list)
  else await button(page, list).click()
  await page.getByRole('dialog', { name: list }).getByRole('link').first().click()
  await expect(slider(page)).toBeVisible()
}

export async function exported(page, name = 'Export the chronicle') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return readFileSync(await download.path(), 'utf8')
}

/** A table at which autopilots have fought one of a system's samples to the end, under other names if any are given. */
export async function playedOut(server, system, kind, names = []) {
  const { gm, must, gmLink, watchLink } = await refereed(server)
  const { samples, styles } = systemNamed(system)
  const sheets = samples[kind].fighters.map((sheet, at) => ({ ...sheet, name: names[at] ?? sheet.name }))
  const fighters = sheets.map((_, at) => `f${at + 1}`)
  for (const command of [
    { type: 'addFighters', system, sheets },
    { type: 'control', fighters, pilot: styles[0] },
    { type: 'setTempo', pace: 100, timer: 0 },
    { type: 'startFight', system, fighters },
  ])
    await must(command)

  // A fight is as long as its dice make it, so the enemies give up one that drags on.
  const hasRunItsCourse = () => !!gm.state.view.fight.outcome || gm.state.story.length >= 40
  await expect.poll(hasRunItsCourse, { timeout: 60_000, intervals: [100] }).toBe(true)
  for (const { id: fighter, side, status } of Object.values(gm.state.view.roster)) {
    if (side === 'enemies' && status === 'standing' && !gm.state.view.fight.outcome)
      await gm.send({ type: 'rule', fight: 1, ruling: { type: 'declare', fighter, status: 'yielded' } })
  }
  await expect.poll(() => gm.state.view.fight.outcome).toBeTruthy()
  gm.close()
  return { gmLink, watchLink }
}
