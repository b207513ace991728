import { Minus, Plus } from 'lucide-react'
import { useId, useState } from 'react'
import { t } from '../words'
import { toast } from './toasts'
import './numbers.css'

export interface NumberProps {
  label: string
  value: number
  range: readonly [least: number, most: number]
  onChange(value: number): void
}

interface InputProps extends NumberProps {
  id?: string
  isStepped?: boolean
}

/** A number that is edited where it stands. Enter or leaving it keeps the change, and Escape drops it. */
export function NumberInput({ label, value, range: [least, most], onChange, id, isStepped }: InputProps) {
  const [draft, setDraft] = useState<string>()
  const keep = () => {
    setDraft(undefined)
    if (!draft?.trim()) return
    const typed = Number(draft.replace('−', '-'))
    if (!Number.isInteger(typed) || typed < least || typed > most) toast(t('number.outside', { label, least, most }))
    else if (typed !== value) onChange(typed)
  }
  return (
    <input
      id={id}
      className="number"
      // An iPhone's number pad has no minus.
      inputMode={least < 0 && !isStepped ? 'text' : 'numeric'}
      autoComplete="off"
      aria-label={label}
      value={draft ?? value}
      onFocus={(event) => event.target.select()}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={keep}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setDraft(undefined)
        if (event.key !== 'Enter') return
        event.preventDefault()
        event.currentTarget.blur()
      }}
    />
  )
}

/** Many phone keyboards have no minus, so a number can also be stepped. */
export function Stepper(props: NumberProps) {
  const { label, value, range, onChange } = props
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="stepper">
        <button
          type="button"
          tabIndex={-1}
          aria-label={t('number.less', { label })}
          disabled={value <= range[0]}
          onClick={() => onChange(value - 1)}
        >
          <Minus size={16} />
        </button>
        <NumberInput id={id} isStepped {...props} />
        <button
          type="button"
          tabIndex={-1}
          aria-label={t('number.more', { label })}
          disabled={value >= range[1]}
          onClick={() => onChange(value + 1)}
        >
          <Plus size={16} />
        </button>
      </div>
    </div>
  )
}
