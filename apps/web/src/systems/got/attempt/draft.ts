import type { Attempt, Skill } from '@holmgang/rules/got'
import { bonusOf, forecastOf, type Reckoning, skillOf, strengthOf, termsOf, ticked } from '@holmgang/rules/got'
import { foeOf } from '../../../melee/front'
import { answer } from '../../../prompts/answers'
import { useShowsOdds } from '../../../table/odds'
import { latestBy, optionsIn, type PromptProps } from '../fight'
import { useStoredDraft } from '../stored-draft'

export type AttemptDraft = ReturnType<typeof useAttempt>

/** An attempt in the making, with what it would come to. Opponents and range are as in the fighter's last post. */
export function useAttempt({ fight, prompt }: PromptProps) {
  const { fighters } = fight.scene
  const self = fighters[prompt.fighter]
  const foes = optionsIn(prompt, 'opponents')
  const standing = (ids: readonly string[]) => ids.filter((id) => foes.includes(id))
  const last = latestBy(fight, prompt.fighter)?.roll
  const again = standing(last?.opponents ?? [])

  const [draft, change] = useStoredDraft<Omit<Attempt, 'skill'> & { skill?: Skill }>(
    `attempt:${prompt.fighter}`,
    `${fight.number}.${last?.number}`,
    {
      opponents: again.length > 0 ? again : [(self && foeOf(fight, self)?.id) ?? ''],
      circumstances: last?.circumstances.filter((one) => one === 'afar') ?? [],
      extras: [],
    },
  )
  const attempt: Attempt = {
    opponents: foes.length === 1 ? foes : standing(draft.opponents),
    circumstances: ticked(draft.circumstances),
    skill: draft.skill ?? (self?.known ? skillOf(self.known) : 'ordinary'),
    extras: draft.extras,
  }

  const { opponents, circumstances, skill, extras } = attempt
  const forecast = forecastOf(fight.scene, prompt.fighter, attempt)
  const reckoning: Reckoning = forecast?.reckoning ?? {
    ...attempt,
    own: self?.known && { ...strengthOf(self.known, skill), extras },
  }
  return {
    attempt,
    change,
    foes,
    isReady: opponents.length > 0,
    /** Against anyone veiled, it lacks their terms. */
    bonus: bonusOf(reckoning),
    isVeiled: !!forecast?.supposed,
    /** Nothing, until someone is chosen, or at a table that shows no odds. */
    chances: useShowsOdds() ? forecast?.chances : undefined,
    terms: termsOf(reckoning),
    roll() {
      // The lines of `reasons` go with the modifiers in order, and an empty first line would be trimmed away.
      const sorted = extras.toSorted((one, other) => Number(!one.label?.trim()) - Number(!other.label?.trim()))
      const reasons = sorted.map(({ label = '' }) => label).join('\n')
      answer(prompt, { opponents, circumstances, skill, modifiers: sorted.map(({ value }) => value), reasons })
    },
  }
}
