import { signed } from '@holmgang/rules/engine'
import { CIRCUMSTANCES, type Circumstance, FOR_CIRCUMSTANCE } from '@holmgang/rules/got'
import type { ReactNode } from 'react'
import { Ticks } from '../ticks'
import { t } from '../words'

interface ChecklistProps {
  value: readonly Circumstance[]
  onChange(value: Circumstance[]): void
  children?: ReactNode
}

/** T4 */
export function Checklist(props: ChecklistProps) {
  return (
    <Ticks
      label={t('attempt.checklist')}
      options={CIRCUMSTANCES}
      titleOf={(one) => (
        <span>
          {FOR_CIRCUMSTANCE[one] > 0 && <b>{signed(FOR_CIRCUMSTANCE[one])}</b>} {t(`tick.${one}`)}
        </span>
      )}
      {...props}
    />
  )
}
