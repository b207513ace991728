import type { Lineup } from '@holmgang/protocol'
import { castOf, type Styles, type Tally } from '@holmgang/rules/lab'
import { useState } from 'react'
import type { Stock } from '../contract/stock'
import { useRoster } from '../table/roster'
import { useGm } from '../table/store'
import { refusalText } from '../words/refusal'
import { lineupSpecimen } from './specimen'
import { useRun } from './use-run'
import { t } from './words'

export { loadWords } from './words'

/** Enough for an answer in tenths: the margin is at most 7 points. */
const FIGHTS = 200

/** Fewer than this would make the line jump about. */
const FEWEST_TOLD = 30

/** What the lab makes of a lineup, in a line. */
export default function Verdict({ stock, lineup }: { stock: Stock; lineup: Lineup }) {
  const { encounter, styles } = lineupSpecimen(stock, lineup, useGm().library, Object.values(useRoster()))
  const started = stock.system.start(encounter)
  if (!started.ok) return <span className="problem">{refusalText(started.refusal)}</span>
  // A lineup is a new object at every render, and only a change in what it says may start the fights over.
  return <Reckoning key={JSON.stringify([encounter, styles])} stock={stock} state={started.value} styles={styles} />
}

function Reckoning({ stock, state, styles }: { stock: Stock; state: unknown; styles: Styles }) {
  const [trial] = useState({ state, styles, fights: FIGHTS })
  const { status, progress } = useRun<Tally>(stock, trial)
  if (status === 'failed') return <span className="muted">{t('brief.failed')}</span>
  if (!progress || progress.done < FEWEST_TOLD) return <span className="muted">{t('brief.trying')}</span>

  const { fights, wins, draws, fighters } = progress.result
  const tenths = (count: number) => Math.round((10 * count) / fights)
  const won = tenths(wins.heroes)
  const [weakest] = castOf(stock.system, trial.state)
    .flatMap(({ id, sheet: { name, side } }) => (side === 'heroes' ? { name, falls: fighters[id]?.falls ?? 0 } : []))
    .sort((one, other) => other.falls - one.falls)
  const falls = tenths(weakest?.falls ?? 0)
  const outcome = draws * 2 > fights ? 'drawn' : won === 0 ? 'never' : won === 10 ? 'always' : 'wins'
  return (
    <span aria-busy={status === 'running'}>
      <b>{t(`brief.${outcome}`, { count: won })}</b>{' '}
      <small className="muted">
        {weakest && falls > 0 ? t('brief.falls', { name: weakest.name, tenths: falls }) : t('brief.safe')}
      </small>
    </span>
  )
}
