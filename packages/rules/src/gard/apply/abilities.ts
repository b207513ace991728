import type { Battle, Hit, Use } from '../battle/battle'
import type { AbilityEvent } from '../battle/events'
import { MOST_MODIFIERS } from '../round/modifiers'
import { changeFighter, changeSubFight, changeSubFights, spendRound } from './change'

export function applyAbility(battle: Battle, event: AbilityEvent): Battle {
  const { use } = event
  switch (event.type) {
    case 'invoked': {
      const { subFight, round, aside } = event
      // G43: a third man's use takes the round's number, as a shot does. One in a pair gives up the round's attack.
      const timed = changeFighter(battle, use.by, ({ post }) =>
        aside ? { clock: round, post: { ...post, subFight } } : { busy: true },
      )
      return changeSubFight(timed, subFight, ({ uses = [] }) => ({ uses: [...uses, use] }))
    }
    case 'lapsed':
      return settled(battle, use)
    case 'used': {
      const counted = changeFighter(battle, use.by, ({ used = [] }) => ({ used: [...used, use.ability] }))
      const spent = battle.fighters[use.by]?.busy ? counted : spendRound(counted, use.by)
      return settled(spent, use, use.works && use, event.hits)
    }
    case 'healed':
      return event.gains.reduce(
        (before, { fighter, points }) =>
          changeFighter(before, fighter, (one) => ({ [event.track]: one[event.track] + points })),
        settled(battle, use),
      )
    case 'affected':
      // G44: the same ability again renews its modifier, and does not add to it.
      return use.on.reduce(
        (before, id) =>
          changeFighter(before, id, ({ modifiers = [] }) => ({
            modifiers: [
              ...modifiers.filter(({ name, label }) => name !== 'ability' || label !== use.ability),
              event.modifier,
            ].slice(-MOST_MODIFIERS),
          })),
        battle,
      )
  }
}

/** The use stops waiting, unless there is more of it to come. */
function settled(battle: Battle, { by }: Use, more?: Use, landed: readonly Hit[] = []): Battle {
  return changeSubFights(
    battle,
    ({ uses }) => !!uses?.some((use) => use.by === by),
    ({ uses = [], hits }) => ({
      uses: uses.flatMap((use) => (use.by === by ? (more ?? []) : use)),
      hits: hits.concat(landed),
    }),
  )
}
