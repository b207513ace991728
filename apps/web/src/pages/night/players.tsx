// What the host can put right: who takes part, and who won.
import type { NightView } from '@holmgang/protocol'
import { drawnIn, type EntrantId, type Night, rankingOf, resultsOf } from '@holmgang/protocol/night'
import { Entrant } from '../../night/entrant'
import { nameIn } from '../../night/titles'
import { t } from '../../night/words'
import { send, useGm } from '../../table/store'
import { ConfirmButton } from '../../ui/dialog'
import { SendButton } from '../../ui/forms/form'

interface EntrantButtonProps {
  id: EntrantId
  name: string
  /** Its face says whom it is for. */
  isNamed?: boolean
}

export function SkipButton({ id, name, isNamed }: EntrantButtonProps) {
  const title = t('host.skip', { name })
  return (
    <ConfirmButton
      title={title}
      label={title}
      face={<span>{isNamed ? title : t('host.action.skip')}</span>}
      warning={t('host.skipWarning', { name })}
      onConfirm={() => send({ type: 'withdraw', entrant: id })}
    />
  )
}

export function AdmitButton({ id, name, isNamed }: EntrantButtonProps) {
  const title = t('host.admit', { name })
  return (
    <SendButton aria-label={title} onSend={() => send({ type: 'admitEntrant', entrant: id })}>
      <span>{isNamed ? title : t('host.action.admit')}</span>
    </SendButton>
  )
}

export function Players({ night, isOn }: { night: NightView; isOn: boolean }) {
  const { phones } = useGm()
  const entrants = Object.entries(night.entrants)
  const stillIn = rankingOf(night).flatMap(({ id, isIn }) => (isIn ? id : []))
  function stateOf(id: EntrantId) {
    if (night.plan && !drawnIn(night).includes(id)) return 'late'
    if (night.entrants[id]?.withdrawn) return 'withdrawn'
    if (night.plan && !stillIn.includes(id)) return 'out'
    return night.away.includes(id) ? 'away' : undefined
  }

  if (entrants.length === 0) return <p className="muted">{t('host.nobody')}</p>
  return (
    <ul className="host-list">
      {entrants.map(([id, entrant]) => {
        const { name } = entrant
        const state = stateOf(id)
        const phone = Object.values(phones).find((one) => one.entrant === id)?.id
        const removal = t('host.remove', { name })
        return (
          <li key={id}>
            <div>
              <Entrant entrant={entrant} />
              {state && <small className="muted">{t(`host.state.${state}`)}</small>}
            </div>
            {isOn && stillIn.includes(id) && <SkipButton id={id} name={name} />}
            {isOn && (state === 'late' || state === 'withdrawn') && <AdmitButton id={id} name={name} />}
            {phone && (
              <ConfirmButton
                title={removal}
                label={removal}
                face={t('host.action.remove')}
                className="button quiet"
                warning={t('host.removeWarning', { name })}
                onConfirm={() => send({ type: 'removePlayer', phone })}
              />
            )}
          </li>
        )
      })}
    </ul>
  )
}

export function Results({ night }: { night: Night }) {
  const results = resultsOf(night).reverse()
  if (results.length === 0) return <p className="muted">{t('host.noResults')}</p>
  return (
    <ol className="host-list">
      {results.map(({ number, between, winner, score }) => {
        const loser = between.find((id) => id !== winner) as EntrantId
        const name = nameIn(night, loser)
        const title = t('host.give', { name })
        return (
          <li key={number}>
            <div>
              {t('host.beat', { winner: nameIn(night, winner), loser: name })}{' '}
              {score?.toSorted((one, other) => other - one).join('–')}
            </div>
            <ConfirmButton
              key={loser}
              title={title}
              face={<span>{title}</span>}
              warning={t('host.giveWarning', { name })}
              onConfirm={() => send({ type: 'correctResult', fight: number, winner: loser })}
            />
          </li>
        )
      })}
    </ol>
  )
}
