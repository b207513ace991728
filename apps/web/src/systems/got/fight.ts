import type { FightView, OwnPrompt } from '@holmgang/protocol'
import type { Field } from '@holmgang/rules'
import type { PostView, Ruling, Teller, ThreadView } from '@holmgang/rules/got'
import { useNameOf } from '../../table/roster'
import { rule as anyRule, type Rule } from '../../table/rule'
import { t } from './words'

export type Fight = FightView<ThreadView>

export interface PromptProps {
  fight: Fight
  prompt: OwnPrompt
}

export const rule: Rule<Ruling> = anyRule

export function isTelling({ fields }: OwnPrompt): boolean {
  return fields[0]?.name === 'telling'
}

/** T8: whether to roll the d6. It is the only prompt that needs no form. */
export function isRisk({ fields }: OwnPrompt): boolean {
  return fields[0]?.name === 'risk'
}

export function fieldIn({ fields }: OwnPrompt, name: string): Field | undefined {
  return fields.find((field) => field.name === name)
}

export function optionsIn(prompt: OwnPrompt, name: string): readonly string[] {
  const field = fieldIn(prompt, name)
  return field && 'options' in field ? field.options : []
}

export function latestBy({ scene }: Fight, fighter: string | undefined): PostView | undefined {
  return scene.posts[scene.fighters[fighter ?? '']?.latest ?? '']
}

export function useVoice(): Teller {
  return { t, nameOf: useNameOf() }
}
