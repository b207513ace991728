import { DUELLISTS, PRESETS } from '@holmgang/rules/gard'
import { chanceOf, duelAsSeen, review } from '@holmgang/rules/gard/coach'
import { watched } from '../../packages/rules/test/gard/watched'

const SHEETS = Object.values(DUELLISTS)
const PAIRS = SHEETS.flatMap((one, at) => SHEETS.slice(at).map((other) => [one, other]))
const FIRST_SEED = 1_600_000_000
const TENTHS = 10
/** One fight in this many is reviewed too, which takes longer. */
const REVIEWED = 4

export const LINE_UPS = {
  'Holmgang terms': PRESETS.holmgang,
  'Holmgang terms, whole matches': { ...PRESETS.holmgang, match: 'on' },
  'First blood': PRESETS.firstBlood,
  'To the fall': PRESETS.fall,
}

/** Two masters fight, each two duellists in turn. Every round's chance counts once for each side. */
export function measure(settings, fights) {
  const tenths = Array.from({ length: TENTHS }, () => ({ rounds: 0, shown: 0, won: 0 }))
  const found = { mistakes: 0, habits: 0 }
  let fighters = 0
  for (let fight = 0; fight < fights; fight += 1) {
    const pair = PAIRS[Math.floor((fight * PAIRS.length) / fights)]
    const { steps, winner } = watched(pair, settings, { seed: FIRST_SEED + fight })
    const won = winner ? Number(winner === 'heroes') : 0.5
    for (const { scene } of steps.filter((_, at) => steps[at + 1]?.events[0]?.type === 'revealed')) {
      const shown = chanceOf(duelAsSeen(scene))
      note(tenths, shown, won)
      note(tenths, 1 - shown, 1 - won)
    }
    for (const own of fight % REVIEWED === 0 ? Object.values(review(steps).advice) : []) {
      fighters += 1
      for (const kind in found) found[kind] += Number(own[kind].length > 0)
    }
  }
  return {
    tenths: tenths.map(({ rounds, shown, won }) => ({ rounds, shown: shown / rounds, won: won / rounds })),
    mistakes: found.mistakes / fighters,
    habits: found.habits / fighters,
  }
}

function note(tenths, shown, won) {
  const tenth = tenths[Math.min(TENTHS - 1, Math.floor(shown * TENTHS))]
  tenth.rounds += 1
  tenth.shown += shown
  tenth.won += won
}
