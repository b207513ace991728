import type { Gauge } from '../../engine/gauge'
import type { Tracks } from '../../melee/melee'
import { type Area, PARTS, type Part } from '../options'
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

/** How many of a d100's faces strike each part. They are dealt out in the order of the parts. */
export type Shares = Readonly<Partial<Record<Part, number>>>

export const FACES = 100

/** V11: ours. */
export const USUAL_LOCATIONS: Readonly<Record<Area, Shares>> = {
  any: {
    head: 10,
    chest: 25,
    stomach: 15,
    rightArm: 9,
    leftArm: 9,
    rightHand: 3,
    leftHand: 3,
    rightLeg: 13,
    leftLeg: 13,
  },
  high: { head: 25, chest: 35, stomach: 10, rightArm: 11, leftArm: 11, rightHand: 4, leftHand: 4 },
  low: { chest: 5, stomach: 25, rightArm: 2, leftArm: 2, rightHand: 3, leftHand: 3, rightLeg: 30, leftLeg: 30 },
}

export function sharesOf({ locations }: Sheet, area: Area): Shares {
  return locations?.[area] ?? USUAL_LOCATIONS[area]
}

/** The highest face that strikes this part or one before it. */
export function lastFace(shares: Shares, part: Part = 'leftLeg'): number {
  return PARTS.slice(0, PARTS.indexOf(part) + 1).reduce((sum, each) => sum + (shares[each] ?? 0), 0)
}

/** A sheet's shares add up to 100, so every face strikes a part. */
export function partAt(shares: Shares, face: number): Part {
  return PARTS.find((part) => face <= lastFace(shares, part)) as Part
}
