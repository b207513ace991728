import { ChevronLeft, ChevronRight, type LucideIcon, Pause, Play, SkipBack, SkipForward } from 'lucide-react'
import type { CSSProperties } from 'react'
import { Button } from '../../ui/button'
import { useKeys } from '../../ui/keys'
import type { Projector } from './projector'
import type { Reel } from './reel'
import { t } from './words'

/** The slider, and the buttons that step and play. */
export function Controls({ reel: { stops, rounds }, projector }: { reel: Reel; projector: Projector }) {
  const { place, stop, isPlaying, speed, goTo, playOrPause, nextSpeed } = projector
  const end = stops.length - 1
  const moves = {
    j: () => goTo(rounds.findLast((start) => start < place) ?? 0),
    arrowleft: () => goTo(place - 1),
    k: playOrPause,
    arrowright: () => goTo(place + 1),
    l: () => goTo(rounds.find((start) => start > place) ?? end),
  }
  useKeys(moves)

  // They are not `disabled`, which would drop the focus at either end.
  const button = (shortcut: string, Icon: LucideIcon, label: string, isSpent: boolean, look = 'quiet') => (
    <Button
      look={look}
      aria-label={label}
      title={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={isSpent}
      onClick={moves[shortcut.toLowerCase() as keyof typeof moves]}
    >
      <Icon size={22} />
    </Button>
  )
  const placeText = t('controls.place', { step: place, steps: end })
  return (
    <section className="replay-controls" aria-label={t('controls.title')}>
      <input
        type="range"
        aria-label={t('controls.slider')}
        aria-valuetext={`${placeText}, ${stop.moment}`}
        max={end}
        value={place}
        style={{ '--share': end > 0 ? place / end : 0 } as CSSProperties}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <span className="muted" aria-hidden>
        {place}/{end}
      </span>
      <div>
        {button('J', SkipBack, t('controls.roundBack'), place === 0)}
        {button('ArrowLeft', ChevronLeft, t('controls.back'), place === 0)}
        {button('K', isPlaying ? Pause : Play, t(isPlaying ? 'controls.pause' : 'controls.play'), end === 0, 'primary')}
        {button('ArrowRight', ChevronRight, t('controls.forward'), place === end)}
        {button('L', SkipForward, t('controls.roundForward'), place === end)}
      </div>
      <Button look="quiet" aria-label={t('controls.speed', { times: speed })} onClick={nextSpeed}>
        {speed}×
      </Button>
    </section>
  )
}
