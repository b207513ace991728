import type { FighterId } from '@holmgang/rules'
import { distanceOf } from '@holmgang/rules/veus'
import { TurnOrder } from '../../melee/turn-order'
import type { Fight } from './scene'
import { t } from './words'
import './order.css'

/** The round's turn order, beside the range of this phone's fighter or else of whoever is up. */
export function Order({ fight: { scene, outcome }, fighter }: { fight: Fight; fighter?: FighterId | undefined }) {
  const places = scene.order.map((id) => ({ fighter: id, count: scene.fighters[id]?.initiative }))
  const { id = '', target } = scene.fighters[fighter ?? scene.up ?? ''] ?? {}
  const pair = scene.pairs.find((each) => each.includes(id) && each.includes(target ?? '')) ?? scene.pairs[0]
  return (
    <div className="range-and-order">
      {pair && <b className="range">{t(`range.${distanceOf(scene, pair)}`)}</b>}
      <TurnOrder places={places} up={outcome ? undefined : scene.up} />
    </div>
  )
}
