import { LIMITS } from '@holmgang/protocol'
import { type Bracket, drawnIn, type Night } from '@holmgang/protocol/night'
import { entrantIdSchema as entrant } from '@holmgang/protocol/schemas'
import { nameSchema, type RuleSystem, wholeNumber } from '@holmgang/rules'
import * as z from 'zod/mini'

function isBracket(value: unknown, depth = 0): boolean {
  if (!Array.isArray(value)) return entrant.safeParse(value).success
  return depth < LIMITS.entrants.most && value.length === 2 && value.every((half) => isBracket(half, depth + 1))
}

const bouts = wholeNumber(0, 100)

export const nightSchema = z.strictObject({
  terms: z.string(),
  entrants: z.record(
    entrant,
    z.strictObject({
      name: nameSchema,
      duellist: z.string(),
      strength: z.optional(z.string()),
      withdrawn: z.optional(z.literal(true)),
    }),
  ),
  plan: z.optional(
    z.discriminatedUnion('format', [
      z.strictObject({
        format: z.literal('knockout'),
        bracket: z.custom<Bracket>((value) => isBracket(value), 'expected an entrant’s id, or a list of two brackets'),
      }),
      z.strictObject({
        format: z.literal('winner-stays-on'),
        queue: z.readonly(z.array(entrant)),
        lives: wholeNumber(1, LIMITS.lives),
      }),
    ]),
  ),
  matches: z.array(
    z.strictObject({
      number: wholeNumber(1, LIMITS.fights),
      between: z.readonly(z.tuple([entrant, entrant])),
      predictions: z.record(entrant, entrant),
      winner: z.optional(entrant),
      score: z.optional(z.readonly(z.tuple([bouts, bouts]))),
    }),
  ),
  /** A card has been played in the match that is on, so it takes no more predictions and is no walkover. */
  begun: z.optional(z.literal(true)),
  ended: z.optional(z.literal(true)),
})

type ArchivedNight = z.output<typeof nightSchema>

export function nightFrom({ terms: _, begun: __, matches, ...night }: ArchivedNight): Night {
  return { ...night, matches: Object.fromEntries(matches.map((match) => [match.number, match])) }
}

/** No night has more: each of its entrants loses every life, and each corrected result adds a few. */
const MOST_MATCHES = 1000

/** What is wrong with a night of the right shape, if anything. `on` is the number of the fight on the table. */
export function faultOf(night: ArchivedNight, system: RuleSystem, on: number | undefined): string | undefined {
  const { matches: rules, presets = {} } = system
  if (!rules) return `night: ${system.id} has no duellists`
  if (!Object.hasOwn(presets, night.terms)) return 'night.terms: there are no such terms'
  const entrants = Object.entries(night.entrants)
  if (entrants.length > LIMITS.seats + LIMITS.entrants.most) return 'night.entrants: there are too many'
  for (const [id, { duellist, strength }] of entrants) {
    if (!Object.hasOwn(rules.duellists, duellist)) return `night.entrants.${id}.duellist: there is no such duellist`
    if (strength !== undefined && !rules.strengths.includes(strength))
      return `night.entrants.${id}.strength: there is no such strength`
  }

  const drawn = drawnIn(night)
  if (
    drawn.length > LIMITS.entrants.most ||
    new Set(drawn).size < drawn.length ||
    drawn.some((id) => !night.entrants[id])
  )
    return `night.plan: it takes up to ${LIMITS.entrants.most} of the entrants, each once`
  if (night.matches.length > MOST_MATCHES) return `night.matches: a night has at most ${MOST_MATCHES}`
  for (const [at, { number, between, winner, predictions }] of night.matches.entries()) {
    const [one, other] = between
    if (one === other || !between.every((id) => drawn.includes(id)))
      return `night.matches[${at}].between: expected two who are in the plan`
    if (winner ? !between.includes(winner) || number >= (on ?? Infinity) : number !== on)
      return `night.matches[${at}].winner: expected one of the two, in every match but the one on the table`
    if (!Object.values(predictions).every((id) => between.includes(id)))
      return `night.matches[${at}].predictions: expected one of the two`
  }
  if (on !== undefined && !night.matches.some(({ number }) => number === on))
    return 'night.matches: the fight on the table is missing'
  return undefined
}
