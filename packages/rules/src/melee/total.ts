import { dice, type Roll, roll, withFaces } from '@holmgang/dice'
import { type Ask, askRoll } from '../engine/prompts/decision'
import type { RollField } from '../engine/prompts/prompt'
import { type Form, ifKnown, only } from '../engine/public-form'
import type { FighterId } from '../engine/side'

export const SCOPES = ['all', 'attack', 'defence'] as const
export type Scope = (typeof SCOPES)[number]

/** What the GM grants or imposes for the situation, until they take it away. A positive one helps its bearer. */
export interface Modifier {
  readonly label?: string | undefined
  readonly value: number
  readonly on: Scope
}

export const MODIFIER_RANGE = [-99, 99] as const
export const MOST_MODIFIERS = 20

export function modifierOn({ modifiers }: { readonly modifiers: readonly Modifier[] }, roll: Scope): number {
  return modifiers.reduce((sum, { on, value }) => (on === 'all' || on === roll ? sum + value : sum), 0)
}

/** What is added to a roll, by name. Each name has words under `term`. */
export type Terms = Readonly<Record<string, number>>

/** A roll as anyone may see it. A veiled fighter's has no terms and no total. */
export interface SeenTotal {
  readonly fighter: FighterId
  readonly dice: string
  readonly faces: readonly number[]
  readonly terms?: Terms
  readonly total?: number
}

/** Dice with something added. */
export type Total = Required<SeenTotal>

export function sumOf(terms: Terms): number {
  return Object.values(terms).reduce((sum, term) => sum + term, 0)
}

/** Terms that add nothing would only lengthen the explanation. */
export function withoutZeros(terms: Terms): Terms {
  const kept: Record<string, number> = {}
  for (const name in terms) if (terms[name]) kept[name] = terms[name]
  return kept
}

/** The dice one by one, for faces that have been checked. */
export function rollOf({ dice: notation, faces }: Pick<SeenTotal, 'dice' | 'faces'>): Roll {
  const rolled = withFaces(faces, (draw) => roll(dice(notation), draw))
  if (!rolled.ok) throw new Error(rolled.problem.message)
  return rolled.value
}

/** The first face, which is what a natural 1 or 20 goes by. */
export function natural({ faces: [face = 0] }: Pick<SeenTotal, 'faces'>): number {
  return face
}

export function askTotal(fighter: FighterId, field: Omit<RollField, 'kind'>, terms: Terms, needs?: number): Ask<Total> {
  const read = (faces: readonly number[]): Total => {
    const total = rollOf({ dice: field.dice, faces }).total + sumOf(terms)
    return { fighter, dice: field.dice, faces, terms: withoutZeros(terms), total }
  }
  return askRoll(fighter, { kind: 'roll', ...field }, read, needs)
}

export const seen: Form<Total, SeenTotal> = only(['fighter', 'dice', 'faces'], {
  terms: ifKnown('fighter'),
  total: ifKnown('fighter'),
})

/** A roll whose sum anyone may see, veil or no veil. */
export const thrown: Form<Total> = only(['fighter', 'dice', 'faces', 'total'], { terms: (terms) => terms })
