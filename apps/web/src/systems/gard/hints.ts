import type { OwnPrompt } from '@holmgang/protocol'
import type { ChoiceField } from '@holmgang/rules/engine'
import { signed } from '@holmgang/rules/engine'
import type { BattleView, PairView, Part } from '@holmgang/rules/gard'
import {
  type Action,
  CARD_STEPS,
  type Card,
  COUNTER_PENALTY,
  HOLD_FIRE,
  leadBetween,
  type Nerve,
  NO_ABILITY,
  partsOf,
  type Reaction,
  stanceAt,
  stepFrom,
  succeeds,
  weaponTitle,
} from '@holmgang/rules/gard'
import { createElement } from 'react'
import type { ChoiceWords } from '../../contract/screens'
import { CARD_ICONS, CARD_ORDER } from '../../stage/card'
import { type Duellist, ladderOf, pairBetween } from './scene'
import { t } from './words'

export function choiceWords(scene: BattleView, prompt: OwnPrompt): ChoiceWords {
  return {
    label: ({ name }) => t(name === 'weapon' ? 'play.weapon' : 'play.precision'),
    title: (field, option) => optionTitle(scene, field, option),
    hint: (field, option, riding) =>
      optionHint(scene, prompt, field, option, riding(field.name === 'target' ? 'weapon' : 'precision')),
    icon: ({ name }, card) =>
      name === 'card' && createElement(CARD_ICONS[card as Card], { size: 16, className: 'cramped' }),
    order: optionsOf,
    repeats: prompt.fields[0]?.name === 'card',
  }
}

export function optionsOf({ name, options }: ChoiceField): readonly string[] {
  // The abilities themselves are behind a button of their own.
  if (name === 'ability') return [NO_ABILITY]
  return name === 'card' ? CARD_ORDER.filter((card) => options.includes(card)) : options
}

export function optionTitle(scene: BattleView, { name }: ChoiceField, option: string): string {
  switch (name) {
    case 'card':
      return t(`card.${option as Card}`)
    case 'weapon':
      return weaponTitle(t, option)
    case 'target':
      return scene.fighters[option]?.name ?? t('choice.holdFire')
    case 'ability': {
      const { ability, on = '' } = partsOf(option)
      return option === NO_ABILITY
        ? t('choice.wait')
        : [weaponTitle(t, ability), scene.fighters[on]?.name].filter(Boolean).join(': ')
    }
    case 'part':
      return t(`part.${option as Part}`)
    case 'precision':
      return t('choice.precision', { points: option })
    default:
      return t(`choice.${option as Action | Reaction | Nerve | 'begin'}`)
  }
}

/** Where a card leads if it has its way, and who would lead there with the weapons as they are. */
export function cardHint(scene: BattleView, card: Card, pair: PairView, self: Duellist, other: Duellist) {
  const { distance, heldLead } = pair
  const to = stepFrom(distance, CARD_STEPS[card], ladderOf(scene, pair))
  const way = t(to === distance ? 'hint.stay' : `hint.${card === 'advance' ? 'inward' : 'outward'}`, {
    rung: t(`rung.${to}`),
  })
  if (to === 'free' && distance !== 'free') return { way, gain: t('hint.refill') }
  const reach = leadBetween(stanceAt(to, self.weapon.length, self.size), stanceAt(to, other.weapon.length, other.size))
  // G16: a lead that was rolled for is kept while the distance stays.
  const lead = reach === 'roll' && to === distance && heldLead ? (heldLead === self.id ? 0 : 1) : reach
  return { way, gain: t(`hint.lead.${lead === 0 ? 'self' : lead === 1 ? 'other' : lead}`, { name: other.name }) }
}

/** What an option will roll, or else what it gives. `rider` is the weapon or the precision that goes with it. */
function optionHint(scene: BattleView, prompt: OwnPrompt, field: ChoiceField, option: string, rider?: string): string {
  const { needs = {} } = prompt
  if (field.name === 'target') return option === HOLD_FIRE ? '' : needed(needs[rider ?? ''] ?? Object.values(needs)[0])
  if (field.name === 'action')
    return option === 'pass' ? t('hint.rest') : needed((needs.attack ?? 0) - Number(rider ?? 0))
  if (field.name !== 'reaction') return ''

  const isAttacked = pairBetween(scene, prompt.fighter, field.toward)?.action === 'attack'
  if (option === 'defend') return isAttacked ? needed(needs.defend) : t('hint.rest')
  return isAttacked
    ? `${t('hint.undefended', { penalty: signed(COUNTER_PENALTY) })} · ${needed(needs.counter)}`
    : needed(needs.counter)
}

const D20 = Array.from({ length: 20 }, (_, index) => index + 1)

/** G6: what a value comes to on the die, where a 1 always succeeds and a 20 always fails. */
export function highestFace(value: number): number {
  return D20.filter((face) => succeeds(face, value)).length
}

function needed(value: number | undefined): string {
  return value === undefined ? t('hint.noDefence') : t('hint.needs', { value: highestFace(value) })
}
