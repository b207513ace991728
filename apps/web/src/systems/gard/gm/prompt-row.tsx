import type { OwnPrompt } from '@holmgang/protocol'
import { type ChoiceField, fieldKey } from '@holmgang/rules/engine/prompt'
import { weaponTitle } from '@holmgang/rules/gard/telling/voice'
import type { BattleView } from '@holmgang/rules/gard/view'
import { answer } from '../../../table/answers'
import { useKeys } from '../../../ui/keys'
import { CARD_ORDER, choiceNamed, useHand } from '../hand'
import { BLOWS, blowHint } from '../hints'
import { OrdersButton } from '../orders'
import { duellistsOf, pairBetween } from '../scene'
import { t } from '../words'

interface RowProps {
  scene: BattleView
  prompt: OwnPrompt
  /** The number keys answer one prompt at a time. */
  hasKeys: boolean
}

/** A choice for a fighter whom the GM plays, made in place. */
export function PromptRow(props: RowProps) {
  const { scene, prompt, hasKeys } = props
  const fighter = scene.fighters[prompt.fighter]
  const card = choiceNamed(prompt, 'card')
  const blow = choiceNamed(prompt, 'action') ?? choiceNamed(prompt, 'reaction')
  return (
    <fieldset
      className="prompt-row"
      data-side={fighter?.side}
      data-has-keys={hasKeys || undefined}
      aria-label={t('gm.choiceOf', { name: fighter?.name ?? '' })}
    >
      <span className="name">{fighter?.name}</span>
      <OrdersButton fighter={prompt.fighter} />
      {prompt.barred && <small className="muted">{t(`gm.${prompt.barred}`)}</small>}
      <span className="row">
        {card && <CardButtons {...props} field={card} />}
        {blow && <BlowButtons {...props} field={blow} />}
      </span>
    </fieldset>
  )
}

function CardButtons({ prompt, field, hasKeys }: RowProps & { field: ChoiceField }) {
  const { weapon, weapons, played, play, draw } = useHand(prompt, field)
  const nextWeapon = weapons[(weapons.indexOf(weapon ?? '') + 1) % weapons.length]
  const shared = { hasKeys, disabled: !!prompt.barred }
  return (
    <>
      {weapon && nextWeapon && (
        <KeyButton
          {...shared}
          shortcut="W"
          title={weaponTitle(t, weapon)}
          hint={t('gm.changeWeapon')}
          onPress={() => draw(nextWeapon)}
        />
      )}
      {CARD_ORDER.filter((card) => field.options.includes(card)).map((card) => (
        <KeyButton
          key={card}
          {...shared}
          shortcut={String(CARD_ORDER.indexOf(card) + 1)}
          title={t(`card.${card}`)}
          pressed={played === card}
          onPress={() => play(card)}
        />
      ))}
    </>
  )
}

function BlowButtons({ scene, prompt, field, hasKeys }: RowProps & { field: ChoiceField }) {
  const pair = pairBetween(scene, prompt.fighter, field.toward)
  return BLOWS.filter((blow) => field.options.includes(blow)).map((blow, index) => (
    <KeyButton
      key={blow}
      hasKeys={hasKeys}
      shortcut={String(index + 1)}
      title={t(`choice.${blow}`)}
      hint={pair && blowHint(blow, pair, duellistsOf(scene, pair, prompt.fighter)[0])}
      onPress={() => answer(prompt, { [fieldKey(field)]: blow })}
    />
  ))
}

interface KeyButtonProps {
  title: string
  hint?: string | undefined
  shortcut: string
  hasKeys: boolean
  pressed?: boolean
  disabled?: boolean
  onPress(): void
}

function KeyButton({ title, hint, shortcut, hasKeys, pressed, disabled, onPress }: KeyButtonProps) {
  useKeys(hasKeys ? { [shortcut.toLowerCase()]: onPress } : {})
  return (
    <button
      type="button"
      className="button"
      title={hint}
      aria-pressed={pressed}
      aria-keyshortcuts={hasKeys ? shortcut : undefined}
      disabled={disabled}
      onClick={onPress}
    >
      <kbd aria-hidden>{shortcut}</kbd>
      {title}
    </button>
  )
}
