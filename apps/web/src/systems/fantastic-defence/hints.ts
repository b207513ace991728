import type { OwnPrompt } from '@holmgang/protocol'
import type { ChoiceField } from '@holmgang/rules/engine'
import { signed } from '@holmgang/rules/engine'
import type { Action, Attack, Benefit, CombatView, FighterView, Sheet } from '@holmgang/rules/fantastic-defence'
import { FANTASTIC_BONUS, RUSHED_DIPLOMACY, singleAttacks, TO_INDIFFERENT } from '@holmgang/rules/fantastic-defence'
import type { ChoiceWords } from '../../contract/screens'
import { diceWords } from '../../words/formats'
import { t } from './words'

export function choiceWords({ fighters }: CombatView, prompt: OwnPrompt): ChoiceWords {
  const self = fighters[prompt.fighter]
  const sheet = self?.known?.sheet
  return {
    label: ({ name }) => t(name === 'weapon' ? 'weapon' : 'target'),
    title({ name }: ChoiceField, option) {
      if (name === 'action') return t(`action.${option as Action}`)
      if (name === 'benefit') return t(`benefit.${option as Benefit}.title`)
      return name === 'target' ? t('against', { name: fighters[option]?.name ?? '' }) : option
    },
    // With one attack, a full attack would only be the same without the move.
    order: ({ options }) => options.filter((option) => option !== 'full-attack' || sheet?.attacks.length !== 1),
    hint({ name, toward = '' }, option, riding) {
      if (!self || !sheet) return ''
      if (name === 'action') return actionHint(self, sheet, option as Action, riding('weapon'))
      return name === 'benefit' ? benefitHint(self, sheet, option as Benefit, fighters[toward]) : ''
    },
  }
}

function bonusText({ adds }: FighterView, { bonus }: Attack): string {
  return signed(bonus + (adds?.attack ?? 0))
}

function attackHint(self: FighterView, { attacks }: Sheet, weapon: string | undefined): string {
  const attack = singleAttacks(attacks).find(({ name }) => name === (weapon ?? name))
  return attack ? `${bonusText(self, attack)} · ${diceWords(attack.damage)}` : ''
}

function actionHint(self: FighterView, sheet: Sheet, action: Action, weapon: string | undefined): string {
  const { ailments } = self
  // F4, F7: with one move or one standard action, there is no move to go with the attack.
  const hasOneAction = ailments.includes('staggered') || ailments.includes('disabled')
  if (action === 'other') return t(hasOneAction ? 'hint.oneAction' : 'hint.other')
  if (hasOneAction) return attackHint(self, sheet, weapon)
  if (action === 'attack') return t('hint.attack', { attack: attackHint(self, sheet, weapon) })
  return t('hint.full', { bonuses: sheet.attacks.map((attack) => bonusText(self, attack)).join(' / ') })
}

function benefitHint(self: FighterView, sheet: Sheet, benefit: Benefit, foe: FighterView | undefined): string {
  const count = (self.initiative ?? 0) - 1
  // F7: the option warns when a win would move the attacker up.
  if (benefit === 'initiative' && count > (foe?.initiative ?? count)) return t('hint.movesUp', { count })
  const bonuses: Partial<Record<Benefit, number>> = {
    initiative: sheet.initiative,
    intimidate: sheet.intimidate ?? 0,
    diplomacy: (sheet.diplomacy ?? 0) + RUSHED_DIPLOMACY,
  }
  const bonus = signed((bonuses[benefit] ?? 0) + FANTASTIC_BONUS + (self.adds?.check ?? 0))
  return t(`benefit.${benefit}.hint`, {
    bonus,
    count,
    needs: TO_INDIFFERENT,
    attack: attackHint(self, sheet, undefined),
  })
}
