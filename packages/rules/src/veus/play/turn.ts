import { ok, type Result, refuse } from '../../engine/data/result'
import { asking, atOnce, type Choice, chosen, type Decision } from '../../engine/prompts/decision'
import type { ChoiceField } from '../../engine/prompts/prompt'
import type { FighterId } from '../../engine/side'
import type { Pairing } from '../../engine/system'
import { facing, fighterIn, foesOf, type Melee, standing, targetOf } from '../../melee/melee'
import { byRank, tiedAmong } from '../../melee/rank'
import { askTotal, type Terms } from '../../melee/total'
import { withDistance } from '../fight/apply'
import { distanceOf } from '../fight/pairs'
import type { Fighter, Fray, FrayEvent } from '../fight/schemas'
import { AIMS, type Aim, BLOWS, type BlowKind, DISTANCES, type Settings } from '../options'
import { diceDropped, inHand, usualAim, valuesAt, weaponsOf } from '../sheet/weapon'
import { resolveBlow, rollToughness } from './blow'
import { playCards } from './cards'
import { LONGER_WEAPON, TOO_WEAK } from './numbers'
import { needsAgainst } from './trial'

/** V4: the GM sets each pair's range. */
export function start(melee: Melee<Fighter, Settings>, pairs: readonly Pairing[]): Result<Fray> {
  let fray: Fray = { ...facing(melee, pairs), round: 0, rolls: 0, distances: {} }
  for (const { between, distance: given = 'long' } of pairs) {
    const distance = DISTANCES.find((each) => each === given)
    if (!distance) return refuse('bad-encounter', `a pair's distance is ${DISTANCES.join(' or ')}`)
    fray = withDistance(fray, between, distance)
  }
  return ok(fray)
}

type Next = Decision<FrayEvent>

/** One thing at a time: a blow and its stun, a round's cards and initiative, and then each fighter's attack. */
export function pending(fray: Fray): Next[] {
  if (fray.round === 0) return [newRound(fray)]
  if (fray.blow) return [resolveBlow(fray, fray.blow)]
  return [rollToughness(fray) ?? playCards(fray) ?? rollInitiative(fray) ?? nextTurn(fray)]
}

function newRound({ round }: Fray): Next {
  return atOnce({ type: 'roundBegan', round: round + 1 })
}

/** V13: the stunned lose their next attack. */
function nextTurn(fray: Fray): Next {
  const fighter = nextUp(fray)
  if (!fighter) return newRound(fray)
  return fighter.stun === 'stunned' ? atOnce({ type: 'attackLost', fighter: fighter.id }) : chooseBlow(fray, fighter)
}

/** V7, V12 */
function chooseBlow(fray: Fray, fighter: Fighter): Next {
  const { id } = fighter
  const held = inHand(fighter)
  const names = weaponsOf(fighter.sheet).map(({ name }) => name)
  const foes = foesOf(fray, id)
  const faced = targetOf(fray, fighter) as FighterId

  const blow: Choice<BlowKind> = { kind: 'choice', name: 'blow', options: BLOWS, default: 'normal' }
  const aim: Choice<Aim> = { kind: 'choice', name: 'aim', options: AIMS, default: usualAim(held) }
  const target: ChoiceField = { kind: 'choice', name: 'target', options: foes, default: faced, ofFighters: true }
  const weapon: ChoiceField = { kind: 'choice', name: 'weapon', options: names, default: held.name }

  const needs = foes.flatMap((foe) =>
    names.flatMap((name) =>
      needsAgainst({ ...fighter, weapon: name }, fighterIn(fray, foe), distanceOf(fray, [id, foe])),
    ),
  )

  return {
    key: `turn ${fray.round} ${id}`,
    opens: true,
    questions: [
      {
        fighter: id,
        fields: [blow, aim, target, ...(names.length > 1 ? [weapon] : [])],
        needs: Object.fromEntries(needs),
      },
    ],
    decide: ([answer = {}]) => [
      {
        type: 'swung',
        round: fray.round,
        by: id,
        on: chosen(answer, target),
        kind: chosen(answer, blow),
        aim: chosen(answer, aim),
        weapon: chosen(answer, weapon) ?? held.name,
      },
    ],
  }
}

/** V5: highest first. */
export function turnOrder(fray: Fray): Fighter[] {
  return standing(fray)
    .filter(({ rank }) => rank)
    .sort((one, other) => byRank(one.rank ?? [], other.rank ?? []))
}

/** V5: everyone attacks once a round. */
export function nextUp(fray: Fray): Fighter | undefined {
  return turnOrder(fray).find(({ hasActed }) => !hasActed)
}

/** V5: the longer weapon is the one with the higher long-range offence, against the foe that the fighter faces. */
function initiativeTerms(fray: Fray, fighter: Fighter): Terms {
  const foe = fighterIn(fray, targetOf(fray, fighter) as FighterId)
  const weapon = inHand(fighter)
  const isLonger = valuesAt(weapon, 'long').offence > valuesAt(inHand(foe), 'long').offence
  return {
    weapon: weapon.initiative ?? 0,
    longer: isLonger && distanceOf(fray, [fighter.id, foe.id]) === 'long' ? LONGER_WEAPON : 0,
    weak: diceDropped(fighter.sheet, weapon) > 0 ? TOO_WEAK : 0,
  }
}

/** V5: a d10 each round, and ties are rolled again. One who joins in mid-round rolls at once. */
function rollInitiative(fray: Fray): Decision<FrayEvent> | undefined {
  const unranked = standing(fray).filter(({ rank }) => !rank)
  const again = unranked.length === 0
  const rolling = again ? tiedAmong(standing(fray).filter(({ hasActed }) => !hasActed)) : unranked
  if (rolling.length === 0) return undefined
  const asks = rolling.map((one) => askTotal(one.id, { name: 'initiative', dice: '1d10' }, initiativeTerms(fray, one)))
  return asking(`initiative ${fray.rolls}`, asks, (rolls) => [{ type: 'ranked', round: fray.round, rolls, again }])
}
