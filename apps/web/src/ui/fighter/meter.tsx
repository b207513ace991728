import { useAnimate } from 'framer-motion/mini'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { t } from '../../words'
import { CALM } from '../entrance'
import './meter.css'

interface MeterProps {
  label: string
  tone: 'guard' | 'body'
  now: number
  full: number
  /** The numbers are only fifths, and are not shown. */
  rough?: boolean
  /** Stands in for the current number, such as a field to edit it in. */
  children?: ReactNode
}

export function Meter({ label, tone, now, full, rough, children }: MeterProps) {
  const share = full > 0 ? Math.min(1, Math.max(0, now / full)) : 0
  return (
    <div className="meter" data-tone={tone}>
      <span className="meter-label">{label}</span>
      <Track share={share} />
      <span className={rough ? 'unseen' : 'meter-count'}>
        {rough ? (
          t('fifths', { now })
        ) : (
          <>
            {children ?? <b>{Math.max(0, now)}</b>}/{full}
          </>
        )}
      </span>
    </div>
  )
}

const filled = (share: number) => `scaleX(${share})`

/** The pale bar follows late, and so shows what a blow took. */
function Track({ share }: { share: number }) {
  const [scope, animate] = useAnimate<HTMLSpanElement>()
  const before = useRef(share)
  useLayoutEffect(() => {
    const transform = [filled(before.current), filled(share)]
    const isLoss = share < before.current
    if (share === before.current) return
    before.current = share
    animate('.meter-fill', { transform }, { duration: CALM.matches ? 0 : 0.2, ease: 'easeOut' })
    animate('.meter-lost', { transform }, { duration: CALM.matches ? 0 : 0.4, delay: isLoss ? 0.9 : 0.2 })
  }, [share, animate])
  return (
    <span ref={scope} className="meter-track">
      <span className="meter-lost" style={{ transform: filled(share) }} />
      <span className="meter-fill" style={{ transform: filled(share) }} />
    </span>
  )
}
