import type { OwnPrompt } from '@holmgang/protocol'
import { type ChoiceField, fieldKey, isRoll } from '@holmgang/rules/engine/prompt'
import type { Card } from '@holmgang/rules/gard/choices'
import type { BattleView } from '@holmgang/rules/gard/view'
import { Repeat } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { answer, type Draft, useDraft } from '../../../table/answers'
import RealDice from '../../../table/real-dice'
import { Button } from '../../../ui/button'
import { useKeys } from '../../../ui/keys'
import { optionHint, optionsOf, optionTitle } from '../hints'
import { Rider } from '../rider'
import { CARD_ICONS } from '../stage/card'
import { t } from '../words'

interface RowProps {
  scene: BattleView
  prompt: OwnPrompt
  /** The keys answer one prompt at a time. */
  hasKeys: boolean
}

/** A choice or a roll that the GM makes for a fighter, in place. */
export function PromptRow(props: RowProps) {
  const { scene, prompt, hasKeys } = props
  const { name = '', side } = scene.fighters[prompt.fighter] ?? {}
  const row = useRef<HTMLFieldSetElement>(null)
  useEffect(() => {
    // Only where the board scrolls by itself. On a phone it would drag the whole page about.
    if (hasKeys && matchMedia('(min-width: 1000px)').matches) row.current?.scrollIntoView({ block: 'nearest' })
  }, [hasKeys])

  return (
    <fieldset
      ref={row}
      className="prompt-row"
      data-side={side}
      data-has-keys={hasKeys || undefined}
      aria-label={t('gm.choiceOf', { name })}
    >
      <span className="name">{name}</span>
      {prompt.barred && prompt.barred !== 'paused' ? (
        <small className="muted">{t(`gm.${prompt.barred}`)}</small>
      ) : isRoll(prompt) ? (
        prompt.sealed ? (
          <small className="muted">{t('gm.rolled')}</small>
        ) : (
          <RealDice prompt={prompt} />
        )
      ) : (
        <Choice {...props} />
      )}
    </fieldset>
  )
}

function Choice(props: RowProps) {
  const { scene, prompt, hasKeys } = props
  const draft = useDraft(prompt)
  const { again } = prompt
  const open = draft.mains.find((field) => !draft.picked(field))
  const weapon = draft.riders.find(({ name, toward }) => name === 'weapon' && toward === open?.toward)
  const nextWeapon = weapon?.options[(weapon.options.indexOf(draft.picked(weapon) ?? '') + 1) % weapon.options.length]
  useKeys(hasKeys && weapon ? { w: () => draft.pick(weapon, nextWeapon) } : {})

  return draft.mains.map((field) => (
    <div key={fieldKey(field)} className="prompt-options">
      {draft.mains.length > 1 && <small className="muted">{scene.fighters[field.toward ?? '']?.name}</small>}
      {draft.riders
        .filter(({ toward }) => toward === field.toward)
        .map((rider) => (
          <Rider key={rider.name} scene={scene} draft={draft} field={rider} />
        ))}
      {again && field === draft.mains[0] && field.name === 'card' && (
        <KeyButton
          title={t('gm.again')}
          icon={<Repeat size={15} />}
          iconOnly
          shortcut={hasKeys ? 'S' : undefined}
          onPress={() => answer(prompt, again)}
        />
      )}
      <span className="prompt-buttons">
        <OptionButtons {...props} draft={draft} field={field} hasKeys={hasKeys && field === open} />
      </span>
    </div>
  ))
}

function OptionButtons({ scene, prompt, draft, field, hasKeys }: RowProps & { draft: Draft; field: ChoiceField }) {
  return optionsOf(field).map((option, index) => {
    const Icon = field.name === 'card' && CARD_ICONS[option as Card]
    const isPicked = draft.picked(field) === option
    return (
      <KeyButton
        key={option}
        title={optionTitle(scene, field, option)}
        hint={optionHint(scene, prompt, field, option)}
        icon={Icon && <Icon size={16} className="cramped" />}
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
  /** It stands in for the title where there is no room. */
  icon?: ReactNode
  iconOnly?: boolean
  shortcut: string | undefined
  pressed?: boolean
  disabled?: boolean
  onPress(): void
}

function KeyButton({ title, hint, icon, iconOnly, shortcut, pressed, disabled, onPress }: KeyButtonProps) {
  useKeys(shortcut && !disabled ? { [shortcut.toLowerCase()]: onPress } : {})
  return (
    <Button
      aria-label={title}
      title={hint || title}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={onPress}
    >
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
      {icon}
      {!iconOnly && <span className={icon ? 'spacious' : undefined}>{title}</span>}
    </Button>
  )
}
