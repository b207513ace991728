import type { Tracks } from '../../melee/melee'
import { MOST_WOUNDS, RANGES } from '../options'
import type { Sheet, Wound } from './sheet'

/** H11: n days to become n − 1, and so on down. */
export function daysToHeal({ points, rested = 0 }: Wound): number {
  return (points * (points + 1)) / 2 - rested
}

/** H11: wounds heal side by side, so the slowest decides. */
export function healsInDays({ wounds = [] }: Sheet): number {
  return Math.max(0, ...wounds.map(daysToHeal))
}

function pointsOf({ wounds = [] }: Sheet): number {
  return wounds.reduce((sum, { points }) => sum + points, 0)
}

export function hitPointsLeft(sheet: Sheet): number {
  return Math.max(0, sheet.hitPoints - pointsOf(sheet))
}

/** H12 */
export function tracksOf(sheet: Sheet): Tracks {
  return { hitPoints: { now: hitPointsLeft(sheet), full: sheet.hitPoints, least: 0, outAt: 0 } }
}

function withWounds({ wounds: _, ...sheet }: Sheet, wounds: readonly Wound[]): Sheet {
  return wounds.length > 0 ? { ...sheet, wounds } : sheet
}

/** On a sheet that has room for no more, the latest wound is deepened, so that no point is lost. */
export function wounded(sheet: Sheet, points: number): Sheet {
  if (points === 0) return sheet
  const { wounds = [] } = sheet
  const deepened = Math.min(RANGES.wound[1], points + (wounds[MOST_WOUNDS - 1]?.points ?? 0))
  return withWounds(sheet, [...wounds.slice(0, MOST_WOUNDS - 1), { points: deepened }])
}

/** What the GM takes is a new wound. What the GM gives back comes off the latest wounds. */
export function withHitPoints(sheet: Sheet, left: number): Sheet {
  let room = sheet.hitPoints - left
  if (room >= pointsOf(sheet)) return wounded(sheet, room - pointsOf(sheet))
  const kept = (sheet.wounds ?? []).flatMap((wound) => {
    const points = Math.min(wound.points, room)
    room -= points
    if (points === wound.points) return wound
    return points > 0 ? { points } : []
  })
  return withWounds(sheet, kept)
}

/** H11 */
export function heal(sheet: Sheet, days: number): Sheet {
  const left = (sheet.wounds ?? []).flatMap((wound) => {
    let [points, rested] = [wound.points, (wound.rested ?? 0) + days]
    for (; points > 0 && rested >= points; points -= 1) rested -= points
    return points > 0 ? { points, ...(rested > 0 && { rested }) } : []
  })
  return withWounds(sheet, left)
}
