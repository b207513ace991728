import { useState } from 'react'
import { useNextPrompt } from '../../../table/answers'
import { type Fight, subFightsOf } from '../scene'
import { Free } from './free'
import { SubFight } from './sub-fight'
import { Timeline } from './timeline'
import './board.css'

/** With more sub-fights than this there is no room for their stages. */
const MOST_STAGED = 6

/** Every sub-fight at a glance. */
export default function Board({ fight }: { fight: Fight }) {
  const subFights = subFightsOf(fight.scene)
  // The GM acts for a player for one choice at a time, so that a phone that wakes has its fighter back.
  const [acting, setActing] = useState<string>()
  const actedFor = fight.playersPrompts?.filter(({ id }) => id === acting) ?? []
  const prompts = [...fight.prompts.filter(({ sealed, answer }) => !sealed || answer), ...actedFor]
  const next = useNextPrompt(prompts)
  const size = subFights.length <= 1 ? 'large' : subFights.length <= MOST_STAGED ? 'medium' : 'small'
  const turns = { prompts, next, actFor: setActing }

  return (
    <>
      <div className="board-scroll">
        <div className="gard-board" data-size={size}>
          {subFights.map((subFight) => (
            <SubFight key={subFight.id} fight={fight} subFight={subFight} turns={turns} size={size} />
          ))}
        </div>
        {subFights.length > 1 && <Timeline scene={fight.scene} />}
      </div>
      <Free fight={fight} turns={turns} />
    </>
  )
}
