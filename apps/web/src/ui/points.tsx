import type { Bar } from '@holmgang/rules/engine/bar'
import { t } from '../words'
import { NumberInput, type NumberProps, Stepper } from './numbers'

/** Such as "12/27". Nobody has fewer points than none, but the rules count a wound that went deeper. */
export function barText({ now, full }: Bar): string {
  if (now >= 0) return `${now}/${full}`
  return t('withDetail', { text: `0/${full}`, detail: t('standing.belowZero', { points: -now }) })
}

/** It stops at 0, though a GM in a hurry may type a number under that. */
export function PointsInput({ value, ...props }: NumberProps) {
  return <NumberInput {...props} value={Math.max(0, value)} />
}

/** When no points are left, a second field says how far below zero the wounds go. */
export function PointsStepper({ label, value, range: [least, most], onChange }: NumberProps) {
  return (
    <>
      <Stepper label={label} value={Math.max(0, value)} range={[0, most]} onChange={onChange} />
      {least < 0 && value <= 0 && (
        <Stepper
          label={t('number.belowZero', { label })}
          value={Math.abs(value)}
          range={[0, -least]}
          onChange={(depth) => onChange(0 - depth)}
        />
      )}
    </>
  )
}
