import type { ReactNode } from 'react'
import { t } from '../../words'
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
  const filled = { transform: `scaleX(${share})` }
  return (
    <div className="meter" data-tone={tone}>
      <span className="meter-label">{label}</span>
      <span className="meter-track">
        <span className="meter-lost" style={filled} />
        <span className="meter-fill" style={filled} />
      </span>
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
