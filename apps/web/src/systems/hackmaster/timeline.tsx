import type { FighterId } from '@holmgang/rules'
import type { CombatView, FighterView } from '@holmgang/rules/hackmaster'
import type { CSSProperties } from 'react'
import { inOrder } from '../../table/roster'
import { useClock } from './clock'
import { type Fight, soonestBlow, speedOf } from './scene'
import { t } from './words'
import './timeline.css'

/** How many seconds are in view: a two-handed sword's speed, and a little more. */
const SPAN = 18
/** With more lanes than fit, the soonest blows come first. */
const LANES_IN_VIEW = 6

/** A second's place along a lane. One beyond the end waits there, and its number tells the rest. */
function at(second: number, { second: from }: CombatView): CSSProperties {
  return { '--at': Math.min(SPAN, second - from) / SPAN } as CSSProperties
}

/** H1: a lane for each fighter with their coming blows, and the clock's hand running over them. */
export function Timeline({ fight, own }: { fight: Fight; own: FighterId | undefined }) {
  const { scene } = fight
  const now = useClock(fight)
  const all = inOrder(scene.fighters).filter(({ status, nextBlow }) => status === 'standing' || nextBlow)
  const rank = ({ side, nextBlow = Number.MAX_SAFE_INTEGER }: FighterView) =>
    all.length > LANES_IN_VIEW ? nextBlow : Number(side === 'enemies')
  const seconds = Array.from({ length: SPAN + 1 }, (_, step) => scene.second + step)

  return (
    <div className="timeline" data-few={all.length <= 2 || undefined}>
      <div className="seconds" aria-hidden>
        {seconds.map((second) => (
          <span key={second} style={at(second, scene)}>
            {second % 5 === 0 && second}
          </span>
        ))}
        <b className="clock-hand" style={at(now, scene)} data-stopped={scene.stopped.length > 0 || undefined}>
          {now}
        </b>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard too. */}
      <ol tabIndex={0} aria-label={t('timeline.title')}>
        {all
          .sort((one, other) => rank(one) - rank(other))
          .map((fighter) => (
            <Lane key={fighter.id} scene={scene} fighter={fighter} isOwn={fighter.id === own} />
          ))}
      </ol>
    </div>
  )
}

function Lane({ scene, fighter, isOwn }: { scene: CombatView; fighter: FighterView; isOwn: boolean }) {
  const { name, side, nextBlow, busy, stopAt, target = '' } = fighter
  const speed = speedOf(fighter)
  const after = nextBlow && speed && nextBlow + speed
  const other = scene.fighters[target]?.name ?? ''
  const idle = t(fighter.brokenOff ? 'note.brokenOff' : 'timeline.waits')

  return (
    <li data-side={side} data-own={isOwn || undefined} aria-current={!!nextBlow && nextBlow === soonestBlow(scene)}>
      <span className="name">{name}</span>{' '}
      <span className="unseen">
        {nextBlow ? t('timeline.blow', { other, second: nextBlow }) : idle}
        {stopAt !== undefined && `, ${t('timeline.stop', { second: stopAt })}`}
      </span>
      <span className="lane" aria-hidden>
        {nextBlow ? <i className="wind-up" style={at(nextBlow, scene)} /> : <small>{idle}</small>}
        {busy && <i className="busy" style={at(busy.until, scene)} />}
        {!!after && after <= scene.second + SPAN && <i className="after" style={at(after, scene)} />}
        {stopAt !== undefined && <i className="stop" style={at(stopAt, scene)} />}
        {nextBlow && <b style={at(nextBlow, scene)}>{nextBlow}</b>}
      </span>
    </li>
  )
}
