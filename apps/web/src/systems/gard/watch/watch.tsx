import { Latest } from '../../../story/latest'
import { outcomeText } from '../../../table/outcome'
import { useWaitingText } from '../../../table/waiting'
import { duellistsOf, type Fight, namesStanding, subFightOf } from '../scene'
import { Ladder } from '../stage/ladder'
import { Stage } from '../stage/stage'
import { Standing } from '../standing'
import { t } from '../words'
import './watch.css'

export default function Watch({ fight }: { fight: Fight }) {
  const { scene } = fight
  const subFight = subFightOf(scene)
  const pair = subFight?.pairs[0]
  const { played, awaited } = useWaitingText(fight, pair?.between ?? [])
  if (!pair) return null

  const duellists = duellistsOf(scene, pair)
  return (
    <div className="gard-watch">
      <div className="standings">
        <h1>{t('round', { round: subFight.round })}</h1>
        {duellists.map((one) => (
          <Standing key={one.id} fighter={one} leads={pair.lead === one.id} />
        ))}
      </div>
      <Stage fight={fight} pair={pair} duellists={duellists} />
      <Ladder distance={pair.distance} duellists={duellists} />
      <p className="told">
        <span>
          <Latest otherwise={t('watch.opening')} />
        </span>
      </p>
      <p className={fight.outcome ? 'verdict name' : 'verdict muted'} data-side={fight.outcome?.winner}>
        {fight.outcome ? outcomeText(fight.outcome, namesStanding(scene)) : `${played} ${awaited}`}
      </p>
    </div>
  )
}
