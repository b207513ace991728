import type { Redacted, ThreadView } from '@holmgang/rules/got'
import { BANDS } from '@holmgang/rules/got'
import type { MeleeRedacted } from '@holmgang/rules/melee'
import type { Tally } from '../../contract/tally'
import { blowOf } from './staging'
import { t } from './words'

/** Harm is kept in words, so the chart follows how well each fighter's latest roll went. */
export const tally: Tally<ThreadView, Redacted | MeleeRedacted> = {
  die: 20,
  tracks: [{ label: t('latestResult'), tone: 'guard', worded: ({ now }) => t(`band.${BANDS[now] ?? 'even'}`) }],
  barsOf({ fighters, posts }, id) {
    const band = posts[fighters[id]?.latest ?? '']?.roll.band
    return [band && { now: BANDS.indexOf(band), full: BANDS.length - 1 }]
  },
  deedsIn(event) {
    if (event.type !== 'rolled') return []
    const { by, on, result } = blowOf(event.roll)
    return [
      { by: event.roll.fighter, face: event.roll.face },
      ...(result === 'hit' || result === 'wound' ? [{ by, hit: on }] : []),
    ]
  },
}
