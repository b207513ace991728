import type { ReactNode } from 'react'
import { useScreens } from '../contract/screens'
import { Button } from '../ui/button'
import { Select } from '../ui/forms/options'
import { counted } from './figures'
import type { LabRun } from './use-run'
import { t } from './words'

interface CountProps {
  label: string
  counts: readonly number[]
  value: number
  onChange(count: number): void
}

export function CountSelect({ label, counts, value, onChange }: CountProps) {
  return (
    <Select
      label={label}
      options={counts.map(String)}
      value={String(value)}
      titleOf={(count) => counted(Number(count))}
      onChange={(count) => onChange(Number(count))}
    />
  )
}

interface StyleProps {
  label: string
  hideLabel?: boolean
  /** Those that the fighters whom it is for have now. */
  styles: readonly string[]
  onChange(style: string): void
}

export function StyleSelect({ styles, ...select }: StyleProps) {
  const titles = useScreens().styles()
  return (
    <Select
      {...select}
      placeholder={t('mixed')}
      options={Object.keys(titles)}
      value={new Set(styles).size === 1 ? styles[0] : undefined}
      titleOf={(style) => titles[style] ?? style}
    />
  )
}

/** What a run is asked to do, and how far it has come. Only its end is announced. */
export function RunBar({ run, children }: { run: LabRun<unknown>; children: ReactNode }) {
  const { status, progress: { done = 0, total = 0 } = {} } = run
  const isRunning = status === 'running'
  const counts = { done: counted(done), total: counted(total) }
  return (
    <div className="row fields run-bar">
      {children}
      <div className="run-progress">
        <p className={status === 'failed' ? 'problem' : 'muted'}>
          {isRunning && (done > 0 ? t('run.running', counts) : t('run.starting'))}
          <span role="status">{!isRunning && t(`run.${status}`, counts)}</span>
        </p>
        <progress aria-label={t('run.title')} value={done} max={total || 1} />
        <Button look={isRunning ? '' : 'primary'} onClick={isRunning ? run.cancel : run.again}>
          {t(isRunning ? 'run.cancel' : 'run.again')}
        </Button>
      </div>
    </div>
  )
}
