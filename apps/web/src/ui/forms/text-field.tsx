import { type ComponentProps, useId, useState } from 'react'
import { t } from '../../words'
import { pointAtProblem } from './form'

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  hideLabel?: boolean
  /** What is wrong with the text. A form that holds the field cannot be sent while there is one. */
  problem?: string | undefined
  /** How the text is understood. It stands beside the label, so that a row of fields stays level. */
  note?: string | undefined
  onChange(text: string): void
}

export function TextField({ label, hideLabel, problem: given, note, onChange, ...input }: TextFieldProps) {
  const id = useId()
  const [isTried, setTried] = useState(false)
  // The browser's own check would take spaces for an answer, and would speak the browser's language.
  const missing = input.required && !`${input.value}`.trim() ? t('fieldNeeded') : undefined
  const problem = (isTried && missing) || given
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      {note && (
        <small id={`${id}-note`} className="field-note">
          {note}
        </small>
      )}
      <input
        id={id}
        ref={(element) => element?.setCustomValidity(missing ?? given ?? '')}
        autoComplete="off"
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem ? `${id}-problem` : note && `${id}-note`}
        // A tab comes along with a cell that is pasted from a spreadsheet, and cannot be seen or stored.
        onChange={(event) => onChange(event.target.value.replace(/\p{Cc}/gu, ' '))}
        onInvalid={(event) => {
          setTried(true)
          pointAtProblem(event)
        }}
        {...input}
      />
      {problem && (
        <small id={`${id}-problem`} className="problem" role="alert">
          {problem}
        </small>
      )}
    </div>
  )
}
