import type { CSSProperties, ReactNode } from 'react'
import { t } from '../words'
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
      <span className="meter-track" style={{ '--share': share } as CSSProperties} />
      <span className={rough ? 'unseen' : 'meter-count'}>
        {rough ? (
          t('fifths', { now })
        ) : (
          <>
            {children ?? <b>{now}</b>}/{full}
          </>
        )}
      </span>
    </div>
  )
}
