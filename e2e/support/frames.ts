import { expect } from './test'

/** Notes in every frame all that the page could give a result away with. */
export function filmFrames() {
  const textOf = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join('|')
  const seen = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ opacityProperty: true })).length
  const mark = () => {
    const { cue, key = '' } = document.querySelector('[data-cue]')?.dataset ?? {}
    return { cue, key, passage: key.split('.')[0] }
  }
  // On a slow machine a cue can begin and end between two frames, and what it showed is still there in the next.
  const marks = []
  new MutationObserver(() => marks.push(mark())).observe(document, { subtree: true, attributeFilter: ['data-key'] })
  window.film = []
  const sample = () => {
    const now = mark()
    window.film.push({
      ...now,
      begun: [...marks.splice(0), now].filter(({ passage }) => passage === now.passage),
      words: textOf('h1, .sub-fight h2, .told, .latest-panel > p, .log, .verdict.name, .interlude h2, [aria-live]'),
      bars: textOf('.meter-count') + [...document.querySelectorAll('.meter input')].map(({ value }) => value),
      fates: textOf('.standing-notes').match(/out|dead|yielded/g)?.length,
      faces: seen('.played-card .card'),
      dice: seen('.roll'),
      numbers: seen('.changes[data-cause=blow]'),
      banners: seen('.stage-banner'),
    })
    requestAnimationFrame(sample)
  }
  requestAnimationFrame(sample)
}

/** Each show's frames, with the frame that came after them. */
export async function showsOn(page) {
  const film = await page.evaluate(() => window.film)
  const passages = [...new Set(film.map(({ passage }) => passage).filter(Boolean))]
  return passages.map((number) => ({
    frames: film.filter(({ passage }) => passage === number),
    next: film[film.findLastIndex(({ passage }) => passage === number) + 1],
  }))
}

export function cuesIn({ frames }) {
  const marks = frames.flatMap(({ begun }) => begun)
  return marks.filter(({ key }, at) => key !== marks[at - 1]?.key).map(({ cue }) => cue)
}

/** Not every show has every cue, and one that ends between two frames loses its last. */
const ORDER =
  /^(bout )?((cards )?(breath )?(flip )?(read )?(dice )?(step )?)*((dice|chain|moment|blow) )*(bars )*(fall )?$/

export function expectNothingEarly(show, screen) {
  const { frames, next } = show
  const [first] = frames
  const where = `${screen}, passage ${first.passage}: ${cuesIn(show)}`
  const expectNone = (among, isEarly) => expect(among.filter(isEarly), where).toEqual([])
  const before = (...cues) => {
    const at = frames.findIndex(({ begun }) => begun.some(({ cue }) => cues.includes(cue)))
    return at < 0 ? frames : frames.slice(0, at)
  }
  // The compositor keeps time when the page cannot, so the frame before a cue is marked may already be the cue's own.
  const wellBefore = (...cues) => before(...cues).slice(0, -1)

  expect(`${cuesIn(show).join(' ')} `, where).toMatch(ORDER)
  expectNone(frames, ({ words }) => words !== first.words)
  expect(next.words, where).not.toBe(first.words)
  expectNone(before('bars', 'fall'), ({ bars }) => bars !== first.bars)
  expectNone(before('fall'), ({ fates }) => fates !== first.fates)
  expectNone(wellBefore('blow', 'bars', 'fall'), ({ numbers }) => numbers > 0)
  expectNone(wellBefore('read', 'chain', 'moment', 'fall', 'bout'), ({ banners }) => banners > 0)
  // What the last round left fades out while the cards go to the centre.
  expectNone(wellBefore('flip', 'read', 'step', 'dice'), ({ cue, faces, dice }) => cue === 'breath' && faces + dice > 0)
}
