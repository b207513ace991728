import { Button } from '../../ui/button'
import { Select } from '../../ui/forms/options'
import { useClock } from './clock'
import { type FighterProps, rule } from './scene'
import { t } from './words'
import { Wounds } from './wounds'

/** How many coming seconds a stop is offered for. */
const AHEAD = 30

/** H1: between blows a player can stop the clock, in the second that it shows or in a coming one. */
export function Idle({ fight, fighter }: FighterProps) {
  const { second, fighters } = fight.scene
  const { known, stopAt, brokenOff } = fighters[fighter] ?? {}
  const now = useClock(fight)
  const stop = (at: number) => rule(fight, { type: 'stop', fighter, second: at })
  return (
    <>
      {known && <Wounds sheet={known.sheet} />}
      <button type="button" className="blow" aria-label={t('stop.now')} onClick={() => stop(now)}>
        <span className="name">{t('stop.now')}</span>
        <span>{t(brokenOff ? 'stop.toReturn' : 'stop.toChange')}</span>
      </button>
      <div className="riders">
        <Select
          hideLabel
          label={t('stop.later')}
          placeholder={t('stop.later')}
          options={Array.from({ length: AHEAD + 1 }, (_, step) => String(second + step))}
          value={stopAt?.toString()}
          titleOf={(at) => t('stop.at', { second: at })}
          onChange={(at) => stop(Number(at))}
        />
        {stopAt !== undefined && (
          <Button onClick={() => rule(fight, { type: 'unstop', fighter })}>{t('stop.callOff')}</Button>
        )}
      </div>
    </>
  )
}
