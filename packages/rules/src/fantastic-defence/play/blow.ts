import { asking, atOnce, type Decision } from '../../engine/prompts/decision'
import { fighterIn, isStanding } from '../../melee/melee'
import { askTotal, modifierOn, natural, sumOf, type Terms, type Total } from '../../melee/total'
import type { Blow, Combat, EventOf, Fighter, Happening } from '../fight/schemas'
import { criticalDice, FIXED_DEFENCE, SHAKEN_PENALTY } from '../sheet/numbers'
import type { Attack } from '../sheet/sheet'

/** F1 */
export function isFlatFooted({ turns }: Fighter): boolean {
  return turns === 0
}

/** F7: the shaken are at −2 on attacks and checks, but not on defence. */
export function checkTerms(fighter: Fighter, scope: 'all' | 'attack' = 'all'): Terms {
  return { shaken: fighter.conditions.shaken ? SHAKEN_PENALTY : 0, gm: modifierOn(fighter, scope) }
}

export function attackTerms(fighter: Fighter, { bonus }: Attack): Terms {
  return { attack: bonus, ...checkTerms(fighter, 'attack') }
}

/** F5: the d20 stands in for the fixed 10. A Dexterity bonus can be lost, but a penalty stays. */
export function defenceTerms(fighter: Fighter): Terms {
  const { armourClass, dexterityBonus } = fighter.sheet
  const lost = isFlatFooted(fighter) ? 'flatFooted' : fighter.conditions.exposed && 'exposed'
  return {
    armourClass: armourClass - FIXED_DEFENCE,
    ...(lost && dexterityBonus > 0 && { [lost]: -dexterityBonus }),
    gm: modifierOn(fighter, 'defence'),
  }
}

export const D20 = '1d20'

/** F5: the attacker wins ties. */
const faceToBeat = (attack: Total, terms: Terms) => attack.total + 1 - sumOf(terms)

/** The lowest face that the defender is told to hope for, if any will do. */
const NEEDS = {
  /** F3, F6: an attacker's natural 20 is stopped only by a natural 20 that counts. */
  defence(combat: Combat, defender: Fighter, terms: Terms, attack: Total): number | undefined {
    if (natural(attack) !== 20) return faceToBeat(attack, terms)
    return twentiesCount(combat, defender) ? Math.max(20, faceToBeat(attack, terms)) : undefined
  },
  confirm({ settings }: Combat, _: Fighter, terms: Terms, attack: Total): number {
    return settings.confirm === 'twenty' ? Math.min(20, faceToBeat(attack, terms)) : faceToBeat(attack, terms)
  },
}

/** The next roll of a blow. */
export function resolveBlow(combat: Combat, blow: Blow): Decision<Happening> {
  const { by, on } = blow
  if (!isStanding(combat, by) || !isStanding(combat, on)) return atOnce({ type: 'dropped', what: 'blow' })
  const [attacker, defender] = [fighterIn(combat, by), fighterIn(combat, on)]
  const key = `blow ${combat.moves}`
  const attackRoll = (name: string, terms: Terms) => askTotal(by, { name, toward: on, dice: D20 }, terms)
  const defenceRoll = (name: 'defence' | 'confirm', terms: Terms, attack: Total) =>
    askTotal(on, { name, toward: by, dice: D20, byHand: true }, terms, NEEDS[name](combat, defender, terms, attack))

  switch (blow.next) {
    case 'attack':
      return asking(key, [attackRoll('attack', attackTerms(attacker, blow.with))], ([attack]) => [
        { type: 'attacked', by, on, weapon: blow.with.name, attack, fumbled: isFumble(attack) },
      ])
    case 'defence':
      return asking(key, [defenceRoll('defence', defenceTerms(defender), blow.attack)], ([defence]) => {
        const { attack } = blow
        const isTwenty = isFantastic(combat, defender, defence)
        const result = isTwenty ? 'twenty' : resultOf(attack, defence, blow.with.threat)
        return [{ type: 'defended', by, on, attack, defence, result }]
      })
    case 'confirm':
      return asking(key, [defenceRoll('confirm', blow.defence.terms, blow.attack)], ([second]) => [
        { type: 'confirmed', by, on, attack: blow.attack, second, result: confirm(combat, blow, second) },
      ])
    case 'critical':
      return asking(key, [attackRoll('critical', blow.attack.terms)], ([second]) => [
        { type: 'threatened', by, on, second, defence: blow.defence, critical: hits(second, blow.defence) },
      ])
    case 'damage': {
      const { kind } = blow
      const dice = damageDice(kind, blow.with)
      return asking(key, [askTotal(by, { name: 'damage', toward: on, dice }, {})], ([roll]) => {
        return [{ type: 'damaged', by, on, roll, kind, points: pointsOf(kind, roll.total) }]
      })
    }
  }
}

export type DamageKind = EventOf<'damaged'>['kind']

export function damageDice(kind: DamageKind, attack: Attack): string {
  return kind === 'critical' ? criticalDice(attack) : attack.damage
}

/** F3, F6: a hit does at least 1, and half is rounded down. */
export function pointsOf(kind: DamageKind, total: number): number {
  return Math.max(1, kind === 'half' ? Math.floor(total / 2) : total)
}

/** As much of a roll as a blow goes by. */
export type Thrown = Pick<Total, 'faces' | 'total'>

/** F3: nothing is rolled against it. */
export function isFumble(attack: Thrown): boolean {
  return natural(attack) === 1
}

/** F3: a natural 1 misses, and a natural 20 hits. */
export function hits(attack: Thrown, defence: Thrown): boolean {
  return natural(attack) === 20 || (!isFumble(attack) && attack.total >= defence.total)
}

export function resultOf(attack: Thrown, defence: Thrown, threat: number): EventOf<'defended'>['result'] {
  if (!hits(attack, defence)) return 'miss'
  return natural(attack) >= threat ? 'threat' : 'hit'
}

/** F6: whose natural 20s count. For anyone else it is only a number. */
function twentiesCount({ settings }: Combat, { sheet }: Fighter): boolean {
  return settings.fantastic === 'everyone' || (sheet.hero ?? sheet.side === 'heroes')
}

export function isFantastic(combat: Combat, defender: Fighter, defence: Thrown): boolean {
  return natural(defence) === 20 && twentiesCount(combat, defender)
}

/** F6: it goes by the totals, even against the attacker's natural 20. */
export function confirm(
  { settings }: Combat,
  { attack, defence }: Record<'attack' | 'defence', Thrown>,
  second: Thrown,
): EventOf<'confirmed'>['result'] {
  if (second.total > attack.total || (settings.confirm === 'twenty' && natural(second) === 20)) return 'fantastic'
  return defence.total > attack.total ? 'none' : 'half'
}
