import type { FighterId } from '@holmgang/rules'
import type { BattleView } from '@holmgang/rules/gard'
import { cardOdds } from '@holmgang/rules/gard'
import { useMemo } from 'react'
import { useTable } from '../../../table/store'

export interface Facing {
  readonly fighter: FighterId
  readonly toward: FighterId
  /** The one that goes with the card, if there is a choice. */
  readonly weapon: string | undefined
}

export function useCardOdds({ fighter, toward, weapon }: Facing) {
  const scene = useTable((table) => table.view?.fight?.scene) as BattleView | undefined
  const odds = useMemo(() => scene && cardOdds(scene, fighter, toward, weapon), [scene, fighter, toward, weapon])
  return scene && odds && { ...odds, scene }
}
