import type { Gauge } from '@holmgang/rules/engine'
import { t } from '../../words'
import { NumberInput, type NumberProps, Stepper } from './numbers'

/** Such as "12/27". Nobody has fewer points than none, but the rules count a wound that went deeper. */
export function barText({ now, full }: Gauge): string {
  if (now >= 0) return `${now}/${full}`
  return t('withDetail', { text: `0/${full}`, detail: t('standing.belowZero', { points: -now }) })
}

export function PointsInput(props: NumberProps) {
  return <NumberInput {...props} isPoints />
}

/** When no points are left, a second field says how far below zero the wounds go. */
export function PointsStepper(props: NumberProps) {
  const {
    label,
    value,
    range: [least],
    onChange,
  } = props
  return (
    <>
      <Stepper {...props} isPoints />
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
