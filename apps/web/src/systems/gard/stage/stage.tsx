import type { Side } from '@holmgang/rules'
import type { Told } from '@holmgang/rules/gard/told'
import type { PairView, SubFightView } from '@holmgang/rules/gard/view'
import { Actor } from '../../../figures/actor'
import { Arena } from '../../../figures/arena'
import { PlayedCard } from '../../../stage/card'
import { useStagedPassages } from '../../../stage/passages'
import { Changes, ThrownDice } from '../../../stage/spread'
import { useNameOf } from '../../../table/roster'
import { useTable } from '../../../table/store'
import { kitOf } from '../kit'
import { duellistsOf, type Fight, isFighting } from '../scene'
import { t } from '../words'
import { marksOf } from './blocking'
import { changesTo, cueOf, type GardPassage, spreadOf } from './enact'
import { Ground, GroundNotes, groundText } from './ground'

interface StageProps {
  fight: Fight
  subFight: SubFightView
  /** The side that stands to the left: the viewer's own. */
  left?: Side | undefined
  /** The pair whose cards and dice are shown, if not every pair's. */
  focus?: PairView | undefined
}

/** A sub-fight's fighters at their true distances, with the cards and dice of their round. */
export function Stage({ fight, subFight, left = 'heroes', focus }: StageProps) {
  const { scene } = fight
  const fresh = useTable((table) => table.fresh) as GardPassage | undefined
  const marks = marksOf(scene, subFight, left)
  const label = subFight.pairs.map((pair) => {
    const [hero, enemy] = duellistsOf(scene, pair)
    return t('stage.label', { name: hero.name, other: enemy.name, rung: t(`rung.${pair.distance}`) })
  })
  const grounds = marks.flatMap(({ fighter: { name, ground } }) => (ground ? `${name}: ${groundText(ground)}.` : []))
  const shown = focus ? [focus] : subFight.pairs.filter((pair) => subFight.stage === 'over' || isFighting(scene, pair))

  return (
    <Arena
      wide={marks.length > 2}
      label={[...label, ...grounds].join(' ')}
      overlay={
        <>
          <Spreads fight={fight} pairs={shown} left={left} />
          <GroundNotes marks={marks} />
        </>
      }
    >
      {marks.map((mark) => (
        <Ground key={mark.fighter.id} mark={mark} />
      ))}
      {marks.map(({ fighter, ...mark }) => (
        <Actor
          key={fighter.id}
          side={fighter.side}
          kit={kitOf(fighter)}
          act={fresh && cueOf(fresh, fighter.id)}
          {...mark}
        />
      ))}
      {fresh &&
        marks.map(({ fighter: { id }, x }) => (
          <Changes
            key={`${fresh.number}/${id}`}
            x={marks.length > 2 ? x : Math.sign(x) * 125}
            {...changesTo(id, fresh)}
          />
        ))}
    </Arena>
  )
}

function Spreads({ fight, pairs, left }: { fight: Fight; pairs: readonly PairView[]; left: Side }) {
  const passages = useStagedPassages<Told>()
  const fresh = useTable((table) => table.fresh?.number)
  const nameOf = useNameOf()
  const sides = left === 'heroes' ? ([0, 1] as const) : ([1, 0] as const)

  const isSealed = (id: string) => fight.waiting.some((one) => one.fighter === id && one.sealed && one.for === 'card')
  const spreads = pairs.map((pair) => ({ pair, ...spreadOf(passages, pair.between) }))
  const { dice, read } = (spreads.length === 1 && spreads[0]) || {}

  return (
    <div className="spread" aria-hidden>
      {sides.map((index) => (
        <span key={index} className="card-place">
          {spreads.map(({ pair: { between }, cards }) => {
            const card = cards?.revealed.cards?.[index]
            return (
              <span key={between.join()} className="card-pile">
                {card && <PlayedCard key={cards.passage} card={card} turning={cards.passage === fresh} />}
                {isSealed(between[index]) && (
                  <PlayedCard key={`on ${cards?.passage}`} late={!!card && cards.passage === fresh} />
                )}
              </span>
            )
          })}
        </span>
      ))}
      {read && (
        <span className="read-note" data-side={fight.scene.fighters[read.by]?.side}>
          {t('stage.read', { name: nameOf(read.by), other: nameOf(read.on) })}
        </span>
      )}
      {dice && (
        <ThrownDice
          key={dice.passage}
          left={left}
          caption={t(`stage.${dice.of}`)}
          dice={dice.rolls.map(({ fighter, faces: [face = 0], grade }) => ({
            fighter,
            face,
            failed: grade === 'failure',
          }))}
        />
      )}
    </div>
  )
}
