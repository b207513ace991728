import type { FightView } from '@holmgang/protocol'
import type { CombatView } from '@holmgang/rules/fantastic-defence'
import { TurnOrder } from '../../melee/turn-order'

export function Order({ fight: { scene, outcome } }: { fight: FightView<CombatView> }) {
  const places = scene.order.map((fighter) => ({ fighter, count: scene.fighters[fighter]?.initiative }))
  return <TurnOrder places={places} up={outcome ? undefined : scene.up} />
}
