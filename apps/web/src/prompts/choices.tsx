import type { OwnPrompt } from '@holmgang/protocol'
import type { ChoiceField } from '@holmgang/rules/engine'
import { type ReactNode, useId } from 'react'
import { useEntrance } from '../ui/entrance'
import { Select } from '../ui/forms/options'
import { type Draft, useDraft } from './answers'

interface ChoicesProps {
  prompt: OwnPrompt
  /** The fields that ride along and are picked in the children. */
  own?: readonly string[]
  children?(draft: Draft): ReactNode
  /** Stands in for the options while what rides along makes them idle. */
  instead?(draft: Draft): ReactNode
}

/** A choice on a phone: one large button for each option, under whatever rides along, such as a weapon. */
export function Choices({ prompt, own = [], children, instead }: ChoicesProps) {
  const draft = useDraft(prompt)
  const [field] = draft.mains
  if (!field) return null
  return (
    <>
      <div className="riders">
        {draft.riders.map(
          (rider) => !own.includes(rider.name) && <Rider key={rider.name} draft={draft} field={rider} />,
        )}
        {children?.(draft)}
      </div>
      {instead?.(draft) || (
        <OptionButtons draft={draft} field={field} isTight={draft.riders.some(({ name }) => own.includes(name))} />
      )}
    </>
  )
}

/** One large button for each option, with what it leads to. Two have a row each, unless room is tight. */
export function OptionButtons({ draft, field, isTight }: { draft: Draft; field: ChoiceField; isTight?: boolean }) {
  const { words } = draft
  const id = useId()
  const entrance = useEntrance('.blow')
  const options = words.order?.(field) ?? field.options
  const given = draft.picked(field)
  const isGrid = isTight || options.length > 2
  return (
    <div ref={entrance} className="blows" data-field={field.name} data-grid={isGrid || undefined}>
      {options.map((option, index) => (
        <button
          key={option}
          type="button"
          className="blow"
          aria-label={words.title(field, option)}
          aria-describedby={`${id}${index}`}
          aria-pressed={given === option}
          onClick={() => given !== option && draft.pick(field, option)}
        >
          <span className="name">{words.title(field, option)}</span>
          <span id={`${id}${index}`}>
            {draft.hint(field, option)}
            {draft.odds(field, option, isGrid ? 'line' : 'lines')}
          </span>
        </button>
      ))}
    </div>
  )
}

/** What goes with a choice, where there is little room. With one option there is nothing to show. */
export function Rider({ draft, field }: { draft: Draft; field: ChoiceField }) {
  if (field.options.length < 2) return null
  return (
    <Select
      hideLabel
      label={draft.words.label(field)}
      options={field.options}
      value={draft.picked(field)}
      titleOf={(option) => draft.words.title(field, option)}
      onChange={(option) => draft.pick(field, option)}
    />
  )
}
