import { Dices } from 'lucide-react'
import { memo } from 'react'
import type { Reel } from './reel'
import { standingsOf } from './standings'
import { billOf, verdictOf } from './titles'
import { t } from './words'
import './summary.css'

/** How the fight ended, and each fighter's hits, choices and luck. */
export const Summary = memo(({ reel }: { reel: Reel }) => {
  const { rows, countTitles, aboutLuck } = standingsOf(reel)
  return (
    <section className="replay-summary stack">
      <h2 className="caption">
        {t('summary.title')} · {verdictOf(billOf(reel))}
      </h2>
      {rows.map(({ fighter: { id, name, side }, fate, counts, played, luck, rolls }) => (
        <article key={id} data-side={side} aria-label={name}>
          <h3>
            <span className="name">{name}</span> {fate && <span className="mark">{fate}</span>}
          </h3>
          <dl>
            {countTitles.map((title, at) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{counts[at]}</dd>
              </div>
            ))}
          </dl>
          {played.length > 0 && <p className="muted">{played.join(' · ')}</p>}
          <p>
            <Dices size={16} /> <b>{t(`luck.${luck}`)}</b> <span className="muted">{rolls && `· ${rolls}`}</span>
          </p>
        </article>
      ))}
      <small className="muted">{aboutLuck}</small>
    </section>
  )
})
