import { type Distribution, dice, distribution } from '@holmgang/dice'
import { recentResults } from './data/memo'
import type { Decision } from './prompts/decision'
import { type Answer, fieldKey, type Question, type RollField } from './prompts/prompt'

/** What a choice is likely to bring. A figure that does not apply, or that the viewer cannot work out, is left out. */
export interface Odds {
  /** The chance of the fighter's own roll, whatever the other side rolls. */
  readonly succeeds?: number | undefined
  /** The chances to land a blow, to land it on a shield instead, to keep one off, and to win a contest. */
  readonly hits?: number | undefined
  readonly onShield?: number | undefined
  readonly stops?: number | undefined
  readonly wins?: number | undefined
  /** The damage to expect, after armour, with a miss counted as 0. */
  readonly deals?: number | undefined
  readonly takes?: number | undefined
  /** The points that healing can be expected to give back. */
  readonly heals?: number | undefined
  /** For an own roll that has no number to beat: its mean total, and that of the damage dice. */
  readonly rolls?: number | undefined
  readonly dice?: number | undefined
  /** The same choice, if the opponent answers with a blow of their own. */
  readonly countered?: Odds | undefined
}

/** A system's odds for an answer to a question. It is given a view and never a state, so it has no secret to leak. */
export type OddsOf<View> = (view: View, question: Question, answer: Answer) => Odds | undefined

export interface Likely {
  readonly chance: number
}

export function sumOver<T>(items: Iterable<T>, of: (item: T) => number): number {
  let sum = 0
  for (const item of items) sum += of(item)
  return sum
}

export function chanceThat<T extends Likely>(outcomes: readonly T[], holds: (outcome: T) => unknown): number {
  return sumOver(outcomes, (outcome) => (holds(outcome) ? outcome.chance : 0))
}

/** Odds are worked out on a phone between two taps, so they get less room than the dice allow. */
const MOST_STEPS = 300_000
const MOST_TOTALS = 2000

const kept = recentResults<Distribution | 'too-many'>(200)

function totalsOf(notation: string) {
  return kept(notation, () => {
    const totals = distribution(dice(notation), MOST_STEPS)
    return totals.ok && totals.value.size <= MOST_TOTALS ? totals.value : 'too-many'
  })
}

/** The mean of what a roll's total is worth, or nothing for dice that have too many totals. */
export function expected(notation: string, worth = (total: number) => total): number | undefined {
  const totals = totalsOf(notation)
  return totals === 'too-many' ? undefined : sumOver(totals, ([total, chance]) => chance * worth(total))
}

/** Adds up figures by their weights. One that is unknown makes the sum unknown, unless it weighs nothing. */
export function weighed(parts: readonly (readonly [weight: number, figure: number | undefined])[]): number | undefined {
  const sum = sumOver(parts, ([weight, figure]) => weight && weight * (figure ?? Number.NaN))
  return Number.isNaN(sum) ? undefined : sum
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, at) => at + 1)
}

/** The chance that one plain die shows such a face. */
export function chanceOfFace(sides: number, holds: (face: number) => boolean): number {
  return facesOf(sides).filter(holds).length / sides
}

export interface Fall extends Likely {
  readonly answers: readonly Answer[]
}

/** Every way that a decision's dice can fall. Each of its questions must be the roll of one plain die. */
function fallsOf({ questions }: Pick<Decision<unknown>, 'questions'>): Fall[] {
  return questions.reduce<Fall[]>(
    (falls, { fields }) => {
      const throws = throwsOf(fields[0] as RollField)
      return falls.flatMap(({ answers, chance }) =>
        throws.map((next) => ({ answers: [...answers, next.answer], chance: chance * next.chance })),
      )
    },
    [{ answers: [], chance: 1 }],
  )
}

function throwsOf(field: RollField) {
  const faces = facesOf(dice(field.dice).pools[0]?.sides ?? 1)
  return faces
    .flatMap((face) => (face === field.confirms ? faces.map((again) => [face, again]) : [[face]]))
    .map((thrown) => ({ answer: { [fieldKey(field)]: thrown }, chance: faces.length ** -thrown.length }))
}

/** The first event of such a decision, for every fall of its dice. */
export function outcomesOf<Event>(decision: Decision<Event>): (Fall & { readonly event: Event })[] {
  return fallsOf(decision).map(({ answers, chance }) => ({
    answers,
    chance,
    event: decision.decide(answers)[0] as Event,
  }))
}
