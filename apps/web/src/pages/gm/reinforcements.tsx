import type { FightView } from '@holmgang/protocol'
import { Shelf } from '../../library/shelf'
import { useRoster } from '../../table/roster'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { t } from '../../words'

/** The library during a fight, from which anyone can be brought in. */
export function Reinforcements({ fight: { number: fight, system } }: { fight: FightView }) {
  const roster = useRoster()
  return (
    <Shelf system={system}>
      {({ id: fighter, sheet: { name } }, label) => {
        const { status, reserved = false } = roster[fighter] ?? {}
        return (
          <>
            {label}
            {status ? (
              <small className="muted">{t('library.inFight')}</small>
            ) : (
              <>
                <Button
                  aria-pressed={reserved}
                  aria-label={t('library.reserveNamed', { name })}
                  onClick={() => send({ type: 'reserve', fight, fighter, reserved: !reserved })}
                >
                  {t('library.reserve')}
                </Button>
                <Button
                  aria-label={t('gm.bringIn', { name })}
                  onClick={() => send({ type: 'bringIn', fight, fighter })}
                >
                  {t('fighter.bringIn')}
                </Button>
              </>
            )}
          </>
        )
      }}
    </Shelf>
  )
}
