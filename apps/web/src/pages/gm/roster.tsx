import type { FightView, RosterEntry } from '@holmgang/protocol'
import { SIDES } from '@holmgang/rules/engine'
import { EyeOff, LogIn } from 'lucide-react'
import { FighterButton, PilotSelect } from '../../referee/fighter-menu'
import { Redo } from '../../referee/undo'
import { inOrder, useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { IconButton } from '../../ui/button'
import { t } from '../../words'

/** Who plays each fighter and how, and who waits unseen. */
export function Roster({ fight }: { fight: FightView | undefined }) {
  const roster = inOrder(useRoster())
  const reserve = roster.filter(({ reserved }) => reserved)
  const gmsEnemies = roster.filter(({ side, player }) => side === 'enemies' && player === 'you').map(({ id }) => id)
  return (
    <div className="stack roster">
      {roster.length === 0 && <p className="muted">{t('gm.noRoster')}</p>}
      {SIDES.map((side) => {
        const members = roster.filter((entry) => entry.side === side && !entry.reserved)
        return (
          members.length > 0 && (
            <section key={side}>
              <header>
                <h2 className="caption">{t(`side.${side}`)}</h2>
                {fight && side === 'enemies' && gmsEnemies.length > 0 && (
                  <PilotSelect hideLabel label={t('gm.allEnemies')} fighters={gmsEnemies} />
                )}
              </header>
              <ul>
                {members.map((entry) => (
                  <Member key={entry.id} entry={entry} fight={fight} />
                ))}
              </ul>
            </section>
          )
        )
      })}
      {reserve.length > 0 && (
        <section>
          <h2 className="caption">{t('gm.reserve')}</h2>
          <ul>
            {reserve.map((entry) => (
              <Member key={entry.id} entry={entry} fight={fight} />
            ))}
          </ul>
        </section>
      )}
    </div>
  )
}

function Member({ entry, fight }: { entry: RosterEntry; fight: FightView | undefined }) {
  const { id, name, side, status, player, pilot, dice, veiled } = entry
  const isDown = status && status !== 'standing'
  const played = [pilot ? t('gm.autopilot') : t(`player.${player}`), dice && t('gm.realDice')]
    .filter(Boolean)
    .join(', ')
  return (
    <li data-side={side} data-down={isDown || undefined}>
      <FighterButton fighter={id} />
      {veiled && status && <EyeOff size={13} className="muted" role="img" aria-label={t('gm.veiled')} />}
      {fight && !status && <Redo fight={fight} fighters={[id]} />}
      {fight && !status ? (
        <IconButton
          icon={LogIn}
          label={t('gm.bringIn', { name })}
          onClick={() => send({ type: 'bringIn', fight: fight.number, fighter: id })}
        />
      ) : (
        <small className={player === 'asleep' ? 'problem' : 'muted'}>
          {isDown ? t(`status.${status}`).toLowerCase() : played}
        </small>
      )}
    </li>
  )
}
