import type { Circumstance, Doom, Outcome } from '../options'

/** T7, from the worst to the best. */
export const BANDS = [
  'utter-catastrophe',
  'catastrophe',
  'very-bad',
  'bad',
  'even',
  'good',
  'very-good',
  'excellent',
  'fantastic',
  'bizarre',
] as const
export type Band = (typeof BANDS)[number]

interface Row {
  /** The lowest total. */
  readonly from: number
  /** The highest faces of the d6 that kill, and that make the wound worse. */
  readonly kills?: number
  readonly worsens?: number
  /** The d6 is rolled in any fight to the death, and not only when the opponent means to kill. */
  readonly whoeverMeansIt?: true
  /** Who is left at the other's mercy. */
  readonly atMercy?: 'roller' | 'opponent'
  readonly outcomes?: readonly Outcome[]
}

export const TABLE: Readonly<Record<Band, Row>> = {
  'utter-catastrophe': { from: Number.NEGATIVE_INFINITY, kills: 4, whoeverMeansIt: true, atMercy: 'roller' },
  catastrophe: { from: 0, kills: 3, atMercy: 'roller' },
  'very-bad': { from: 3, kills: 2, worsens: 3 },
  bad: { from: 6, outcomes: ['hurt', 'trouble'] },
  even: { from: 9, outcomes: ['neither', 'both'] },
  good: { from: 12, outcomes: ['light', 'driven', 'trade'] },
  'very-good': { from: 15, outcomes: ['grave', 'broken'] },
  excellent: { from: 18, atMercy: 'opponent' },
  fantastic: { from: 20, atMercy: 'opponent' },
  bizarre: { from: 21, atMercy: 'opponent' },
}

/** T6: a natural 1 is never helped, and a natural 20 never hindered. */
export function totalOf(face: number, bonus: number): number {
  if (face === 1) return face + Math.min(0, bonus)
  return face + (face === 20 ? Math.max(0, bonus) : bonus)
}

export function bandOf(total: number): Band {
  return BANDS.findLast((band) => total >= TABLE[band].from) as Band
}

/** What makes a bad band worse, or less bad. */
export interface Stakes {
  /** An opponent means to kill. */
  readonly lethal: boolean
  /** The roller does. */
  readonly ownLethal?: boolean | undefined
  readonly circumstances: readonly Circumstance[]
}

type Result = Stakes & { readonly band: Band }

/** T8: a shot from afar that would have cost the roller dearly hits a friend instead. */
export function isStray({ band, circumstances }: Result): boolean {
  return !!TABLE[band].kills && circumstances.includes('afar')
}

/** T8: the highest face of the d6 that kills. At 0, no d6 is rolled. */
export function killsOn(result: Result): number {
  const { kills = 0, whoeverMeansIt } = TABLE[result.band]
  const isDeadly = result.lethal || (whoeverMeansIt && result.ownLethal)
  return isDeadly && !isStray(result) ? kills : 0
}

export function doomOf(result: Result, face: number | undefined): Doom | undefined {
  if (face === undefined || killsOn(result) === 0) return undefined
  if (face <= killsOn(result)) return 'dead'
  return face === TABLE[result.band].worsens ? 'worse' : 'spared'
}
