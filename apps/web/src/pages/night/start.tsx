import { LIMITS } from '@holmgang/protocol'
import { NIGHT_FORMATS, type Night, type Plan } from '@holmgang/protocol/night'
import { useState } from 'react'
import { useMatches } from '../../match/duellists'
import { Explained, TermsFields } from '../../match/fields'
import { t as match } from '../../match/words'
import { t } from '../../night/words'
import { send } from '../../table/store'
import { Button } from '../../ui/button'
import { Form } from '../../ui/forms/form'
import { Stepper } from '../../ui/forms/numbers'
import '../../match/match.css'

/** A room is waiting, so a night has a clock unless the host takes it away. */
const USUAL_TIMER = 20

export function Start({ night, onDone }: { night: Night; onDone(): void }) {
  const { usualTerms, strengths } = useMatches()
  const [format, setFormat] = useState<Plan['format']>('knockout')
  const [terms, setTerms] = useState({ terms: usualTerms, timer: USUAL_TIMER })
  const [lives, setLives] = useState(2)
  const [wanted, setWanted] = useState(0)
  const [strength, setStrength] = useState(strengths[0]?.id)

  // People go on arriving while the form is open.
  const { fewest, most } = LIMITS.entrants
  const people = Math.min(most, Object.keys(night.entrants).length)
  const places = Math.max(wanted, people, fewest)
  const start = async () => (await send({ type: 'startNight', format, lives, places, strength, ...terms })) && onDone()

  return (
    <Form className="match-form" onSend={start}>
      <Explained<Plan['format']>
        label={t('format.title')}
        among={NIGHT_FORMATS.map((id) => ({ id, title: t(`format.${id}`), about: t(`format.${id}About`) }))}
        value={format}
        onChange={setFormat}
      />
      <TermsFields {...terms} onChange={setTerms} />
      <div className="row fields">
        <Stepper
          label={t('host.places')}
          value={places}
          range={[Math.max(people, fewest), most]}
          onChange={setWanted}
        />
        {format === 'winner-stays-on' && (
          <Stepper label={t('host.lives')} value={lives} range={[1, LIMITS.lives]} onChange={setLives} />
        )}
      </div>
      <p className="muted">{t('host.filled', { count: places - people })}</p>
      {places > people && (
        <Explained label={match('strength')} among={strengths} value={strength} onChange={setStrength} />
      )}
      <Button type="submit" look="lit">
        {t('host.start')}
      </Button>
    </Form>
  )
}
