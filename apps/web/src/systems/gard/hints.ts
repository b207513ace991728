import { CARD_STEPS, type Card, COUNTER_PENALTY } from '@holmgang/rules/gard/choices'
import { leadBetween, type Rung, stanceAt, stepFrom } from '@holmgang/rules/gard/ladder'
import { succeeds } from '@holmgang/rules/gard/rolls'
import { signed } from '@holmgang/rules/gard/telling/voice'
import type { PairView } from '@holmgang/rules/gard/view'
import type { Duellist } from './scene'
import { t } from './words'

/** Where a card leads if it has its way, and who would lead there with the weapons as they are. */
export function cardHint(card: Card, distance: Rung, self: Duellist, other: Duellist): { way: string; lead: string } {
  const to = stepFrom(distance, CARD_STEPS[card])
  const way = t(to === distance ? 'hint.stay' : 'hint.toward', { rung: t(`rung.${to}`) })
  if (to === 'free' && distance !== 'free') return { way, lead: t('hint.refill') }
  const lead = leadBetween(stanceAt(to, self.weapon.length), stanceAt(to, other.weapon.length))
  return { way, lead: t(`hint.lead.${lead === 0 ? 'self' : lead === 1 ? 'other' : lead}`, { name: other.name }) }
}

export const BLOWS = ['attack', 'pass', 'defend', 'counter'] as const
export type Blow = (typeof BLOWS)[number]

/** G17: what an action or a reaction will roll, or else what it gives. */
export function blowHint(blow: Blow, { action }: PairView, { weapon: { value } }: Duellist): string {
  if (blow === 'pass' || (blow === 'defend' && action === 'pass')) return t('hint.rest')
  if (blow !== 'counter' || action === 'pass') return needs(value)
  return `${t('hint.undefended', { penalty: signed(COUNTER_PENALTY) })} · ${needs(value + COUNTER_PENALTY)}`
}

const D20 = Array.from({ length: 20 }, (_, index) => index + 1)

function needs(value: number): string {
  const succeeding = D20.filter((face) => succeeds(face, value)).length
  return t('hint.needs', { value: succeeding, chance: succeeding * 5 })
}
