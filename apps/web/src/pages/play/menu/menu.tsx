import { policyOf, type TableView } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { prefer, usePreferences } from '../../../browser/preferences'
import { asPlayer } from '../../../browser/visits'
import { useScreens } from '../../../contract/screens'
import { Roller } from '../../../dice/roller'
import { MuteButton } from '../../../show/sound/setting'
import { inOrder } from '../../../table/roster'
import { send } from '../../../table/store'
import { Appearance } from '../../../ui/appearance'
import { DialogButton } from '../../../ui/dialog'
import { SendButton } from '../../../ui/forms/form'
import { Check, Options } from '../../../ui/forms/options'
import { HomeLink } from '../../../ui/notice'
import { t } from '../../../words'
import { phoneName } from '../../../words/phone-name'
import { FightsButton } from '../../replay/fights-button'
import { Picker } from '../picker'
import { OpponentStyles } from './opponent-styles'

/** All that a player has besides the fight. */
export default function Menu({
  view,
  fighter,
  onDone,
}: {
  view: TableView
  fighter: FighterId | undefined
  onDone(): void
}) {
  const { Sheet, Rules, dealsCards, teaches } = useScreens()
  const { confirmCard, lesson } = usePreferences()
  const { fight, match, phone, code = '' } = view
  const { hasGm, solo, pause } = policyOf(view)
  const roster = inOrder(view.roster)
  const own = roster.filter(({ player }) => player === 'you')
  const dice = (view.roster[fighter ?? ''] ?? own[0])?.dice

  return (
    <>
      <div className="row">
        {(match ? roster : own).map(
          ({ id, name, status }) =>
            fight &&
            status && (
              <DialogButton key={id} title={t('menu.sheet', { name })}>
                <Sheet fight={fight} fighter={id} />
              </DialogButton>
            ),
        )}
        <DialogButton title={t('rules')}>
          <Rules />
        </DialogButton>
        <FightsButton credentials={asPlayer(code)} />
        {!match && <MuteButton look="" />}
        {fight && !fight.paused && own.length > 0 && pause === 'player' && (
          <SendButton onSend={() => send({ type: 'pause', fight: fight.number, paused: true })} onSent={onDone}>
            {t('pause')}
          </SendButton>
        )}
      </div>
      {!match && <OpponentStyles roster={roster} />}
      {own.length > 0 && hasGm && (
        <>
          <Roller />
          <Options
            label={t('dice.title')}
            options={['server', 'real', 'next']}
            value={dice ?? 'server'}
            titleOf={(option) => t(`dice.${option}`)}
            onChange={(option) => send({ type: 'control', fighters: own.map(({ id }) => id), dice: option })}
          />
        </>
      )}
      {dealsCards && (
        <Check label={t('menu.confirmCard')} checked={confirmCard} onChange={(on) => prefer({ confirmCard: on })} />
      )}
      {solo && teaches && (
        <Check label={t('menu.lesson')} checked={lesson} onChange={(on) => prefer({ lesson: on, learned: [] })} />
      )}
      <Appearance />
      {roster.some(({ vacant }) => vacant) && (
        <>
          <h3 className="caption">{t(own.length > 0 ? 'menu.pickAnother' : 'play.pick')}</h3>
          <Picker onPicked={onDone} />
        </>
      )}
      <div className="row">
        {hasGm &&
          !solo &&
          own.map(({ id, name }) => (
            <SendButton key={id} onSend={() => send({ type: 'freeSeat', fighter: id })} onSent={onDone}>
              {t('menu.leave', { name })}
            </SendButton>
          ))}
        <HomeLink />
      </div>
      {phone && hasGm && !solo && <small className="muted">{t('play.thisPhone', { name: phoneName(phone.id) })}</small>}
    </>
  )
}
