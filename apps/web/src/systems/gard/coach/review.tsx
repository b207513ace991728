import type { FighterId } from '@holmgang/rules'
import type { BattleView, Redacted } from '@holmgang/rules/gard'
import type { Review } from '@holmgang/rules/gard/coach'
import { RotateCcw } from 'lucide-react'
import { useMemo, useState } from 'react'
import type { ReviewProps } from '../../../contract/screens'
import { Button } from '../../../ui/button'
import { Options } from '../../../ui/forms/options'
import { t as app } from '../../../words'
import { Graph } from './graph'
import { habitText, mistakeText, momentText, pointsText } from './sentences'
import { useCoach } from './use-coach'
import { t } from './words'
import './review.css'

export { loadWords } from './words'

type Props = ReviewProps<BattleView, Redacted>

export default function ReviewScreen(props: Props) {
  const { steps } = props
  const { progress = 0, review, hasFailed } = useCoach(useMemo(() => ({ steps }), [steps]))
  if (hasFailed) return <p role="alert">{app('broken.text')}</p>
  if (!review) return <progress className="reviewing" value={progress} aria-label={t('working')} />
  return review.rounds.length > 0 ? <Findings review={review} {...props} /> : <p>{t('noRounds')}</p>
}

function Findings({ review, steps, own, onRetry }: Props & { review: Review }) {
  const { fighters } = (steps.at(-1) as Props['steps'][number]).scene
  const ids = Object.keys(fighters)
  const [id, setId] = useState(own ?? (ids[0] as FighterId))
  const nameOf = (fighter: FighterId | undefined) => fighters[fighter ?? '']?.name ?? ''
  const foe = nameOf(ids.find((other) => other !== id))
  const { mistakes = [], habits = [] } = review.advice[id] ?? {}

  return (
    <div className="review">
      <Options<FighterId> hideLabel label={t('whose')} options={ids} value={id} titleOf={nameOf} onChange={setId} />
      <Graph rounds={review.rounds} side={fighters[id]?.side ?? 'heroes'} marks={mistakes.map(({ at }) => at)} />
      {Object.values(fighters).map(
        ({ id: veiled, name, known }) =>
          !known && (
            <small key={veiled} className="muted">
              {t('guessed', { name })}
            </small>
          ),
      )}
      <section>
        <h3 className="caption">{t('mistakes.title')}</h3>
        {mistakes.length === 0 && <p>{t(habits.length > 0 ? 'mistakes.onlyHabits' : 'mistakes.none')}</p>}
        <ol className="mistakes">
          {mistakes.map((mistake) => {
            const { at, cost, made, position } = mistake
            const [what, why] = mistakeText(mistake, foe)
            return (
              <li key={`${at} ${Object.keys(made)}`}>
                <p className="muted">
                  {momentText(review.rounds[at])} · <b className="problem">{pointsText(-cost)}</b>
                </p>
                <p>
                  <b>{what}</b> {why}
                </p>
                <Button onClick={() => onRetry(position, id)}>
                  <RotateCcw size={16} /> {t('mistakes.retry')}
                </Button>
              </li>
            )
          })}
        </ol>
        {mistakes.some(({ made }) => !('card' in made)) && <small className="muted">{t('mistakes.orders')}</small>}
      </section>
      <section>
        <h3 className="caption">{t('habits.title')}</h3>
        {habits.length === 0 && <p>{t('habits.none')}</p>}
        {habits.map((habit) => (
          <p key={`${habit.kind} ${habit.card}`}>{habitText(habit, foe)}</p>
        ))}
      </section>
    </div>
  )
}
