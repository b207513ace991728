import type { Side } from '@holmgang/rules'
import { useMemo } from 'react'
import type { Kit } from '../contract/kit'
import { type Facing, Figure, frameOf } from './figure'
import { restingPose } from './motion/stances'
import { useModel } from './use-model'

/** One of two who face each other in an arena and never move, so that no animation library is fetched for them. */
export function Still({ kit, side, facing, gap }: { kit: Kit; side: Side; facing: Facing; gap: number }) {
  const model = useModel(kit, side)
  const frame = useMemo(
    () => frameOf(model, { ...restingPose(model, 'ready', gap), x: (-facing * gap) / 2 }, facing),
    [model, facing, gap],
  )
  return <Figure model={model} frame={frame} />
}
