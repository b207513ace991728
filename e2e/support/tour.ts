import { join } from 'node:path'
import { expectAccessible, whenLoaded } from './looks'
import { fromMenu } from './table'
import { expect } from './test'

/** The next button that opens a dialog. Of a list's rows, the first stands for all. */
function nextOpener([seen, leftOut]) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const placeOf = (node) => (node === scope ? '' : `${placeOf(node.parentElement)}/${node.tagName}.${node.className}`)
  const openers = [...scope.querySelectorAll('[aria-haspopup=dialog]:enabled')].filter((one) => one.checkVisibility())
  for (const opener of openers) {
    const siblings = openers.filter((one) => one.parentElement === opener.parentElement)
    const kind = `${placeOf(opener)} ${siblings.indexOf(opener)}`
    if (!seen.includes(kind) && !leftOut?.test(opener.ariaLabel ?? opener.textContent.trim())) return { opener, kind }
  }
}

/** What is wider than its window or its dialog, so that it would have to be scrolled sideways. */
function tooWide() {
  const frames = document.querySelectorAll('html, dialog[open], dialog[open] > .dialog-body')
  return [...frames].filter((frame) => frame.scrollWidth > frame.clientWidth).map((frame) => frame.tagName)
}

/** The lists in a dialog that cut off what they show. */
function clippedLists() {
  const pen = document.createElement('canvas').getContext('2d')
  return [...document.querySelectorAll('dialog[open] select')].flatMap((list) => {
    const { text = '' } = list.selectedOptions[0] ?? {}
    const { fontSize, fontFamily } = getComputedStyle(list)
    pen.font = `${fontSize} ${fontFamily}`
    return list.checkVisibility() && pen.measureText(text).width > list.clientWidth ? [text] : []
  })
}

/** Checks a screen as it stands. With SHOTS set to a folder, it leaves a picture there. */
export async function inspect(page, name) {
  await expectAccessible(page, name)
  for (const misfits of [tooWide, clippedLists]) expect.soft(await page.evaluate(misfits), name).toEqual([])
  expect.soft(await page.locator('body').textContent(), name).not.toMatch(/undefined|NaN|\{\{|\[object/)
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name.replace(/[/:]/g, '')}.png`) })
}

/** For each page, what the dialogs said that it has toured. Many are opened from several places. */
const toured = new WeakMap()

async function isNew(page, dialog) {
  const [before, text] = [toured.get(page) ?? [], await dialog.textContent()]
  toured.set(page, [...before, text])
  return !before.includes(text)
}

/** Checks a screen and every dialog that it leads to, so that no new one is missed. `leftOut` matches buttons to pass by. */
export async function tour(page, name, leftOut) {
  await whenLoaded(page)
  const dialogs = page.locator('dialog[open]')
  const depth = await dialogs.count()
  if (depth > 0 && !(await isNew(page, dialogs.last()))) return
  await inspect(page, name)
  const seen = []
  for (;;) {
    const next = await page.evaluateHandle(nextOpener, [seen, leftOut])
    const kind = await next.evaluate((found) => found?.kind)
    if (!kind) break
    seen.push(kind)
    await (await next.getProperty('opener')).asElement().click()
    await expect(dialogs).toHaveCount(depth + 1)
    await tour(page, `${name}, ${await dialogs.last().locator('h2').first().textContent()}`, leftOut)
    await page.keyboard.press('Escape')
    await expect(dialogs).toHaveCount(depth)
  }
  if (depth === 0) await tourMenu(page, name, leftOut)
}

async function tourMenu(page, name, leftOut) {
  const menu = page.locator('[aria-haspopup=menu]')
  if (!(await menu.isVisible())) return
  await menu.click()
  await inspect(page, `${name}, menu`)
  const titles = await page.getByRole('menuitem').allTextContents()
  await page.keyboard.press('Escape')
  for (const title of titles.filter((title) => !leftOut?.test(title))) {
    const dialog = await fromMenu(page, title)
    await expect(dialog).toBeVisible()
    await tour(page, `${name}, ${title}`, leftOut)
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
  }
}
