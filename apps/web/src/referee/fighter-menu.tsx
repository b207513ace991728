import type { FightView, RosterEntry } from '@holmgang/protocol'
import { type Declaration, FATES, type FighterId } from '@holmgang/rules/engine'
import { useScreens } from '../contract/screens'
import { useRoster } from '../table/roster'
import { send, useGm, useTable } from '../table/store'
import { Button } from '../ui/button'
import { DialogButton } from '../ui/dialog'
import { Check, Options, Select } from '../ui/forms/options'
import { t } from '../words'
import { phoneName } from '../words/phone-name'
import { GmNote } from './note'

/** A fighter's name, which opens all that the GM can do with them. */
export function FighterButton({ fighter }: { fighter: FighterId }) {
  const entry = useRoster()[fighter]
  if (!entry) return null
  return (
    <DialogButton wide title={entry.name} className="name">
      <FighterMenu entry={entry} />
    </DialogButton>
  )
}

function FighterMenu({ entry }: { entry: RosterEntry }) {
  const { Overrides } = useScreens()
  const fight = useTable((table) => table.view?.fight)
  const { id, status } = entry
  return (
    <>
      {fight && (status ? <Status fight={fight} entry={entry} /> : <Entrance fight={fight} entry={entry} />)}
      <Handling entry={entry} />
      {fight && status && <Overrides fight={fight} fighter={id} />}
      <GmNote fighter={id} />
    </>
  )
}

function Status({ fight, entry: { id, status } }: { fight: FightView; entry: RosterEntry }) {
  return (
    <Options
      label={t('fighter.status')}
      options={['standing', ...FATES]}
      value={status}
      titleOf={(option) => t(`status.${option}`)}
      onChange={(option) =>
        send({
          type: 'rule',
          fight: fight.number,
          ruling: { type: 'declare', fighter: id, status: option } satisfies Declaration,
        })
      }
    />
  )
}

function Entrance({ fight: { number }, entry: { id, reserved } }: { fight: FightView; entry: RosterEntry }) {
  return (
    <div className="row">
      <Button look="primary" onClick={() => send({ type: 'bringIn', fight: number, fighter: id })}>
        {t('fighter.bringIn')}
      </Button>
      {reserved && (
        <Button onClick={() => send({ type: 'reserve', fight: number, fighter: id, reserved: false })}>
          {t('fighter.unreserve')}
        </Button>
      )}
    </div>
  )
}

const NO_PHONE = 'gm'

function Handling({ entry: { id, phone, dice, veiled, vacant } }: { entry: RosterEntry }) {
  const { phones } = useGm()
  const roster = useRoster()
  const control = (change: { dice?: 'server' | 'real' | 'next'; veiled?: boolean; offered?: boolean }) =>
    send({ type: 'control', fighters: [id], ...change })
  const phoneTitle = (option: string) => {
    const played = Object.values(roster).flatMap((other) => (other.phone === option ? other.name : []))
    return option === NO_PHONE
      ? t('fighter.you')
      : [t('phones.phone', { name: phoneName(option) }), ...played].join(' · ')
  }
  return (
    <>
      <div className="row fields">
        <Select
          label={t('fighter.playedBy')}
          options={[NO_PHONE, ...Object.keys(phones)]}
          value={phone ?? NO_PHONE}
          titleOf={phoneTitle}
          onChange={(option) =>
            send(
              option === NO_PHONE
                ? { type: 'freeSeat', fighter: id }
                : { type: 'handSeat', fighter: id, phone: option },
            )
          }
        />
        <PilotSelect label={t('fighter.pilot')} fighters={[id]} />
        <Options
          label={t('dice.title')}
          options={['server', 'real', 'next']}
          value={dice ?? 'server'}
          titleOf={(option) => t(`dice.${option}`)}
          onChange={(option) => control({ dice: option })}
        />
      </div>
      <div className="row fields">
        <Check label={t('fighter.veiled')} checked={!!veiled} onChange={(on) => control({ veiled: on })} />
        {!phone && (
          <Check label={t('fighter.offered')} checked={!!vacant} onChange={(on) => control({ offered: on })} />
        )}
      </div>
    </>
  )
}

export function PilotSelect({
  label,
  fighters,
  hideLabel = false,
}: {
  label: string
  fighters: readonly FighterId[]
  hideLabel?: boolean
}) {
  const roster = useRoster()
  const styles = { off: t('fighter.byHand'), ...useScreens().styles() } as Record<string, string>
  const [first, ...others] = new Set(fighters.map((id) => roster[id]?.pilot ?? 'off'))
  return (
    <Select
      label={label}
      hideLabel={hideLabel}
      placeholder={t('fighter.mixed')}
      options={Object.keys(styles)}
      value={others.length === 0 ? first : undefined}
      titleOf={(style) => styles[style] ?? style}
      onChange={(pilot) => send({ type: 'control', fighters, pilot })}
    />
  )
}
