import type { Ruling } from '@holmgang/rules/veus'
import { distanceOf } from '@holmgang/rules/veus'
import { ArrowLeftRight } from 'lucide-react'
import { KeyButton } from '../../../referee/key-choices'
import { useNameOf } from '../../../table/roster'
import { rule } from '../../../table/rule'
import { type Fight, useLatest } from '../scene'
import { t } from '../words'
import './gm.css'

/** V4, V13: each pair's range, and a stun roll for whoever was last hit. */
export default function Tools({ fight }: { fight: Fight }) {
  const { pairs, fighters, up = '' } = fight.scene
  const nameOf = useNameOf()
  const victim = fighters[useLatest('damaged').event?.on ?? '']
  const lay = (ruling: Ruling) => rule(fight, ruling)
  const keyed = pairs.find((pair) => pair.includes(up) && pair.includes(fighters[up]?.target ?? '')) ?? pairs[0]

  return (
    <div className="range-tools">
      {pairs.map((pair) => {
        const distance = distanceOf(fight.scene, pair)
        const to = distance === 'long' ? 'short' : 'long'
        return (
          <KeyButton
            key={pair.join()}
            title={t('gm.pair', { name: nameOf(pair[0]), other: nameOf(pair[1]), range: t(`gm.${distance}`) })}
            hint={t('gm.changeTo', { distance: t(`distance.${to}`) })}
            icon={<ArrowLeftRight size={14} />}
            shortcut={pair === keyed ? 'R' : undefined}
            onPress={() => lay({ type: 'distance', pair, to })}
          />
        )
      })}
      <KeyButton
        title={victim ? t('gm.stunRollOf', { name: victim.name }) : t('gm.stunRoll')}
        hint={t('gm.callStun')}
        shortcut="X"
        disabled={victim?.status !== 'standing' || victim.stunned}
        onPress={() => victim && lay({ type: 'callStun', fighter: victim.id })}
      />
    </div>
  )
}
