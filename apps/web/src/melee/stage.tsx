import type { FighterId } from '@holmgang/rules'
import { Actor } from '../figures/actor'
import { Arena } from '../figures/arena'
import { Changes, ThrownDice } from '../stage/spread'
import { inOrder } from '../table/roster'
import { useTable } from '../table/store'
import { t } from '../words'
import { frontOf } from './front'
import type { Facing, PartProps } from './parts'
import { cueOf, damageTo, useLatestBout } from './strokes'

const SWORDS_LENGTH = 180
/** Where those who wait their turn stand, and how many of a side there is room for. */
const FIRST_RANK = 105
const BETWEEN_RANKS = 58
const MOST_BEHIND = 3

/** Two who fight in the middle, and the rest of each side behind them. The viewer's side is to the left. */
export function Stage({ parts, fight, fighter }: PartProps & { fighter?: FighterId | undefined }) {
  const { scene } = fight
  const left = scene.fighters[fighter ?? '']?.side ?? 'heroes'
  const bout = useLatestBout(parts)
  const fresh = useTable((table) => table.fresh?.number) === bout?.number ? bout : undefined
  const stroke = bout?.strokes.at(-1)
  const front = frontOf(fight, stroke, fighter, left)
  const [one, other] = front
  const gap = (one && other && parts.gapOf?.(scene, one.id, other.id)) || SWORDS_LENGTH

  const behind = inOrder(scene.fighters).filter((each) => each.status === 'standing' && !front.includes(each))
  const depthOf = (each: Facing) => behind.filter(({ side }) => side === each.side).indexOf(each) + 1
  const marks = [...behind.toReversed(), ...front]
    .filter((each) => each.status !== 'fled' && depthOf(each) <= MOST_BEHIND)
    .map((each) => {
      const [depth, facing] = [depthOf(each), each.side === left ? 1 : -1] as const
      const back = gap / 2 + (depth > 0 ? FIRST_RANK + (depth - 1) * BETWEEN_RANKS : 0)
      return { each, depth, facing, x: -facing * back }
    })
  const dice = bout?.strokes.findLast((each) => each.dice)?.dice
  const threatening = stroke?.result === 'raised' && stroke.by

  return (
    <Arena
      wide={behind.length > 0}
      label={t('play.stage', { name: one?.name ?? '', other: other?.name ?? '' })}
      overlay={
        <div className="spread" aria-hidden>
          {parts.Overlay && <parts.Overlay fight={fight} front={front.map(({ id }) => id)} />}
          {dice && <ThrownDice key={bout?.number} dice={dice} left={left} />}
        </div>
      }
    >
      {marks.map(({ each, depth, ...mark }) => (
        <Actor
          key={each.id}
          side={each.side}
          kit={parts.kitOf(each)}
          gap={depth > 0 ? 400 : gap}
          depth={depth}
          bearing={each.status !== 'standing' ? 'down' : threatening === each.id ? 'threat' : 'ready'}
          act={fresh && cueOf(fresh, each.id)}
          {...mark}
        />
      ))}
      {fresh &&
        marks.map(({ each: { id }, x }) => (
          <Changes key={`${fresh.number}/${id}`} x={x + Math.sign(x) * 40} bodyPoints={-damageTo(id, fresh)} />
        ))}
    </Arena>
  )
}
