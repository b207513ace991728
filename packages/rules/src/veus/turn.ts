import { atOnce, type Choice, chosen, type Decision } from '../engine/prompts/decision'
import type { ChoiceField } from '../engine/prompts/prompt'
import type { FighterId } from '../engine/side'
import { fighterIn, foesOf, targetOf } from '../melee/melee'
import { resolveBlow } from './blow'
import { playCards } from './cards'
import { AIMS, type Aim, BLOWS, type BlowKind } from './choices'
import type { FrayEvent } from './events'
import { nextUp, rollInitiative } from './initiative'
import { distanceOf } from './pairs'
import type { Fighter, Fray } from './state'
import { rollToughness } from './stun'
import { needsAgainst } from './trial'
import { inHand, usualAim, weaponsOf } from './weapon'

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
