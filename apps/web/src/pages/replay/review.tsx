import type { Credentials } from '@holmgang/protocol'
import type { FighterId } from '@holmgang/rules'
import { useMemo } from 'react'
import { Button } from '../../ui/button'
import { Loading } from '../../ui/notice'
import { t as common } from '../../words'
import { makeTable, useEnter } from '../home/enter'
import { PasswordDialog } from '../home/password'
import type { Reel } from './reel'
import { useReel } from './use-reel'
import { t } from './words'

export { loadWords } from './words'

interface ReviewProps {
  credentials: Credentials
  fight: number
  own?: FighterId | undefined
}

/** The coach is given the fight's replay, and so nothing that this viewer may not see. */
export default function Review({ credentials, fight, own }: ReviewProps) {
  const { got, fetchAgain } = useReel(credentials, fight, 0)
  if (!got) return <Loading />
  if (got.value) return <Coach reel={got.value} own={own} />
  return (
    <>
      <p role="alert">{got.problem}</p>
      <Button onClick={() => fetchAgain(0)}>{common('tryAgain')}</Button>
    </>
  )
}

function Coach({ reel: { stops, screens, replay }, own }: { reel: Reel; own: FighterId | undefined }) {
  const [enter] = useEnter()
  const steps = useMemo(
    () => stops.map(({ frame, passage }) => ({ scene: frame.scene, events: passage?.events ?? [] })),
    [stops],
  )
  const retry = (state: unknown, fighter: FighterId) => {
    const wanted = { name: t('retry'), kind: 'practice', system: replay.system, position: { state, fighter } } as const
    enter((key) => makeTable({ key, ...wanted }), 'player')
  }
  return (
    <>
      {screens.coach && <screens.coach.Review steps={steps} own={own} onRetry={retry} />}
      <PasswordDialog />
    </>
  )
}
