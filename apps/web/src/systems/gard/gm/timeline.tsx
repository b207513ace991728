import type { BattleView } from '@holmgang/rules/gard'
import { subFightsOf, titleOf } from '../scene'
import { t } from '../words'
import './timeline.css'

const ROUNDS_SHOWN = 10

/** G28: how far each sub-fight has come, side by side. */
export function Timeline({ scene }: { scene: BattleView }) {
  const subFights = subFightsOf(scene)
  const last = Math.max(ROUNDS_SHOWN, ...subFights.map(({ round }) => round + 1))
  const rounds = Array.from({ length: ROUNDS_SHOWN }, (_, index) => last - ROUNDS_SHOWN + 1 + index)
  return (
    <ol className="panel rounds-timeline" aria-label={t('gm.timeline')}>
      {subFights.map((subFight) => {
        const { id, round, stage } = subFight
        return (
          <li key={id}>
            <span className="muted">{titleOf(scene, subFight)}</span>
            {rounds.map((each) => {
              // One that has fallen behind the window is marked at its edge.
              const isNow = each === Math.max(round, last - ROUNDS_SHOWN + 1)
              return (
                <span
                  key={each}
                  data-round={isNow ? (stage === 'over' ? 'last' : 'now') : each < round ? 'played' : undefined}
                >
                  {isNow && `${round}${stage === 'over' ? ' †' : ''}`}
                </span>
              )
            })}
          </li>
        )
      })}
    </ol>
  )
}
