import type { BattleView } from '@holmgang/rules/gard'
import { BOUTS_TO_WIN, weaponWord } from '@holmgang/rules/gard'
import type { ReactNode } from 'react'
import { useTable } from '../../table/store'
import { Meter } from '../../ui/fighter/meter'
import { conditionBy, fateText, Nameplate } from '../../ui/fighter/standing'
import { t as common } from '../../words'
import type { Duellist } from './scene'
import { t } from './words'
import './standing.css'

export interface StandingProps {
  fighter: Duellist
  leads?: boolean
  /** Said in place of the weapon. */
  note?: string | undefined
  /** Stands in for the name, such as a button. */
  title?: ReactNode
  /** Stands in for a number, such as a field to edit it in. */
  edit?(track: 'guard' | 'bodyPoints'): ReactNode
}

/** A fighter's name and bars. */
export function Standing({ fighter, leads, note, title, edit }: StandingProps) {
  const { status, weapon, guard, bodyPoints, known } = fighter
  const scene = useTable((table) => table.view?.fight?.scene) as BattleView | undefined
  const won = scene?.match?.score[fighter.side]
  // G37: a body that is whole until the fight is lost tells nobody anything.
  const showsBody = !!edit || scene?.settings.ending !== 'firstBlood'
  const notes = [
    note,
    leads && t('standing.leads'),
    !known && conditionBy(bodyPoints),
    note === undefined && weaponWord(t, weapon.name),
    known?.modifiers?.length && common('standing.modified'),
  ]
  return (
    <Nameplate
      fighter={fighter}
      title={title}
      badge={won !== undefined && <Bouts won={won} />}
      notes={status === 'standing' ? notes : [fateText(status)]}
    >
      <Meter label={t('track.guard')} tone="guard" rough={!known} {...guard}>
        {edit?.('guard')}
      </Meter>
      {showsBody && (
        <Meter label={t('track.bodyPoints')} tone="body" rough={!known} {...bodyPoints}>
          {edit?.('bodyPoints')}
        </Meter>
      )}
    </Nameplate>
  )
}

/** G41: a mark for each bout that it takes. */
function Bouts({ won }: { won: number }) {
  return (
    <span className="bouts" role="img" aria-label={t('standing.bouts', { won })}>
      {[...Array(BOUTS_TO_WIN).keys()].map((bout) => (
        <span key={bout} data-won={bout < won || undefined} />
      ))}
    </span>
  )
}
