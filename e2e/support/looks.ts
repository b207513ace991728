import axe from 'axe-core'
import { expect } from './test'

const THEMES = ['light', 'dark']

/** What axe finds in the topmost dialog, or else on the page. A theme changes nothing but colours. */
async function violationsIn(themes) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
  const { dataset } = document.documentElement
  const chosen = dataset.theme
  const found = []
  // Most of a page's elements are a drawing's shapes, which have no words or roles. axe would spend most of its time on them.
  const drawings = [...document.querySelectorAll('.figure > g, [hidden] > svg')].map((one) => [one, new Comment()])
  for (const [drawing, mark] of drawings) drawing.replaceWith(mark)
  for (const theme of themes) {
    dataset.theme = theme
    for (const animation of document.getAnimations()) animation.finish()
    const only = theme === themes[0] ? {} : { runOnly: ['color-contrast', 'link-in-text-block'] }
    const { violations } = await window.axe.run(scope, { ...only, resultTypes: ['violations'], selectors: false })
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`)))
  }
  dataset.theme = chosen
  for (const [drawing, mark] of drawings) mark.replaceWith(drawing)
  return found
}

/** A screen comes in parts, and is judged when it is whole. */
export const whenLoaded = (page) => expect(page.locator('.loading, .empty-stage')).toHaveCount(0)

/** In both themes. */
export async function expectAccessible(page, name = 'the screen') {
  await whenLoaded(page)
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  expect.soft(await page.evaluate(violationsIn, THEMES), name).toEqual([])
}

/** A small phone plays without scrolling, on targets of 44 px. */
export async function expectToFit(phone) {
  await whenLoaded(phone)
  const size = await phone.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])
  expect(size).toEqual(Object.values(phone.viewportSize()))

  const small = await phone
    .locator('button, label.button')
    .evaluateAll((all) =>
      all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
    )
  expect(small).toEqual([])
}
