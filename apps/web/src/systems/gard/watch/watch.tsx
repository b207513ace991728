import type { FighterId } from '@holmgang/rules'
import { useState } from 'react'
import { useOutcomeText } from '../../../table/progress'
import { Commentary } from '../../../television/commentary'
import { Faced, WhoStands } from '../../../television/who-stands'
import { Button } from '../../../ui/button'
import { useFollowed } from '../follow'
import { type Fight, membersOf, momentOf, participantsOf, subFightsOf, subFightToShow, titleOf } from '../scene'
import { Sides } from '../sides'
import { Stage } from '../stage'
import { Ladder } from '../stage/ladder'
import { Standing } from '../standing'
import { t } from '../words'
import './watch.css'

export default function Watch({ fight }: { fight: Fight }) {
  const { scene } = fight
  const [picked, setPicked] = useState<FighterId>()
  const subFight = subFightToShow(scene, useFollowed(fight, picked))
  const participants = subFight ? participantsOf(scene, subFight) : []
  const outcome = useOutcomeText(fight.outcome)
  const [pair, second] = subFight?.pairs ?? []
  if (!subFight || !pair) return <h1 className="interlude">{outcome ?? t('watch.unpaired')}</h1>

  const all = subFightsOf(scene)
  return (
    <div className="fight-watch">
      <div className="standings">
        <h1>{momentOf(scene, subFight.round)}</h1>
        <Sides scene={scene} subFight={subFight}>
          {(one, own) => (
            <Faced key={one.id} fighter={one}>
              <Standing fighter={one} leads={own?.lead === one.id} note={own && second && t(`rung.${own.distance}`)} />
            </Faced>
          )}
        </Sides>
      </div>
      <Stage key={subFight.id} fight={fight} subFight={subFight} />
      {second ? <div /> : <Ladder scene={scene} pair={pair} />}
      <Commentary fight={fight} participants={participants} opening={t('watch.opening')} />
      {Object.keys(scene.fighters).length > 2 && <WhoStands />}
      {all.length > 1 && (
        <nav className="other-fights" aria-label={t('watch.pick')}>
          {all.map((each) => {
            const isPicked = membersOf(each).some((id) => id === picked)
            return (
              <Button
                key={each.id}
                look="quiet"
                aria-pressed={isPicked}
                aria-current={each === subFight}
                onClick={() => setPicked(isPicked ? undefined : membersOf(each)[0])}
              >
                {t('watch.other', { title: titleOf(scene, each), round: each.round })}
              </Button>
            )
          })}
        </nav>
      )}
    </div>
  )
}
