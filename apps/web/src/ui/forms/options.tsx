import { SIDES, type Side } from '@holmgang/rules/engine'
import { type ReactNode, useId } from 'react'
import { t } from '../../words'

interface OptionsProps<Option extends string | number> {
  label: ReactNode
  options: readonly Option[]
  value: Option | undefined
  titleOf(option: Option): ReactNode
  onChange(option: NoInfer<Option>): void
  hideLabel?: boolean
}

/** One of a few, as a row of pills. */
export function Options<Option extends string | number>(props: OptionsProps<Option>) {
  const { label, options, value, titleOf, onChange, hideLabel } = props
  const name = useId()
  return (
    <fieldset className="options">
      <legend className={hideLabel ? 'unseen' : undefined}>{label}</legend>
      {options.map((option) => (
        <label key={option} className="button">
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {titleOf(option)}
        </label>
      ))}
    </fieldset>
  )
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: ReactNode
  checked: boolean
  onChange(on: boolean): void
}) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {label}
    </label>
  )
}

interface SelectProps<Option extends string> extends Omit<OptionsProps<Option>, 'titleOf'> {
  titleOf(option: Option): string
  /** Shown while nothing is chosen. With no value ever set, the list is a menu of things to do. */
  placeholder?: string
}

/** One of many. */
export function Select<Option extends string>(props: SelectProps<Option>) {
  const { label, options, value, titleOf, onChange, hideLabel, placeholder } = props
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'unseen' : undefined}>
        {label}
      </label>
      <select id={id} value={value ?? ''} onChange={(event) => onChange(event.target.value as Option)}>
        {value === undefined && (
          <option value="" disabled>
            {placeholder}
          </option>
        )}
        {options.map((option) => (
          <option key={option} value={option}>
            {titleOf(option)}
          </option>
        ))}
      </select>
    </div>
  )
}

export function SideOptions(props: { value: Side; onChange(side: Side): void }) {
  return <Options label={t('side.title')} options={SIDES} titleOf={(side) => t(`side.${side}`)} {...props} />
}
