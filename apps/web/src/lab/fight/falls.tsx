import type { Entrant, FighterId } from '@holmgang/rules'
import { SIDES } from '@holmgang/rules/engine'
import { chanceOf, type Tally } from '@holmgang/rules/lab'
import { t as app } from '../../words'
import { ChanceBar } from '../chance-bar'
import { StyleSelect } from '../controls'
import { percent } from '../figures'
import { t } from '../words'

interface FallsProps {
  tally: Tally | undefined
  cast: readonly Entrant[]
  styleOf(fighter: FighterId): string
  restyle(fighters: readonly FighterId[], style: string): void
}

/** Each fighter's style, and their chance of falling with it. */
export function Falls({ tally, cast, styleOf, restyle }: FallsProps) {
  const select = (label: string, ids: readonly FighterId[]) => (
    <StyleSelect hideLabel label={label} styles={ids.map(styleOf)} onChange={(style) => restyle(ids, style)} />
  )
  return (
    <div className="falls">
      {SIDES.map((side) => {
        const members = cast.filter(({ sheet }) => sheet.side === side)
        const ids = members.map(({ id }) => id)
        return (
          <table key={side} data-side={side} aria-label={app(`side.${side}`)}>
            <thead>
              <tr>
                <th className="caption">{app(`side.${side}`)}</th>
                {ids.length > 1 ? (
                  <td>{select(t(`styleOfAll.${side}`), ids)}</td>
                ) : (
                  <th className="caption">{t('style')}</th>
                )}
                <th className="caption">{t('falls')}</th>
              </tr>
            </thead>
            <tbody>
              {members.map(({ id, sheet: { name } }) => {
                const own = tally?.fighters[id]
                return (
                  <tr key={id}>
                    <th scope="row" className="name" title={name}>
                      {name}
                    </th>
                    <td>{select(t('styleOf', { name }), [id])}</td>
                    <td>
                      <ChanceBar chance={own && chanceOf(own.falls, tally.fights)} />
                      {own && own.deaths > 0 && (
                        <small className="problem">{t('dies', { chance: percent(own.deaths / tally.fights) })}</small>
                      )}
                    </td>
                  </tr>
                )
              })}
            </tbody>
          </table>
        )
      })}
    </div>
  )
}
