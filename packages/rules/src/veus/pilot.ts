import { type Draw, oneOf } from '@holmgang/dice'
import { legalAnswer } from '../engine/prompts/choosing'
import type { Answer, Question } from '../engine/prompts/prompt'
import type { FighterId } from '../engine/side'
import { fighterIn, targetOf } from '../melee/melee'
import { distanceOf } from './fight/pairs'
import type { Fighter, Fray } from './fight/schemas'
import type { Aim, BlowKind, Card, Distance } from './options'
import { toAttack, toDefend } from './play/trial'
import { pointsOf, VITALS } from './sheet/body'
import { inHand, isPunch } from './sheet/weapon'

/** Under this chance, a named part is not worth its difficulty. */
const WORTH_AIMING = 35

/** Both seek the range that favours their weapon. `steady` strikes high, and `cunning` at the weakest vital part. */
export function pilot(style: string, fray: Fray, { fighter, fields }: Question, draw: Draw): Answer {
  const self = fighterIn(fray, fighter)
  const foe = fighterIn(fray, targetOf(fray, self) as FighterId)
  const aim = style === 'cunning' ? weakestPart(self, foe, distanceOf(fray, [self.id, foe.id])) : 'high'
  const wishes: Readonly<Record<string, string>> = { card: cardFor(self, foe), aim, blow: blowFor(self, style) }
  return legalAnswer(fields, ({ name, options }) => [style === 'random' ? oneOf(options, draw) : wishes[name]])
}

function cardFor(self: Fighter, foe: Fighter): Card {
  const edge = (distance: Distance) => toAttack(self, foe, distance).needs + toDefend(self, foe, distance).needs
  if (edge('short') === edge('long')) return 'hold'
  return edge('short') > edge('long') ? 'advance' : 'retreat'
}

/** Two points are much to a punch, and little to a weapon. */
function blowFor(self: Fighter, style: string): BlowKind {
  if (isPunch(inHand(self))) return 'powerful'
  return style === 'cunning' ? 'quick' : 'normal'
}

function weakestPart(self: Fighter, foe: Fighter, distance: Distance): Aim {
  const [part = 'head'] = VITALS.toSorted((one, other) => pointsOf(foe.sheet, one).now - pointsOf(foe.sheet, other).now)
  return toAttack(self, foe, distance, part).needs >= WORTH_AIMING ? part : 'high'
}
