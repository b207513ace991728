import type { FighterId } from '@holmgang/rules'
import {
  type BattleView,
  cardOdds,
  type Landing,
  READ_COST,
  type Step,
  WINNERS,
  type Winner,
  weaponTitle,
} from '@holmgang/rules/gard'
import { useMemo } from 'react'
import { percent } from '../../../odds/figures'
import { CARD_ICONS, CARD_ORDER } from '../../../stage/card'
import { useTable } from '../../../table/store'
import { duellistsOf, pairBetween } from '../scene'
import { t as gard } from '../words'
import { t } from './words'

interface Facing {
  readonly fighter: FighterId
  readonly toward: FighterId
  /** The one that goes with the card, if there is a choice. */
  readonly weapon: string | undefined
}

/** A row for each meeting of two cards, and a column for each distance that it can end at, with who leads there. */
export function CardTable({ fighter, toward, weapon: picked }: Facing) {
  const scene = useTable((table) => table.view?.fight?.scene) as BattleView | undefined
  const odds = useMemo(() => scene && cardOdds(scene, fighter, toward, picked), [scene, fighter, toward, picked])
  const pair = scene && pairBetween(scene, fighter, toward)
  if (!scene || !odds || !pair) return null
  const { meetings, landings, succeeds } = odds
  const [, { name, weapon, weapons, known }] = duellistsOf(scene, pair, fighter)
  const notes = [
    meetings.some(({ reader }) => reader) && t('reads', { cost: READ_COST }),
    meetings.some(({ steps }) => steps[0]?.winners.length) && t('footwork'),
    !known && succeeds !== undefined && t('veiled', { name, chance: percent(succeeds) }),
    weapons.length > 1 && t('weapon', { name, weapon: weaponTitle(gard, weapon.name) }),
  ]
  return (
    <div>
      <table className="card-table">
        <caption>{t('toward', { name })}</caption>
        <thead>
          <tr>
            <th scope="col">{t('ends')}</th>
            {landings.map((landing) => (
              <LandingHead key={landing.rung} name={name} {...landing} />
            ))}
          </tr>
        </thead>
        {CARD_ORDER.map((own) => {
          const Icon = CARD_ICONS[own]
          const rows = CARD_ORDER.flatMap((theirs) =>
            meetings.filter((one) => one.own === own && one.theirs === theirs),
          )
          return (
            rows.length > 0 && (
              <tbody key={own}>
                <tr>
                  <th scope="rowgroup" colSpan={landings.length + 1}>
                    <Icon size={16} /> {t('own', { card: gard(`card.${own}`) })}
                  </th>
                </tr>
                {rows.map(({ theirs, steps, reader }) => (
                  <tr key={theirs}>
                    <th scope="row">
                      {t(`does.${theirs}`, { name })} {reader && <b data-reader={reader}>{t(`reader.${reader}`)}</b>}
                    </th>
                    {landings.map(({ rung }) => (
                      <Cell key={rung} step={steps.find((step) => step.rung === rung)} isSure={steps.length === 1} />
                    ))}
                  </tr>
                ))}
              </tbody>
            )
          )
        })}
      </table>
      <p className="card-table-notes muted">{notes.filter(Boolean).join(' ')}</p>
    </div>
  )
}

function LandingHead({ rung, lead, chances, name }: Landing & { name: string }) {
  return (
    <th scope="col" data-lead={lead}>
      <b>{gard(`rung.${rung}`)}</b> <small>{gard(`hint.lead.${lead}`, { name })}</small>{' '}
      {chances && (
        <>
          <small>
            {t('you')} {percent(chances.self)}
          </small>{' '}
          <small>
            {name} {percent(chances.other)}
          </small>
        </>
      )}
    </th>
  )
}

function conditionOf({ winners }: Step): string {
  const [first, second] = winners
  return second ? t(`unless.${WINNERS.find((one) => !winners.includes(one)) as Winner}`) : t(`if.${first as Winner}`)
}

function Cell({ step, isSure }: { step: Step | undefined; isSure: boolean }) {
  if (!step)
    return (
      <td className="muted">
        <span aria-hidden>–</span>
        <span className="unseen">{t('never')}</span>
      </td>
    )
  const chance = isSure ? 1 : step.chance
  if (chance === undefined)
    return (
      <td>
        <small>{conditionOf(step)}</small>
      </td>
    )
  return (
    <td style={{ backgroundSize: `${chance * 100}% 100%` }}>
      <b>{percent(chance)}</b>
    </td>
  )
}
