import type { OwnPrompt } from '@holmgang/protocol'
import type { Action, CombatView, FighterView } from '@holmgang/rules/hackmaster'
import type { ChoiceWords } from '../../contract/screens'
import { speedOf } from './scene'
import { t } from './words'

export function choiceWords(scene: CombatView, prompt: OwnPrompt): ChoiceWords {
  const self = scene.fighters[prompt.fighter]
  return {
    label: ({ name }) => t(name === 'weapon' ? 'weapon' : 'target'),
    title({ name }, option) {
      if (name === 'action') return t(`action.${option as Action}`)
      if (name === 'target') return t('hint.target', { name: scene.fighters[option]?.name ?? '' })
      return t('hint.weapon', { name: option, speed: (self && speedOf(self, option)) ?? '?' })
    },
    hint(_, option, riding) {
      if (!self || option === 'break-off' || option === 'stay-out') return t('hint.out')
      const second = blowWith(scene, self, riding('weapon') ?? self.weapon, riding('target') ?? self.target)
      return second ? t('hint.blow', { second }) : t('hint.opening')
    },
  }
}

/** H3: when the blow would come. There is no telling of one that goes by reach (H2). */
function blowWith(scene: CombatView, self: FighterView, weapon: string, target: string | undefined) {
  const { nextBlow, countFrom, busy } = self
  if (nextBlow && weapon === self.weapon && (countFrom || target === self.target)) return nextBlow
  const [soonest, counted] = [scene.second + 1, countFrom ? countFrom + (speedOf(self, weapon) ?? 0) : 0]
  const free = Math.max(soonest, busy?.until ?? 0)
  if (counted > free) return counted
  // Reach decides between two who become free together, and a rolled start may come later still.
  const isTied = scene.fighters[target ?? '']?.busy?.until === free
  const mayBeLate = !countFrom && scene.settings.initiative === 'on'
  return free > soonest && !isTied && !mayBeLate ? free : undefined
}

export function notesOf({ status, brokenOff, busy }: FighterView): string[] {
  if (status !== 'standing') return []
  const doing = busy && t('note.busy', { label: busy.label ?? t('note.occupied'), second: busy.until })
  return [...(brokenOff ? [t('note.brokenOff')] : []), ...(doing ? [doing] : [])]
}
