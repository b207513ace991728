import { expect } from './test'

/** Notes in every frame all that the page could give a result away with. */
export function filmFrames() {
  const textOf = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join('|')
  window.film = []
  const sample = () => {
    const { cue, key = '' } = document.querySelector('[data-cue]')?.dataset ?? {}
    window.film.push({
      cue,
      key,
      passage: key.split('.')[0],
      words: textOf('h1, .sub-fight h2, .told, .latest-panel > p, .log, .verdict.name, .interlude h2, [aria-live]'),
      bars: textOf('.meter-count') + [...document.querySelectorAll('.meter input')].map(({ value }) => value),
      fates: textOf('.standing-notes').match(/out|dead|yielded/g)?.length,
      faces: document.querySelectorAll('.played-card .card').length,
      dice: document.querySelectorAll('.roll').length,
      numbers: document.querySelectorAll('.changes[data-cause=blow]').length,
    })
    requestAnimationFrame(sample)
  }
  sample()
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
  return frames.filter(({ key }, at) => key !== frames[at - 1]?.key).map(({ cue }) => cue)
}

/** A slow machine may draw no frame of a short cue, so each is optional. */
const ORDER =
  /^(bout )?((cards )?(breath )?(flip )?(read )?(dice )?(step )?)*((dice|chain|moment|blow) )*(bars )*(fall )?$/

export function expectNothingEarly(show, screen) {
  const { frames, next } = show
  const [first] = frames
  const before = (...cues) => {
    const at = frames.findIndex(({ cue }) => cues.includes(cue))
    return at < 0 ? frames : frames.slice(0, at)
  }
  const where = `${screen}, passage ${first.passage}: ${cuesIn(show)}`
  expect(`${cuesIn(show).join(' ')} `, where).toMatch(ORDER)
  expect(
    frames.filter(({ words }) => words !== first.words),
    where,
  ).toEqual([])
  expect(next.words, where).not.toBe(first.words)
  expect(
    before('read', 'bars', 'fall').filter(({ bars }) => bars !== first.bars),
    where,
  ).toEqual([])
  expect(
    before('fall').filter(({ fates }) => fates !== first.fates),
    where,
  ).toEqual([])
  expect(
    before('blow').filter(({ numbers }) => numbers > first.numbers),
    where,
  ).toEqual([])
  expect(
    frames.filter(({ cue, faces, dice }) => ['cards', 'breath'].includes(cue) && faces + dice > 0),
    where,
  ).toEqual([])
}
