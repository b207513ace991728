import type { Side } from '@holmgang/rules'
import { useMemo } from 'react'
import { useShow } from '../../../show/use-show'
import { Split } from '../../../ui/split'
import type { Fight } from '../scene'
import { useCoach } from './use-coach'
import { t } from './words'

export { loadWords } from './words'

/** Each side's chance of the match. It moves only once a round has been acted out, and so spoils nothing. */
export default function ChanceBar({ fight: { scene } }: { fight: Fight }) {
  const isShowing = useShow(({ isOn }) => isOn)
  const isSettled = !isShowing && Object.values(scene.subFights).every(({ stage }) => stage !== 'blows')
  const { chance } = useCoach(useMemo(() => (isSettled ? { scene } : undefined), [isSettled, scene]))
  const nameOn = (side: Side) => Object.values(scene.fighters).find((one) => one.side === side)?.name ?? ''
  return <Split title={t('chance')} names={{ heroes: nameOn('heroes'), enemies: nameOn('enemies') }} share={chance} />
}
