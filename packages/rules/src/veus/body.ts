import type { Gauge } from '../engine/gauge'
import type { Tracks } from '../melee/track'
import { PARTS, type Part } from './choices'
import type { Sheet } from './sheet'

/** V11: the hand and the chest are the author's, and the rest are ours. */
const USUAL_BODY: Readonly<Record<Part, number>> = {
  head: 40,
  chest: 90,
  stomach: 60,
  rightArm: 30,
  leftArm: 30,
  rightHand: 10,
  leftHand: 10,
  rightLeg: 45,
  leftLeg: 45,
}

/** V11: at 0, these put the fighter out. */
export const VITALS: readonly Part[] = ['head', 'chest', 'stomach']

const DAYS_TO_HEAL = 10

export function pointsOf({ body, wounds }: Sheet, part: Part): Gauge {
  const full = body?.[part] ?? USUAL_BODY[part]
  return { now: Math.max(0, full - (wounds?.[part] ?? 0)), full }
}

export function withPoints(sheet: Sheet, part: Part, left: number): Sheet {
  return { ...sheet, wounds: { ...sheet.wounds, [part]: pointsOf(sheet, part).full - Math.max(0, left) } }
}

export function tracksOf(sheet: Sheet): Tracks {
  const trackOf = (part: Part) => ({ least: 0, ...pointsOf(sheet, part), ...(VITALS.includes(part) && { outAt: 0 }) })
  return Object.fromEntries(PARTS.map((part) => [part, trackOf(part)]))
}

/** In per cent, by the vital part that is worst off. A sum of all parts would be nearly full in one who is out. */
export function healthOf(sheet: Sheet): Gauge {
  const shares = VITALS.map((part) => pointsOf(sheet, part)).map(({ now, full }) => Math.ceil((now * 100) / full))
  return { now: Math.min(...shares), full: 100 }
}

const works = (sheet: Sheet, ...parts: Part[]) => parts.every((part) => pointsOf(sheet, part).now > 0)

/** V11: a hand is of no use on a useless arm. */
export function handsOf(sheet: Sheet): number {
  return Number(works(sheet, 'rightArm', 'rightHand')) + Number(works(sheet, 'leftArm', 'leftHand'))
}

export function isLame(sheet: Sheet): boolean {
  return !works(sheet, 'rightLeg', 'leftLeg')
}

/** Each part heals a tenth of its points a day, rounded up. */
export function heal(sheet: Sheet, days: number): Sheet {
  return PARTS.filter((part) => sheet.wounds?.[part]).reduce((healing, part) => {
    const { now, full } = pointsOf(sheet, part)
    return withPoints(healing, part, Math.min(full, now + days * Math.ceil(full / DAYS_TO_HEAL)))
  }, sheet)
}
