import { asking, atOnce, type Decision } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { fighterIn, isStanding } from '../../melee/melee'
import { askTotal, sumOf, type Terms, type Total, withoutZeros } from '../../melee/total'
import type { Blow, Combat, CombatEvent, EventOf, Fighter } from '../fight/schemas'
import { RANGES, type Settings } from '../options'
import { attackTerms, defenceTerms, missMargin, soakTerms, weaponOf } from '../sheet/gear'
import type { Sheet, Weapon } from '../sheet/sheet'
import { hitPointsLeft } from '../sheet/wounds'

type Next = Decision<CombatEvent>

/** H4, H5 */
export const D20P = 'd20p'

/** H2: a blow lands although a wound of the same second has felled its striker. One whom the GM takes out strikes none. */
export function canLand(combat: Combat, { status, sheet }: Fighter, on: FighterId | undefined): boolean {
  return isStanding(combat, on) && (status === 'standing' || (status === 'out' && hitPointsLeft(sheet) === 0))
}

/** H1: the attack roll is what moves the clock, so it waits for a beat unless someone types it in. */
export function strike(fighter: Fighter, second: number, together: readonly FighterId[]): Next {
  const [by, on, weapon] = [fighter.id, fighter.target as FighterId, weaponOf(fighter)]
  const ask = askTotal(by, { name: 'attack', toward: on, dice: D20P }, attackTerms(fighter))
  const decision = asking(`attack ${second} ${by}`, [ask], ([attack]): CombatEvent[] => [
    { type: 'attacked', by, on, second, with: weapon, attack, nextBlow: second + weapon.speed, together },
  ])
  return { ...decision, opens: true }
}

/** The next roll of a blow. */
export function resolveBlow(combat: Combat, blow: Blow): Next {
  const { by, on } = blow
  const [attacker, defender] = [fighterIn(combat, by), fighterIn(combat, on)]
  if (!canLand(combat, attacker, on)) return atOnce({ type: 'dropped' })
  const key = `blow ${combat.second} ${by}`

  if (blow.next === 'defence') {
    const { attack } = blow
    const terms = defenceTerms(defender)
    const ask = askTotal(on, { name: 'defence', toward: by, dice: D20P }, terms, attack.total - sumOf(terms))
    return asking(key, [ask], ([defence]) => [defended(combat, defender, attack, defence)])
  }

  const { hit } = blow
  const dice = damageDice(combat.settings, blow.with, hit)
  const ask = askTotal(by, { name: 'damage', toward: on, dice }, { strength: attacker.sheet.damageBonus })
  return asking(key, [ask], ([roll]) => {
    const soaked = withoutZeros(soakTerms(defender.sheet, hit))
    const points = woundOf(roll.total, soaked)
    return [{ type: 'damaged', by, on, hit, roll, soaked, points }]
  })
}

/** H9 */
export function damageDice({ shieldDamage }: Settings, weapon: Weapon, hit: 'body' | 'shield'): string {
  return (hit === 'shield' && shieldDamage === 'book' && weapon.shieldDamage) || weapon.damage
}

export function woundOf(total: number, soaked: Terms): number {
  return Math.min(RANGES.wound[1], Math.max(0, total - sumOf(soaked)))
}

/** H7: a tie defends. H8: a shield takes what the defence holds off, unless it is far enough ahead. */
export function landingOf({ miss }: Settings, { shield }: Sheet, ahead: number): EventOf<'defended'>['result'] {
  if (ahead < 0) return 'body'
  return shield && ahead < (missMargin(miss, shield) ?? Number.POSITIVE_INFINITY) ? 'shield' : 'miss'
}

function defended({ settings }: Combat, { id, sheet }: Fighter, attack: Total, defence: Total): EventOf<'defended'> {
  const margin = sheet.shield && missMargin(settings.miss, sheet.shield)
  const result = landingOf(settings, sheet, defence.total - attack.total)
  return { type: 'defended', by: attack.fighter, on: id, attack, defence, result, shielded: !!sheet.shield, margin }
}
