import type { RosterEntry } from '@holmgang/protocol'
import { SIDES } from '@holmgang/rules/engine/side'
import { UserX } from 'lucide-react'
import { useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { ConfirmButton } from '../../ui/dialog'
import { t } from '../../words'

/** Who plays each fighter, and whether their phone is awake. */
export function Roster() {
  const roster = Object.values(useRoster())
  return (
    <div className="stack roster">
      {SIDES.map((side) => {
        const members = roster.filter((entry) => entry.side === side)
        return (
          members.length > 0 && (
            <section key={side} data-side={side}>
              <h2 className="caption">{t(`side.${side}`)}</h2>
              <ul>
                {members.map((entry) => (
                  <Member key={entry.id} {...entry} />
                ))}
              </ul>
            </section>
          )
        )
      })}
    </div>
  )
}

function Member({ id, name, player }: RosterEntry) {
  return (
    <li>
      <span className="name">{name}</span>
      <small className={player === 'asleep' ? 'problem' : 'muted'}>{t(`player.${player}`)}</small>
      {player !== 'you' && (
        <ConfirmButton
          className="button quiet"
          title={t('gm.freeSeat', { name })}
          label={t('gm.freeSeat', { name })}
          face={<UserX size={16} />}
          warning={t('gm.freeSeatWarning', { name })}
          onConfirm={() => send({ type: 'freeSeat', fighter: id })}
        />
      )}
    </li>
  )
}
