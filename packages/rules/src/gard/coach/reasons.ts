import type { FighterId } from '../../engine/side'
import { ladderOf } from '../battle/battle'
import { clashOf } from '../master/clash'
import { type Arm, FOE, OWN } from '../master/duel'
import { footworkFrom, guardOnLanding, type Landing } from '../master/footwork'
import type { Mixed } from '../master/plan'
import type { Play } from '../master/round-game'
import { sizeUp } from '../master/size-up'
import { type Card, READ_BY, READS } from '../round/choices'
import type { Rung } from '../round/ladder'
import type { Matchup } from '../round/matchup'

/** Why another choice was better. The chances are against the foe's sound mix. */
export type Reason =
  /** G17: the better answer in the exchange, and the Guard that each had. */
  | {
      readonly is: 'attack' | 'pass' | 'defend' | 'counter' | 'defendPass' | 'counterPass'
      readonly own: number
      readonly foe: number
    }
  /** G40: the foe's likely card reads the one that was played, or is read by the better one. */
  | { readonly is: 'read' | 'reading'; readonly card: Card; readonly chance: number }
  /** G14: the chance of leading, of being led, or of a refilled Guard, with the choice that was made and with the better. */
  | { readonly is: 'leading' | 'led' | 'refill'; readonly made: number; readonly better: number }
  /** G39 */
  | { readonly is: 'ground' }
  /** What is left: the distance that each most likely leads to, or else the weapon. */
  | { readonly is: 'distance'; readonly made: Rung; readonly better: Rung }
  | { readonly is: 'weapon' | 'later' }

/** A difference in chances that is too small to be worth a sentence. */
const SLIGHT = 0.15

/** `theirs` is the foe's sound mix. */
export function reasonFor(matchup: Matchup, id: FighterId, made: Play, better: Play, theirs: readonly Mixed[]): Reason {
  const [was, could] = [forecastAfter(matchup, id, made, theirs), forecastAfter(matchup, id, better, theirs)]
  const chances = (of: 'leading' | 'led' | 'refill') => ({ is: of, made: was[of], better: could[of] })
  const gains: [gain: number, Reason][] = [
    [was.read - could.read, { is: 'read', card: READ_BY[made.card], chance: was.read }],
    [could.reading - was.reading, { is: 'reading', card: READS[better.card], chance: could.reading }],
    [was.led - could.led, chances('led')],
    [could.leading - was.leading, chances('leading')],
    [could.refill - was.refill, chances('refill')],
  ]
  const [gain, reason] = gains.reduce((best, next) => (next[0] > best[0] ? next : best))
  if (gain > SLIGHT) return reason
  if (made.card === better.card) return { is: 'weapon' }
  if (could.steps > was.steps) return { is: 'ground' }
  return was.rung === could.rung ? { is: 'later' } : { is: 'distance', made: was.rung, better: could.rung }
}

/** What a play is likely to bring in this round. */
function forecastAfter(matchup: Matchup, id: FighterId, own: Play, theirs: readonly Mixed[]) {
  const { duel, position } = sizeUp(matchup, id)
  const { cards, landings, moves } = footworkFrom(duel, position.rung, position.steps)
  const armOf = (who: typeof OWN | typeof FOE, { weapon }: Play) =>
    duel.duellists[who].arms.find(({ name }) => name === weapon) as Arm

  const ways = theirs.flatMap((foe) => {
    const cell = cards[OWN].indexOf(own.card) * cards[FOE].length + cards[FOE].indexOf(foe.card)
    return (moves[cell] ?? []).map(({ to, chance }) => {
      const landing = landings[to] as Landing
      const { lead, takesLead } = clashOf(duel, landing.rung, [armOf(OWN, own), armOf(FOE, foe)])
      const settled = lead === 'roll' && landing.rung === position.rung ? (position.holder ?? lead) : lead
      const leads = (who: typeof OWN | typeof FOE) => (settled === 'roll' ? takesLead[who] : Number(settled === who))
      return { ...landing, chance: chance * foe.share, leading: leads(OWN), led: leads(FOE) }
    })
  })
  const expected = (of: (way: (typeof ways)[number]) => number | boolean) =>
    ways.reduce((sum, way) => sum + way.chance * Number(of(way)), 0)
  const chanceOfRung = (rung: number) => expected((way) => way.rung === rung)
  const likeliest = ways.reduce((best, { rung }) => (chanceOfRung(rung) > chanceOfRung(best) ? rung : best), 0)
  const guard = position.guards[OWN]
  return {
    read: expected(({ read }) => read === OWN),
    reading: expected(({ read }) => read === FOE),
    leading: expected(({ leading }) => leading),
    led: expected(({ led }) => led),
    refill: expected((way) => guardOnLanding(duel, OWN, guard, position.rung, way) > guard),
    steps: ways[0]?.steps[OWN] ?? 0,
    rung: ladderOf(matchup.battle, matchup.pair)[likeliest] ?? matchup.pair.distance,
  }
}
