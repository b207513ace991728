import type { FighterId } from '@holmgang/rules'
import type { Told } from '@holmgang/rules/hackmaster/told'
import type { CombatView, FighterView } from '@holmgang/rules/hackmaster/view'
import type { MeleeTold } from '@holmgang/rules/melee/events'
import type { Stroke } from '../../melee/parts'
import { LUNGE } from '../../stage/units'
import { lengthOf } from './kit'
import { t } from './words'

export function gapOf({ fighters }: CombatView, ...pair: FighterId[]): number {
  return LUNGE + Math.max(...pair.map((id) => lengthOf(fighters[id]?.reach)))
}

/** They carry no dice, since the chains show those. */
export function strokesIn(event: Told | MeleeTold): Stroke[] {
  if (!('by' in event) || event.type === 'engaged') return []
  const { by, on } = event
  if (event.type === 'attacked') return [{ by, on, result: 'raised' }]
  if (event.type === 'defended') return [{ by, on, result: event.result === 'miss' ? 'missed' : 'raised' }]
  const parried: Stroke[] = event.hit === 'shield' ? [{ by, on, result: 'parried' }] : []
  const isFelt = event.points > 0 || event.hit === 'body'
  return isFelt ? [...parried, { by, on, result: 'hit', damage: event.points }] : parried
}

export function notesOf({ status, brokenOff, busy }: FighterView): string[] {
  if (status !== 'standing') return []
  const doing = busy && t('note.busy', { label: busy.label ?? t('note.occupied'), second: busy.until })
  return [...(brokenOff ? [t('note.brokenOff')] : []), ...(doing ? [doing] : [])]
}
