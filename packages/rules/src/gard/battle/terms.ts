import { groundOf } from '../round/ground'
import { type Battle, type Between, fighterIn } from './battle'

/** Whether any of G37–G41 holds for a pair. */
export function isOnTerms(battle: Battle, between: Between): boolean {
  const { ending, ring, reads, match } = battle.settings
  if (ending === 'firstBlood' || ring === 'on' || reads === 'on' || match === 'on') return true
  return !!(groundOf(battle, fighterIn(battle, between[0])) ?? groundOf(battle, fighterIn(battle, between[1])))
}
