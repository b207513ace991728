import { expect } from 'vitest'
import { ARVE, anyAnswer, ERIK, seededDraw } from '../../../../server/test/harness'

/** A quoted or bracketed address of a file, as pages, scripts and style sheets name each other. */
const ASSET = /["'`(](?:\.\/)?(?:assets\/)?([\w.-]+-[\w-]{8}\.(?:js|css|svg|woff2))["'`)]/g

/** Fetches each page of a table, and every asset that can be reached from them. Gives the assets' names. */
export async function fetchPages(table) {
  const { origin } = table.server
  const assets = new Set()
  async function fetchFile(path, type) {
    const response = await fetch(origin + path)
    expect([path, response.status, response.headers.get('content-type')]).toEqual([
      path,
      200,
      expect.stringContaining(type),
    ])
    for (const [, name] of (await response.text()).matchAll(ASSET)) assets.add(name)
  }

  const pages = [
    '/',
    `/play/${table.gm.view.code}`,
    `/gm/${table.id}`,
    `/watch/${table.id}/${table.asSpectator().pass}`,
  ]
  for (const page of pages) await fetchFile(page, 'text/html')
  for (const name of assets) await fetchFile(`/assets/${name}`, name.split('.').at(-1).replace('js', 'javascript'))
  return [...assets]
}

/** Nobody counters, since two hits that land together could fell both. */
const BLOWS = Object.entries({ action: 'attack', reaction: 'defend' })

/** Two phones play the sample duel until one falls, attacking and defending whenever they may. Gives the outcome. */
export async function playDuel(table) {
  const draw = seededDraw(1)
  const phones = [await table.player(ARVE), await table.player(ERIK)]
  while (!(await table.gm.caughtUp()).fight.outcome) {
    for (const phone of phones) {
      await phone.caughtUp()
      const prompt = phone.view.fight.prompts.find(({ answer }) => !answer)
      if (!prompt) continue
      const blow = BLOWS.find(([key, wanted]) =>
        prompt.fields.some(({ name, options }) => name === key && options.includes(wanted)),
      )
      const answer = blow ? Object.fromEntries([blow]) : anyAnswer(draw, prompt)
      await phone.must({ type: 'answer', prompt: prompt.id, answer })
    }
  }
  const { outcome } = table.gm.view.fight
  for (const phone of phones) expect((await phone.caughtUp()).fight.outcome).toEqual(outcome)
  return outcome
}
