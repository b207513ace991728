import { chanceOfFace, expected, type Odds, type OddsOf, weighed } from '../engine/odds'
import type { Question } from '../engine/prompts/prompt'
import { distanceOf } from './fight/pairs'
import { type Aim, type BlowKind, type Card, isPart, PARTS } from './options'
import { distanceAfter } from './play/cards'
import { aimDifficulty, BLOW_EFFECTS, type Meeting, needsKey } from './play/numbers'
import { passes, type Roller, toAttack, toDefend } from './play/trial'
import { FACES, pointsOf, type Shares, sharesOf } from './sheet/body'
import { damageDice, inHand, pointsDealt } from './sheet/weapon'
import type { FighterView, FrayView } from './views/view'

/** A blow as it is aimed. For a card (V4), a normal blow at the range that the card gets if the foe holds. */
export const oddsOf: OddsOf<FrayView> = (view, question, answer) => {
  const self = view.fighters[question.fighter]
  const foe = (answer.target as string | undefined) ?? self?.target
  if (!self || !foe) return undefined
  const now = distanceOf(view, [self.id, foe])
  const distance = answer.card ? distanceAfter(now, [answer.card as Card, 'hold']) : now
  const meeting = { foe, distance, weapon: (answer.weapon as string | undefined) ?? self.weapon }
  return blowOdds(view, question, meeting, (answer.blow ?? 'normal') as BlowKind, (answer.aim ?? 'any') as Aim)
}

function blowOdds(
  { fighters }: FrayView,
  question: Question,
  meeting: Meeting,
  kind: BlowKind,
  aim: Aim,
): Odds | undefined {
  const [self, foe] = [rollerIn(fighters[question.fighter], meeting.weapon), rollerIn(fighters[meeting.foe])]
  if (!self || !foe) {
    // A fighter's own target number is theirs to see, even against the veiled.
    const needs = question.needs?.[needsKey('attack', meeting)]
    return needs === undefined ? undefined : { succeeds: chanceOf(needs - aimDifficulty(aim)) }
  }
  const [attack, defence] = [toAttack(self, foe, meeting.distance, aim), toDefend(foe, self, meeting.distance, kind)]
  const hits = chanceOf(attack.needs) * (1 - chanceOf(defence.needs))
  const dice = damageDice(self.sheet, inHand(self))
  const shares: Shares = isPart(aim) ? { [aim]: FACES } : sharesOf(foe.sheet, aim)
  const onEachPart = PARTS.map((part) => {
    const { now } = pointsOf(foe.sheet, part)
    const aHit = expected(dice, (total) => pointsDealt(total + BLOW_EFFECTS[kind].damage, now))
    return [(hits * (shares[part] ?? 0)) / FACES, aHit] as const
  })
  return { hits, deals: weighed(onEachPart) }
}

function rollerIn(seen: FighterView | undefined, weapon = seen?.weapon): Roller | undefined {
  return seen?.known && { id: seen.id, ...seen.known, weapon, stun: seen.stunned ? 'stunned' : undefined }
}

function chanceOf(needs: number): number {
  return chanceOfFace(FACES, (face) => passes(face, needs))
}
