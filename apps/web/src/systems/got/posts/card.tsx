import type { Harm, PostView } from '@holmgang/rules/got'
import { doomText, happensText, namesOf, numberText, sumsOf } from '@holmgang/rules/got'
import type { ReactNode } from 'react'
import { Die } from '../../../ui/fighter/die'
import { type Fight, useVoice } from '../fight'
import { toneOf } from '../tone'
import { t } from '../words'
import './card.css'

interface CardProps {
  fight: Fight
  post: PostView
  tools?: ReactNode
  /** What can be done about a harm that waits. */
  judge?: ((harm: Harm) => ReactNode) | undefined
}

/** One post: who rolled what, the modifiers for the GM to check (T5), and the telling. */
export function Card({ fight, post: { roll, telling, harms }, tools, judge }: CardProps) {
  const voice = useVoice()
  const { number, fighter, face, band, total } = roll
  const { side, latest } = fight.scene.fighters[fighter] ?? {}
  const name = voice.nameOf(fighter)
  const isWriting = latest === number && fight.waiting.some((one) => one.fighter === fighter && one.for === 'telling')
  const results = [telling?.outcome && `${t(`outcome.${telling.outcome}`)}.`, ...doomText(voice, roll)].filter(Boolean)

  return (
    <li className="post" data-side={side} data-tone={toneOf(band)} aria-label={t('post', { number })}>
      <header>
        <Die face={face} side={side} failed={toneOf(band) === 'bad'} />
        <div className="post-title">
          <p className="post-who">
            <span className="name">{name}</span>{' '}
            <span className="muted">{t('card.against', { others: namesOf(voice, roll.opponents) })}</span>
          </p>
          <b className="post-band">
            {total !== undefined && `${numberText(total)} · `}
            {t(`band.${band}`)}
          </b>
        </div>
        {tools && <span className="post-tools">{tools}</span>}
      </header>
      <p className="post-sum muted">
        {[t('post', { number }), ...sumsOf(voice, roll), ...(roll.corrected ? [t('told.byTheGm')] : [])].join(' · ')}
      </p>
      {telling?.text ? <p className="post-words">{telling.text}</p> : <p>{happensText(voice, roll)}</p>}
      {results.length > 0 && <p className="post-result">{results.join(' ')}</p>}
      {[...harms.entries()].map(([place, harm]) => (
        <p key={place} className="post-harm">
          <span>
            {t(`harm.${harm.verdict}`, { name: voice.nameOf(harm.fighter) })} <b>{harm.text}</b>
          </span>
          {harm.verdict === 'waiting' && judge?.(harm)}
        </p>
      ))}
      {isWriting && <small className="muted">{t('card.writing', { name })}</small>}
    </li>
  )
}
