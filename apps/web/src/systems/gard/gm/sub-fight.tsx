import type { FighterView, PairView, Rung, SubFightView } from '@holmgang/rules/gard'
import { LOWEST_BODY_POINTS } from '@holmgang/rules/gard'
import { FighterButton } from '../../../referee/fighter-menu'
import { SubFightTools } from '../../../referee/sub-fight-tools'
import { type GmTurns, Turns } from '../../../referee/turns'
import { Select } from '../../../ui/forms/options'
import { PointsInput } from '../../../ui/forms/points'
import { t as common } from '../../../words'
import { rule } from '../rule'
import { type Fight, ladderOf, membersOf, momentOf, participantsOf, titleOf } from '../scene'
import { Sides } from '../sides'
import { Stage } from '../stage'
import { Ladder } from '../stage/ladder'
import { Standing } from '../standing'
import { t } from '../words'

interface SubFightProps {
  fight: Fight
  subFight: SubFightView
  turns: GmTurns
  size: 'large' | 'medium' | 'small'
}

export function SubFight({ fight, subFight, turns, size }: SubFightProps) {
  const { scene } = fight
  const { pairs, round, stage } = subFight
  const [pair, second] = pairs
  const members = membersOf(subFight)
  const isStaged = size === 'large' || (size === 'medium' && stage !== 'over')
  const isAsked = fight.waiting.some(({ fighter }) => members.includes(fighter))
  const idle = stage === 'over' ? common('gm.over') : isAsked ? common('gm.byItself') : t('gm.waitsForOthers')

  return (
    <article
      className="panel sub-fight"
      aria-label={titleOf(scene, subFight)}
      data-stage={stage}
      data-crowded={second ? true : undefined}
      data-next={members.includes(turns.next?.fighter ?? '') || undefined}
    >
      <header>
        <h2>{momentOf(scene, round)}</h2>
        {pair && !second && size === 'small' && <Distance fight={fight} pair={pair} />}
        <SubFightTools
          fight={fight}
          fighters={stage === 'over' ? members : participantsOf(scene, subFight)}
          alone={size === 'large'}
        />
      </header>
      <div className="standings">
        <Sides scene={scene} subFight={subFight}>
          {(one, own) => (
            <Standing
              key={one.id}
              fighter={one}
              leads={own?.lead === one.id}
              title={
                <>
                  <FighterButton fighter={one.id} />
                  {own && second && <Distance fight={fight} pair={own} />}
                </>
              }
              edit={(track) => <TrackInput fight={fight} fighter={one} track={track} />}
            />
          )}
        </Sides>
      </div>
      {isStaged && <Stage fight={fight} subFight={subFight} />}
      {pair && !second && isStaged && (
        <Ladder scene={scene} pair={pair} onPlace={(distance) => place(fight, pair, distance)} />
      )}
      <footer>
        <Turns fight={fight} fighters={stage === 'over' ? [] : members} turns={turns} idle={idle} />
      </footer>
    </article>
  )
}

function place(fight: Fight, { between }: PairView, distance: Rung): void {
  rule(fight, { type: 'place', pair: between, distance })
}

function Distance({ fight, pair }: { fight: Fight; pair: PairView }) {
  const ladder = ladderOf(fight.scene, pair)
  if (ladder.length === 0) return null
  return (
    <Select
      hideLabel
      label={t('gm.distance', { title: titleOf(fight.scene, { pairs: [pair] }) })}
      options={ladder}
      value={pair.distance}
      titleOf={(rung) => t(`rung.${rung}`)}
      onChange={(distance) => place(fight, pair, distance)}
    />
  )
}

function TrackInput({ fight, fighter, track }: { fight: Fight; fighter: FighterView; track: 'guard' | 'bodyPoints' }) {
  const { now, full } = fighter[track]
  return (
    <PointsInput
      label={t(`gm.${track}`, { name: fighter.name })}
      value={now}
      range={[track === 'guard' ? 0 : LOWEST_BODY_POINTS, full]}
      onChange={(to) => rule(fight, { type: 'adjust', fighter: fighter.id, track, to })}
    />
  )
}
