import type { Line } from '../../engine/words'
import type { MatchEvent } from '../battle/events'
import { BOUTS_TO_WIN } from '../battle/outcome'
import type { GardVoice } from './voice'

export function tellMatch(event: MatchEvent, { t, nameOf }: GardVoice): Line {
  const rules = ['G41']
  const { bout } = event
  if (event.type === 'boutBegan') return { heading: t('bout', { bout }), reason: t('tell.boutBegins', { bout }), rules }

  const { winner, winners, score } = event
  const ending = { ends: t('bout', { bout }), weight: 'fall', rules } as const
  if (!winner) return { reason: t('tell.boutDrawn', { bout }), result: t('tell.countsForNobody'), ...ending }
  const [won, lost] = [score[winner], score[winner === 'heroes' ? 'enemies' : 'heroes']]
  const name = winners.length === 1 ? nameOf(winners[0] as string) : t(`side.${winner}`)
  const result = t(won >= BOUTS_TO_WIN ? 'tell.matchGoesTo' : 'tell.boutGoesTo', { name, won, lost })
  return { reason: t('tell.boutEnds', { bout }), result, brief: result, ...ending }
}
