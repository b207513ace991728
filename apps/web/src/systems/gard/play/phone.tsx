import type { OwnPrompt } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { LatestPanel } from '../../../story/latest-panel'
import { outcomeText } from '../../../table/outcome'
import { useWaitingText } from '../../../table/waiting'
import { choiceNamed } from '../hand'
import { OrdersButton } from '../orders'
import { duellistsOf, type Fight, namesStanding, subFightOf } from '../scene'
import { Ladder } from '../stage/ladder'
import { Stage } from '../stage/stage'
import { Standing } from '../standing'
import { t } from '../words'
import { Blows } from './blows'
import { Cards } from './cards'
import './phone.css'

export default function Phone({ fight, fighter }: { fight: Fight; fighter: FighterId | undefined }) {
  const { scene } = fight
  const pair = subFightOf(scene, fighter)?.pairs[0]
  const { played, awaited } = useWaitingText(fight, pair?.between ?? [])
  if (!pair) return null

  const duellists = duellistsOf(scene, pair, fighter)
  const prompt = fight.prompts.find((open) => open.fighter === fighter)
  const fights = duellists[0].id === fighter && !fight.outcome

  return (
    <div className="gard-phone">
      <div className="standings">
        {duellists.map((one) => (
          <Standing key={one.id} fighter={one} leads={pair.lead === one.id} isYou={one.id === fighter} />
        ))}
      </div>
      <Stage fight={fight} pair={pair} duellists={duellists} />
      <Ladder distance={pair.distance} duellists={duellists} />
      <LatestPanel otherwise={t('play.opening')} />
      <div className="turn">
        <p role="status">
          {played} {prompt && !prompt.answer ? <b className="your-move">{callOf(prompt)}</b> : awaited}
        </p>
        {fights && <OrdersButton fighter={fighter} />}
      </div>
      <div className="choices" key={prompt?.id}>
        {prompt && <Choices fight={fight} prompt={prompt} />}
        {!prompt && (
          <div className="interlude">
            {fight.outcome && <h2>{outcomeText(fight.outcome, namesStanding(scene))}</h2>}
            <p className="muted">{t(fight.outcome ? 'play.over' : 'play.nothingToDo')}</p>
          </div>
        )}
      </div>
    </div>
  )
}

function callOf(prompt: OwnPrompt): string {
  if (choiceNamed(prompt, 'card')) return t('play.yourCard')
  return t(choiceNamed(prompt, 'action') ? 'play.youLead' : 'play.yourAnswer')
}

function Choices({ fight, prompt }: { fight: Fight; prompt: OwnPrompt }) {
  const card = choiceNamed(prompt, 'card')
  const blow = choiceNamed(prompt, 'action') ?? choiceNamed(prompt, 'reaction')
  if (card) return <Cards scene={fight.scene} prompt={prompt} field={card} />
  return blow && <Blows scene={fight.scene} prompt={prompt} field={blow} />
}
