import { expect } from './test'

/** Notes in every frame all that the page could give a result away with. */
export function filmFrames() {
  const textOf = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent).join('|')
  const seen = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ opacityProperty: true })).length
  const mark = () => {
    const { cue, key, due } = document.querySelector('[data-cue]')?.dataset ?? {}
    return { cue, key, due: Number(due), passage: key?.split('.')[0] }
  }
  // Cues are noted apart from frames, since on a slow machine any number can begin and end between two.
  const [frames, marks] = [[], []]
  function noteCue() {
    const now = mark()
    if (now.key && now.key !== marks.at(-1)?.key) marks.push({ ...now, firstFrame: frames.length })
  }
  new MutationObserver(noteCue).observe(document, { subtree: true, attributeFilter: ['data-key'] })
  noteCue()
  window.film = { frames, marks }
  const sample = () => {
    frames.push({
      number: frames.length,
      time: document.timeline.currentTime,
      passage: mark().passage,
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

/** Each show's cues and frames, with the frame that came after them. */
export async function showsOn(page) {
  const { frames, marks } = await page.evaluate(() => window.film)
  return [...new Set(marks.map(({ passage }) => passage))].map((passage) => {
    const isOwn = (one) => one.passage === passage
    const next = frames[frames.findLastIndex(isOwn) + 1]
    return { passage, marks: marks.filter(isOwn), frames: frames.filter(isOwn), next }
  })
}

export const cuesIn = ({ marks }) => marks.map(({ cue }) => cue)

/** A browser blurs the times that it tells a page by a fraction of this. */
const BLUR_MS = 1

/** Not every show has every cue. */
const ORDER =
  /^(bout )?((cards )?(breath )?(flip )?(read )?(dice )?(step )?)*((dice|chain|moment|blow) )*(bars )*(fall )?$/

export function expectNothingEarly(show, screen) {
  const { passage, marks, frames, next } = show
  const where = `${screen}, passage ${passage}: ${cuesIn(show)}`
  expect(`${cuesIn(show).join(' ')} `, where).toMatch(ORDER)
  const [first] = frames
  if (!first) return

  const expectNone = (among, isEarly) => expect(among.filter(isEarly), where).toEqual([])
  const firstOf = (cues) => marks.find(({ cue }) => cues.includes(cue)) ?? { firstFrame: Infinity, due: Infinity }

  // The page changes these itself, as it begins a cue.
  const beforeBegun = (...cues) => frames.filter(({ number }) => number < firstOf(cues).firstFrame)
  expectNone(frames, ({ words }) => words !== first.words)
  expect(next.words, where).not.toBe(first.words)
  expectNone(beforeBegun('bars', 'fall'), ({ bars }) => bars !== first.bars)
  expectNone(beforeBegun('fall'), ({ fates }) => fates !== first.fates)

  // The compositor plays these by the clock. A page that has stalled begins its cues late, by any number of frames.
  const beforeDue = (...cues) => frames.filter(({ time }) => time < firstOf(cues).due - BLUR_MS)
  expectNone(beforeDue('blow', 'bars', 'fall'), ({ numbers }) => numbers > 0)
  expectNone(beforeDue('read', 'chain', 'moment', 'fall', 'bout'), ({ banners }) => banners > 0)
  // What the last round left fades out while the cards go to the centre.
  const inBreath = beforeDue('flip', 'read', 'step', 'dice').filter(({ time }) => time >= firstOf(['breath']).due)
  expectNone(inBreath, ({ faces, dice }) => faces + dice > 0)
}
