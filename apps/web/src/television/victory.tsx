import type { Outcome } from '@holmgang/rules'
import { motion } from 'framer-motion'
import type { Highlight } from '../contract/cue'
import { Backdrop } from '../figures/arena'
import { Portrait } from '../figures/portrait'
import { t } from '../show/words'
import { useOutcomeText } from '../table/progress'
import { useRoster } from '../table/roster'
import { facingOf, useParty } from './party'
import { Screen, sliding } from './screen'
import './victory.css'

const MOST_SHOWN = 4

/** Who won, and the fight's best moments. */
export function Victory({ outcome, highlights }: { outcome: Outcome; highlights: readonly Highlight[] }) {
  const roster = useRoster()
  const winners = useParty(outcome.winner).filter(({ status }) => status === 'standing')
  return (
    <Screen name="victory">
      <Backdrop cheering={!!outcome.winner} />
      <div className="winners" data-side={outcome.winner}>
        {winners.slice(0, MOST_SHOWN).map(({ id }, at) => (
          <motion.span key={id} {...sliding('0%, 12%', at * 120)}>
            <Portrait fighter={id} of="whole" bearing="triumph" />
          </motion.span>
        ))}
      </div>
      {highlights.length > 0 && (
        <ol className="highlights" aria-label={t('best.title')}>
          {highlights.map(({ kind, fighter, title, text }, at) => {
            const side = roster[fighter]?.side ?? 'heroes'
            return (
              <motion.li key={kind} data-side={side} {...sliding('25%, 0%', 500 + at * 350)}>
                <Portrait fighter={fighter} of="head" facing={facingOf(side)} />
                <b className="name">{title}</b>
                <span>{text}</span>
              </motion.li>
            )
          })}
        </ol>
      )}
      <h1 data-side={outcome.winner}>{useOutcomeText(outcome)}</h1>
    </Screen>
  )
}
