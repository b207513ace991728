import { type Battle, type Between, fighterIn } from './battle'
import { groundOf } from './ground'

/** Whether any of G37–G41 holds for a pair. */
export function isOnTerms(battle: Battle, between: Between): boolean {
  const { ending, ring, reads, match } = battle.settings
  if (ending === 'firstBlood' || ring === 'on' || reads === 'on' || match === 'on') return true
  return !!(groundOf(battle, fighterIn(battle, between[0])) ?? groundOf(battle, fighterIn(battle, between[1])))
}
