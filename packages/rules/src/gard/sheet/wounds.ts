import type { Fighter } from '../battle/fighter'
import type { Sheet } from './sheet'

export const DEFAULT_HEALING = 1

/** G5: body points carry over to the next fight. Guard does not. */
export function carryWounds({ sheet, bodyPoints, fate }: Fighter): Sheet {
  return { ...sheet, wounds: sheet.bodyPoints - bodyPoints, dead: fate === 'dead' }
}

/** G5: they heal by the day, at the sheet's rate. */
export function heal(sheet: Sheet, days: number): Sheet {
  if (!sheet.wounds || sheet.dead) return sheet
  return { ...sheet, wounds: Math.max(0, sheet.wounds - days * (sheet.healing ?? DEFAULT_HEALING)) }
}
