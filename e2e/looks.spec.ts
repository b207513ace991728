import { expectAccessible } from './support/looks'
import { refereed } from './support/referee'
import { addReady, button, inDialog, linkOf, makeTable, startSampleOf } from './support/table'
import { expect, LAPTOP, PHONE, TELEVISION, test } from './support/test'

const editorOf = (page) => page.getByRole('region', { name: 'Look', exact: true })

test('a look is edited with a live picture, and the stage shows it @quick', async ({ open }) => {
  const gm = await makeTable(open)
  await addReady(gm, 'Arve', 'Goblin')
  await button(gm, 'Edit Arve').click()
  const editor = editorOf(gm)
  const picture = editor.locator('.figure')
  const usual = await picture.innerHTML()
  await button(editor, 'Shuffle').click()
  await expect.poll(() => picture.innerHTML()).not.toBe(usual)

  await button(editor, 'Choose parts').click()
  await editor.getByLabel('Folk').selectOption('Dwarf')
  await editor.getByLabel('Shape of Broadsword').selectOption('Flail')
  await expect(picture).toHaveAttribute('data-folk', 'dwarf')
  await expect(picture).toHaveAttribute('data-shape', 'flail')
  await expectAccessible(gm)
  await button(gm, 'Save').click()

  await button(gm, 'Start the fight').click()
  await expect(gm.locator('.cast > [data-side=heroes][data-folk=dwarf][data-shape=flail]')).toBeVisible()
  await expect(gm.locator('.cast > [data-side=enemies][data-folk=goblin]')).toBeVisible()
})

test('the look’s parts fit a phone, with targets for a thumb', async ({ open }) => {
  const gm = await makeTable(open)
  const phone = await open(PHONE, await linkOf(gm, 'Player link'))
  await phone.getByRole('button', { name: /own fighter/i }).tap()
  await button(editorOf(phone), 'Choose parts').tap()
  const boxes = await editorOf(phone)
    .locator('button, select')
    .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().toJSON()))
  expect(boxes.length).toBeGreaterThan(15)
  expect(boxes.filter(({ height, left, right }) => height < 44 || left < 0 || right > PHONE.viewport.width)).toEqual([])
})

test('VEUS is fought in the wasteland, until the GM picks another backdrop', async ({ open }) => {
  const gm = await startSampleOf(open, 'VEUS')
  const spectator = await open(TELEVISION, await linkOf(gm, 'Spectator link'))
  const scenery = spectator.locator('.arena > .scenery')
  await expect(scenery).toHaveAttribute('data-backdrop', 'wasteland')
  await inDialog(button(gm, 'Settings'), (dialog) => dialog.getByRole('radio', { name: 'The hall' }).click())
  await expect(scenery).toHaveAttribute('data-backdrop', 'hall')
})

test('P16 the manifest, its icons and the link preview all come from the server itself', async ({ open }) => {
  const page = await open(PHONE)
  const home = page.url()
  const address = await page.locator('link[rel=manifest]').evaluate((link: HTMLLinkElement) => link.href)
  const manifest = await (await page.request.get(address)).json()
  expect(new URL(manifest.start_url, address).href).toBe(home)

  const preview = await page.locator('meta[property="og:image"]').getAttribute('content')
  for (const picture of [preview, ...manifest.icons.map(({ src }) => new URL(src, address).href)]) {
    expect(picture.startsWith(home)).toBe(true)
    expect((await page.request.get(picture)).headers()['content-type']).toBe('image/png')
  }
})

/** The share of their pixels in which two pictures plainly differ. */
async function differenceOf(pictures) {
  const [one, other] = await Promise.all(
    pictures.map(async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
      pen.drawImage(picture, 0, 0)
      return pen.getImageData(0, 0, picture.width, picture.height).data
    }),
  )
  return one.filter((value, at) => Math.abs(value - other[at]) > 60).length / one.length
}

test('the figures that a worker paints look as their SVG does', async ({ open, server }) => {
  const { gm, watchLink } = await refereed(server, { sample: 'fantastic-defence' })
  gm.close()
  const page = await open({ ...LAPTOP, reducedMotion: 'no-preference' }, watchLink)
  const canvas = page.locator('canvas[data-painted]')
  await expect(canvas).toBeVisible()
  const picture = async () => [...(await page.locator('.arena').screenshot())]
  const painted = await picture()
  await canvas.evaluate((element) => (element.hidden = true))
  const bare = await picture()
  await canvas.evaluate((element) => element.remove())
  const drawn = await picture()
  const figures = await page.evaluate(differenceOf, [drawn, bare])
  expect(figures).toBeGreaterThan(0.02)
  expect(await page.evaluate(differenceOf, [drawn, painted])).toBeLessThan(figures / 20)
})
