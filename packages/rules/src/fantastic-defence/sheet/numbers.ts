import type { Tracks } from '../../melee/melee'
import type { Sheet } from './sheet'

interface Health {
  readonly hitPoints: number
  readonly wounds?: number | undefined
}

interface Strike {
  readonly name: string
  readonly bonus: number
  readonly alone?: number | undefined
}

/** F5: the part of armour class that the defender's d20 stands in for. */
export const FIXED_DEFENCE = 10
/** F7 */
export const FANTASTIC_BONUS = 5
export const RUSHED_DIPLOMACY = -10
export const TO_INDIFFERENT = 25
export const SHAKEN_PENALTY = -2
/** F4 */
const DEAD_AT = -10
export const STABILISES_ON = 10
export const USUAL_LEVEL = 1

export function hitPointsLeft({ hitPoints, wounds = 0 }: Health): number {
  return hitPoints - wounds
}

/** The parent game's modifier for an ability score. */
export function abilityBonus(score: number): number {
  return Math.floor((score - 10) / 2)
}

/** F3: a critical rolls the damage several times, bonus and all. */
export function criticalDice({ damage, multiplier }: { readonly damage: string; readonly multiplier: number }): string {
  return Array(multiplier)
    .fill(damage)
    .join('+')
    .replace(/\+([+−–-])/g, '$1')
}

/** The attacks that can be made alone: the first of each name, with the bonus that it then has. */
export function singleAttacks<Attack extends Strike>(attacks: readonly Attack[]): Attack[] {
  return attacks
    .filter((attack) => attacks.find(({ name }) => name === attack.name) === attack)
    .map((attack) => ({ ...attack, bonus: attack.alone ?? attack.bonus }))
}

/** F4: 0 is disabled, −1 to −9 is dying, and −10 is dead. */
export function tracksOf(sheet: Sheet): Tracks {
  return { hitPoints: { now: hitPointsLeft(sheet), full: sheet.hitPoints, least: DEAD_AT, outAt: -1, deadAt: DEAD_AT } }
}

export function withHitPoints(sheet: Sheet, left: number): Sheet {
  return { ...sheet, wounds: sheet.hitPoints - Math.max(DEAD_AT, left) }
}

/** As in the parent game, a night's rest heals a point for each level. */
export function heal(sheet: Sheet, days: number): Sheet {
  const { wounds, level = USUAL_LEVEL } = sheet
  return wounds ? { ...sheet, wounds: Math.max(0, wounds - days * Math.max(1, level)) } : sheet
}
