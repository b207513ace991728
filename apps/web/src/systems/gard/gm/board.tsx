import type { Track } from '@holmgang/rules/gard/events'
import { LOWEST_BODY_POINTS } from '@holmgang/rules/gard/ranges'
import type { FighterView, SubFightView } from '@holmgang/rules/gard/view'
import { nextPrompt } from '../../../table/answers'
import { outcomeText } from '../../../table/outcome'
import { useWaitingText } from '../../../table/waiting'
import { NumberInput } from '../../../ui/numbers'
import { Check } from '../../../ui/options'
import { duellistsOf, type Fight, namesStanding } from '../scene'
import { Ladder } from '../stage/ladder'
import { Stage } from '../stage/stage'
import { Standing } from '../standing'
import { t } from '../words'
import { PromptRow } from './prompt-row'
import { rule } from './rule'
import './board.css'

export default function Board({ fight }: { fight: Fight }) {
  return (
    <div className="gard-board">
      {Object.values(fight.scene.subFights).map((subFight) => (
        <SubFight key={subFight.id} fight={fight} subFight={subFight} />
      ))}
    </div>
  )
}

function SubFight({ fight, subFight }: { fight: Fight; subFight: SubFightView }) {
  const [pair] = subFight.pairs
  const { played, awaited } = useWaitingText(fight, pair?.between ?? [])
  if (!pair) return null

  const duellists = duellistsOf(fight.scene, pair)
  const prompts = fight.prompts.filter(({ fighter }) => pair.between.includes(fighter))
  const next = nextPrompt(fight.prompts)
  return (
    <article className="panel sub-fight">
      <header>
        <h2>{t('round', { round: subFight.round })}</h2>
        <p className="muted">
          {played} {awaited}
        </p>
      </header>
      <div className="standings">
        {duellists.map((one) => (
          <Standing
            key={one.id}
            fighter={one}
            leads={pair.lead === one.id}
            edit={(track) => <TrackInput fight={fight} fighter={one} track={track} />}
          />
        ))}
      </div>
      <Stage fight={fight} pair={pair} duellists={duellists} />
      <Ladder
        distance={pair.distance}
        duellists={duellists}
        onPlace={(distance) => rule(fight, { type: 'place', pair: pair.between, distance })}
      />
      <footer>
        {prompts.map((prompt) => (
          <PromptRow key={prompt.id} scene={fight.scene} prompt={prompt} hasKeys={prompt === next} />
        ))}
        {fight.outcome && (
          <h2 className="name" data-side={fight.outcome.winner}>
            {outcomeText(fight.outcome, namesStanding(fight.scene))}
          </h2>
        )}
        {duellists
          .filter(({ status }) => status !== 'standing')
          .map(({ id, name, status }) => (
            <Check
              key={id}
              label={t('gm.dead', { name })}
              checked={status === 'dead'}
              onChange={(dead) => rule(fight, { type: 'pronounce', fighter: id, dead })}
            />
          ))}
      </footer>
    </article>
  )
}

function TrackInput({ fight, fighter, track }: { fight: Fight; fighter: FighterView; track: Track }) {
  const { now, full } = fighter[track]
  return (
    <NumberInput
      label={t(`gm.${track}`, { name: fighter.name })}
      value={now}
      range={[track === 'guard' ? 0 : LOWEST_BODY_POINTS, full]}
      onChange={(to) => rule(fight, { type: 'adjust', fighter: fighter.id, track, to })}
    />
  )
}
