import { type ComponentProps, useId } from 'react'

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  hideLabel?: boolean
  /** What is wrong with the text. A form that holds the field cannot be sent while there is one. */
  problem?: string | undefined
  /** How the text is understood. It stands beside the label, so that a row of fields stays level. */
  note?: string | undefined
  onChange(text: string): void
}

export function TextField({ label, hideLabel, problem, note, onChange, ...input }: TextFieldProps) {
  const id = useId()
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
        ref={(element) => element?.setCustomValidity(problem ?? '')}
        autoComplete="off"
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem ? `${id}-problem` : note && `${id}-note`}
        onChange={(event) => onChange(event.target.value)}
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
