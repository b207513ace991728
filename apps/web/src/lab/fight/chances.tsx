import type { Entrant } from '@holmgang/rules'
import { SIDES } from '@holmgang/rules/engine'
import { chanceOf, type Tally } from '@holmgang/rules/lab'
import { t as app } from '../../words'
import { along, counted, margin, percent } from '../figures'
import { t } from '../words'

/** Each side's chance, as a tug of war with the draws in the middle. */
export function Chances({ tally, cast }: { tally: Tally | undefined; cast: readonly Entrant[] }) {
  const { fights = 0, draws = 0, unfinished = 0 } = tally ?? {}
  const [heroes, enemies] = [chanceOf(tally?.wins.heroes ?? 0, fights), chanceOf(tally?.wins.enemies ?? 0, fights)]
  const inWords = (count: number) => `${percent(count / fights)} ${margin(chanceOf(count, fights))}`
  const isParty = cast.filter(({ sheet }) => sheet.side === 'heroes').length > 1
  return (
    <section className="firelit lab-banner chances" aria-label={t('chances.title')}>
      {SIDES.map((side) => {
        const chance = side === 'heroes' ? heroes : enemies
        return (
          <p key={side} data-side={side}>
            <span className="name">{app(`outcome.${side}`)}</span> <b>{tally ? percent(chance.share) : '–'}</b>{' '}
            <span className="muted">{tally && margin(chance)}</span>
          </p>
        )
      })}
      <svg aria-hidden="true">
        <rect className="track" width="100%" height="100%" />
        <rect data-side="heroes" width={along(heroes.share)} height="100%" />
        <rect data-side="enemies" x={along(1 - enemies.share)} width={along(enemies.share)} height="100%" />
        {tally && <line className="whisker" x1={along(heroes.low)} x2={along(heroes.high)} y1="50%" y2="50%" />}
        {draws > 0 && (
          <line className="whisker" x1={along(1 - enemies.high)} x2={along(1 - enemies.low)} y1="50%" y2="50%" />
        )}
      </svg>
      <ul>
        {tally && isParty && <li>{t('chances.heroFalls', { chance: inWords(tally.anyFalls.heroes) })}</li>}
        {tally && (
          <li className="muted">
            {draws > 0 ? t('chances.draws', { chance: inWords(draws) }) : t('chances.noDraws')}
            {unfinished > 0 && ` ${t('chances.unfinished', { count: unfinished, fights: counted(unfinished) })}`}
          </li>
        )}
      </ul>
    </section>
  )
}
