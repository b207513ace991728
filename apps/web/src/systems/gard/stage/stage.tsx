import type { FighterId, Side } from '@holmgang/rules'
import type { PairView, SubFightView } from '@holmgang/rules/gard'
import { Actor } from '../../../figures/actor'
import { LiveArena } from '../../../figures/canvas/live-arena'
import { Spread } from '../../../stage/spread'
import { actsOf, threatIn, useStage } from '../../../stage/use-stage'
import { kitOf } from '../kit'
import { duellistsOf, type Fight, isFighting, membersOf, participantsOf } from '../scene'
import { t } from '../words'
import { marksOf } from './blocking'
import { Ground, GroundNotes, groundText } from './ground'
import { Bridge, PlaceNotes, placeTexts } from './place'
import { script } from './script'

export { loadWords } from '../../../show/words'

export interface StageProps {
  fight: Fight
  subFight: SubFightView
  /** The side that stands to the left: the viewer's own. */
  left?: Side | undefined
  /** The pair whose cards are shown, if not every pair's. */
  focus?: PairView | undefined
}

/** A sub-fight's fighters at their true distances, with the cards and dice of their round. */
export default function Stage({ fight, subFight, left = 'heroes', focus }: StageProps) {
  const { scene } = fight
  const staging = useStage(script, participantsOf(scene, subFight))
  const marks = marksOf(scene, subFight, left, threatIn(staging))
  const xOf = (id: FighterId) => marks.find(({ fighter }) => fighter.id === id)?.x
  const label = subFight.pairs.map((pair) => {
    const [hero, enemy] = duellistsOf(scene, pair)
    return t('stage.label', { name: hero.name, other: enemy.name, rung: t(`rung.${pair.distance}`) })
  })
  const grounds = marks.flatMap(({ fighter: { name, ground, behind } }) =>
    ground ? `${name}: ${groundText(ground)}.${behind ? ` ${t(`stage.behind.${behind}`)}` : ''}` : [],
  )
  const place = placeTexts(scene, subFight)
  const live = subFight.pairs.filter((pair) => isFighting(scene, pair))
  const among = membersOf({ pairs: focus ? [focus] : live.length > 0 ? live : subFight.pairs })

  return (
    <LiveArena
      wide={marks.length > 2}
      cheering={live.length === 0}
      label={[...label, ...grounds, ...place.map((text) => `${text}.`)].join(' ')}
      underlay={
        <>
          {scene.settings.narrow !== 'open' && <Bridge />}
          {marks.map((mark) => (
            <Ground key={mark.fighter.id} mark={mark} among={marks} />
          ))}
        </>
      }
      overlay={
        <>
          {place.length > 0 && <PlaceNotes scene={scene} subFight={subFight} />}
          <Spread fight={fight} staging={staging} left={left} among={among} xOf={xOf} />
          {/* Last, since on a low stage a face-down card lies where these are. */}
          <GroundNotes marks={marks} />
        </>
      }
    >
      {marks.map(({ fighter, ...mark }) => (
        <Actor
          key={fighter.id}
          side={fighter.side}
          kit={kitOf(fighter)}
          acts={actsOf(staging, fighter.id, xOf)}
          pace={staging.clock?.pace}
          {...mark}
        />
      ))}
    </LiveArena>
  )
}
