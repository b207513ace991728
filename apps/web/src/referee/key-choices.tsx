import type { OwnPrompt } from '@holmgang/protocol'
import { type ChoiceField, fieldKey } from '@holmgang/rules/engine'
import { Repeat } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { answer, type Draft, useDraft } from '../prompts/answers'
import { Rider } from '../prompts/choices'
import { useRoster } from '../table/roster'
import { Button } from '../ui/button'
import { useKeys } from '../ui/keys'
import { t } from '../words'

/** The key that steps through the options of a field that rides along. */
const RIDER_KEYS: Readonly<Record<string, string>> = { weapon: 'w', target: 't' }

interface KeyChoicesProps {
  prompt: OwnPrompt
  hasKeys: boolean
  /** The fields that ride along and are picked in the children, which are shown before the row. */
  own?: readonly string[]
  children?(draft: Draft): ReactNode
}

/** A prompt's choices as a row of buttons, which the digits press. */
export function KeyChoices({ prompt, hasKeys, own = [], children }: KeyChoicesProps) {
  const draft = useDraft(prompt)
  const roster = useRoster()
  const { again } = prompt
  const open = draft.mains.find((field) => !draft.picked(field))
  const ridersOf = (field: ChoiceField | undefined) =>
    draft.riders.filter(({ name, toward }) => toward === field?.toward && !own.includes(name))
  const stepping = ridersOf(open).flatMap((rider) => {
    const { name, options } = rider
    const next = options[(options.indexOf(draft.picked(rider) ?? '') + 1) % options.length]
    return name in RIDER_KEYS ? [[RIDER_KEYS[name], () => draft.pick(rider, next)]] : []
  })
  useKeys(hasKeys ? Object.fromEntries(stepping) : {})

  const rows = draft.mains.map((field) => (
    <div key={fieldKey(field)} className="prompt-options">
      {draft.mains.length > 1 && <small className="muted">{roster[field.toward ?? '']?.name}</small>}
      {ridersOf(field).map((rider) => (
        <Rider key={rider.name} draft={draft} field={rider} />
      ))}
      {again && field === draft.mains[0] && draft.words.repeats && (
        <KeyButton
          title={t('gm.again')}
          icon={<Repeat size={15} />}
          iconOnly
          shortcut={hasKeys ? 'S' : undefined}
          onPress={() => answer(prompt, again)}
        />
      )}
      <span className="prompt-buttons">
        <OptionButtons draft={draft} field={field} hasKeys={hasKeys && field === open} />
      </span>
    </div>
  ))
  return (
    <>
      {children?.(draft)}
      {rows}
    </>
  )
}

function OptionButtons({ draft, field, hasKeys }: { draft: Draft; field: ChoiceField; hasKeys: boolean }) {
  const { words } = draft
  return (words.order?.(field) ?? field.options).map((option, index) => {
    const isPicked = draft.picked(field) === option
    return (
      <KeyButton
        key={option}
        title={words.title(field, option)}
        hint={draft.hint(field, option)}
        odds={draft.odds(field, option, 'key')}
        icon={words.icon?.(field, option)}
        shortcut={hasKeys && index < 9 ? String(index + 1) : undefined}
        pressed={isPicked}
        disabled={draft.isSpent(field, option)}
        onPress={() => draft.pick(field, isPicked && draft.mains.length > 1 ? undefined : option)}
      />
    )
  })
}

interface KeyButtonProps {
  title: string
  hint?: string
  odds?: ReactNode
  /** It stands in for the title where there is no room. */
  icon?: ReactNode
  iconOnly?: boolean
  shortcut: string | undefined
  pressed?: boolean
  disabled?: boolean
  onPress(): void
}

export function KeyButton({ title, hint, odds, icon, iconOnly, shortcut, pressed, disabled, onPress }: KeyButtonProps) {
  useKeys(shortcut && !disabled ? { [shortcut.toLowerCase()]: onPress } : {})
  const id = useId()
  return (
    <Button
      aria-label={title}
      title={hint || title}
      aria-describedby={odds ? id : undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onPress}
    >
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
      {icon}
      {!iconOnly && <span className={icon ? 'spacious' : undefined}>{title}</span>}
      {odds && (
        <span id={id} className="key-odds">
          <span className="unseen">{hint}</span> {odds}
        </span>
      )}
    </Button>
  )
}
