import { Minus, Plus } from 'lucide-react'
import { type ComponentProps, useId, useState } from 'react'
import { t } from '../../words'
import { toast } from '../toasts'
import { pointAtProblem } from './form'
import { SELECTS_ALL } from './select-all'
import './numbers.css'

export interface NumberProps {
  label: string
  value: number
  range: readonly [least: number, most: number]
  /** Points are shown down to 0, though wounds may go deeper, and a change to them stops at the ends of the range. */
  isPoints?: boolean
  /** What is wrong with it beside other numbers. It stops the form, and is for the caller to show. */
  problem?: string
  onChange(value: number): void
}

/** What a text asks for, if that can be had. Where a number is never shown with a sign, a signed one is a change. */
function numberIn(text: string, { value, range: [least, most], isPoints }: NumberProps): number | undefined {
  const [, sign, digits] = /^([-+−–]?)\s*(\d+)$/.exec(text.trim()) ?? []
  if (!digits) return undefined
  const typed = !sign || sign === '+' ? Number(digits) : 0 - Number(digits)
  if (sign && isPoints) return Math.min(most, Math.max(least, value + typed))
  const wanted = sign && least >= 0 ? value + typed : typed
  return wanted >= least && wanted <= most ? wanted : undefined
}

/** Enter or leaving the field keeps a change, and Escape drops it. A form cannot be sent with a number that is wrong. */
function useNumberField(props: NumberProps) {
  const { label, value, range, isPoints, onChange } = props
  const [draft, setDraft] = useState<string>()
  const [isRefused, setRefused] = useState(false)
  const shown = isPoints ? Math.max(0, value) : value
  const [least, most] = isPoints ? [Math.max(0, range[0]), range[1]] : range
  const rule = t('number.outside', { label, least, most })
  const typed = draft === undefined || draft === `${shown}` ? value : numberIn(draft, props)
  const problem = isRefused && typed === undefined ? rule : undefined

  function set(to: number) {
    setDraft(undefined)
    setRefused(false)
    if (to !== value) onChange(to)
  }

  const input: ComponentProps<'input'> = {
    ref: (element) => element?.setCustomValidity(typed === undefined ? rule : (props.problem ?? '')),
    className: 'number',
    autoComplete: 'off',
    'aria-label': label,
    'aria-invalid': problem ? true : undefined,
    value: draft ?? shown,
    ...SELECTS_ALL,
    onChange: (event) => setDraft(event.target.value),
    onBlur({ target }) {
      if (typed === undefined && target.form) return setRefused(true)
      // Outside a form nothing waits for it, and the field must show the number that is in force.
      if (typed === undefined && draft?.trim()) toast(rule)
      set(typed ?? value)
    },
    onKeyDown(event) {
      if (event.key === 'Enter') event.currentTarget.blur()
      else if (event.key === 'Escape' && draft !== undefined) set(value)
      else return
      event.preventDefault()
      event.stopPropagation()
    },
  }
  return { input, problem, shown, least, most, set }
}

/** A number that is edited where it stands. */
export function NumberInput(props: NumberProps) {
  const { input, problem } = useNumberField(props)
  // An iPhone's number pad has no signs.
  return <input {...input} title={problem} inputMode={props.isPoints || props.range[0] < 0 ? 'text' : 'numeric'} />
}

/** Many phone keyboards have no minus, so a number can also be stepped. */
export function Stepper(props: NumberProps) {
  const { label } = props
  const { input, problem, shown, least, most, set } = useNumberField(props)
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="stepper">
        <button
          type="button"
          tabIndex={-1}
          aria-label={t('number.less', { label })}
          disabled={shown <= least}
          onClick={() => set(shown - 1)}
        >
          <Minus size={16} />
        </button>
        <input
          {...input}
          id={id}
          inputMode="numeric"
          onInvalid={pointAtProblem}
          aria-describedby={problem && `${id}-problem`}
        />
        <button
          type="button"
          tabIndex={-1}
          aria-label={t('number.more', { label })}
          disabled={shown >= most}
          onClick={() => set(shown + 1)}
        >
          <Plus size={16} />
        </button>
      </div>
      {problem && (
        <small id={`${id}-problem`} className="problem" role="alert">
          {t('number.between', { least, most })}
        </small>
      )}
    </div>
  )
}
