import type { Passage } from '@holmgang/protocol'
import type { GardEvent } from '@holmgang/rules/gard/events'
import { signed } from '@holmgang/rules/gard/telling/voice'
import type { PairView } from '@holmgang/rules/gard/view'
import { Actor } from '../../../stage/actor'
import { Arena } from '../../../stage/arena'
import { useTable } from '../../../table/store'
import { Die } from '../../../ui/die'
import type { Duellist, Fight } from '../scene'
import { t } from '../words'
import { PlayedCard } from './card'
import { changesTo, cueOf, type Spread, spreadOf } from './enact'
import { GAPS, kitOf } from './reach'
import './stage.css'

type Told = Passage<GardEvent>

interface StageProps {
  fight: Fight
  pair: PairView
  /** Left, then right. */
  duellists: readonly [Duellist, Duellist]
}

/** Two fighters at their true distance, with the cards and dice of their round. */
export function Stage({ fight, pair, duellists }: StageProps) {
  const story = useTable((table) => table.story) as readonly Told[]
  const fresh = useTable((table) => table.fresh) as Told | undefined
  const gap = GAPS[pair.distance]
  const [left, right] = duellists

  const hasSealed = ({ id }: Duellist) => fight.waiting.some((one) => one.fighter === id && one.sealed)
  // The first card of a new round sweeps the last one's away.
  const { cards, dice } = duellists.some(hasSealed) ? {} : spreadOf(story, pair.between)
  const overlay = (
    <div className="spread" aria-hidden>
      {duellists.map((duellist) => (
        <span key={duellist.id} className="card-place">
          {hasSealed(duellist) && <PlayedCard />}
          {cards && (
            <PlayedCard
              key={cards.passage}
              card={cards.revealed.cards[pair.between.indexOf(duellist.id)]}
              turning={cards.passage === fresh?.number}
            />
          )}
        </span>
      ))}
      {dice && <Dice key={dice.passage} dice={dice} duellists={duellists} />}
    </div>
  )

  return (
    <Arena
      label={t('stage.label', { name: left.name, other: right.name, rung: t(`rung.${pair.distance}`) })}
      overlay={overlay}
    >
      {duellists.map((duellist) => {
        const facing = duellist === left ? 1 : -1
        const threatens = pair.lead === duellist.id && pair.action !== 'pass'
        return (
          <Actor
            key={duellist.id}
            side={duellist.side}
            facing={facing}
            kit={kitOf(duellist)}
            x={(-facing * gap) / 2}
            gap={gap}
            bearing={duellist.status === 'standing' ? (threatens ? 'threat' : 'ready') : 'down'}
            cue={fresh && cueOf(fresh, pair.between, duellist.id)}
          />
        )
      })}
      {fresh &&
        duellists.map((duellist) => (
          <Changes
            key={`${fresh.number}/${duellist.id}`}
            x={(duellist === left ? -1 : 1) * Math.max(120, Math.min(140, gap / 2))}
            {...changesTo(duellist.id, fresh)}
          />
        ))}
    </Arena>
  )
}

function Dice({ dice, duellists }: { dice: NonNullable<Spread['dice']>; duellists: readonly Duellist[] }) {
  const [left, right] = duellists.map(({ id, side }) => {
    const roll = dice.rolls.find(({ fighter }) => fighter === id)
    return roll && <Die key={id} face={roll.faces[0] ?? 0} side={side} failed={roll.grade === 'failure'} />
  })
  return (
    <span className="thrown-dice">
      {left}
      <span className="caption">{t(`stage.${dice.of}`)}</span>
      {right}
    </span>
  )
}

function Changes({ x, guard, bodyPoints }: { x: number; guard: number; bodyPoints: number }) {
  if (!guard && !bodyPoints) return null
  return (
    <text className="changes" x={x} y={-178}>
      <tspan className="to-guard">{guard !== 0 && signed(guard)}</tspan>{' '}
      <tspan className="to-body">{bodyPoints !== 0 && signed(bodyPoints)}</tspan>
    </text>
  )
}
