import type { BattleView, Redacted } from '@holmgang/rules/gard'
import type { Deed, Tally } from '../../contract/tally'
import { t } from './words'

export const tally: Tally<BattleView, Redacted> = {
  die: 20,
  tracks: [
    { label: t('track.guard'), tone: 'guard' },
    { label: t('track.bodyPoints'), tone: 'body' },
  ],
  barsOf: ({ fighters }, id) => [fighters[id]?.guard, fighters[id]?.bodyPoints],
  deedsIn(event): Deed[] {
    if ('rolls' in event) return event.rolls.map(({ fighter, faces: [face = 0] }) => ({ by: fighter, face }))
    if ('damage' in event) return [{ by: event.hit.by, hit: event.hit.on, damage: event.damage.total }]
    if (event.type !== 'revealed') return []
    const { pair, cards } = event
    return cards ? ([0, 1] as const).map((at) => ({ by: pair[at], played: t(`card.${cards[at]}`) })) : []
  },
}
