import { type Ask, askRoll } from '../../engine/prompts/decision'
import type { FighterId } from '../../engine/side'
import { modifierOn, sumOf, type Terms, withoutZeros } from '../../melee/total'
import type { Fighter, Trial } from '../fight/schemas'
import type { Aim, BlowKind, Distance } from '../options'
import { inHand, valuesAt } from '../sheet/weapon'
import { aimDifficulty, BLOW_EFFECTS, needsKey, STUNNED } from './numbers'

/** A d100 roll that is still to be made. */
export type TargetNumber = Omit<Trial, 'face' | 'passed'>

/** V1: a roll needs the skill less the difficulty. V3: the weapons add their value less your own. */
function targetNumber(fighter: FighterId, skill: number, terms: Terms, values?: TargetNumber['values']): TargetNumber {
  const difficulty = sumOf(terms) + (values ? values.theirs - values.own : 0)
  return { fighter, skill, terms: withoutZeros(terms), ...(values && { values }), needs: skill - difficulty }
}

/** As much of a fighter as a roll goes by. */
export type Roller = Pick<Fighter, 'id' | 'sheet' | 'modifiers' | 'weapon' | 'stun'>

/** V3: their defence less your offence. */
export function toAttack(self: Roller, foe: Roller, distance: Distance, aim: Aim = 'any'): TargetNumber {
  const weapon = inHand(self)
  const values = { own: valuesAt(weapon, distance).offence, theirs: valuesAt(inHand(foe), distance).defence }
  return targetNumber(self.id, weapon.skill, { aim: aimDifficulty(aim), gm: -modifierOn(self, 'attack') }, values)
}

/** V3: their offence less your defence. V6: on the skill that the defender fights with. */
export function toDefend(self: Roller, foe: Roller, distance: Distance, kind: BlowKind = 'normal'): TargetNumber {
  const weapon = inHand(self)
  const values = { own: valuesAt(weapon, distance).defence, theirs: valuesAt(inHand(foe), distance).offence }
  const stunned = self.stun === 'stunned' ? STUNNED : 0
  const terms = { [kind]: BLOW_EFFECTS[kind].defence, stunned, gm: -modifierOn(self, 'defence') }
  return targetNumber(self.id, weapon.skill, terms, values)
}

/** A fighter's own target numbers, which a veiled foe's values would keep a screen from working out. */
export function needsAgainst(self: Fighter, foe: Fighter, distance: Distance): [key: string, needs: number][] {
  const meeting = { foe: foe.id, weapon: inHand(self).name, distance }
  return [
    [needsKey('attack', meeting), toAttack(self, foe, distance).needs],
    [needsKey('defence', meeting), toDefend(self, foe, distance).needs],
  ]
}

/** V13 */
export function toEndure(self: Fighter): TargetNumber {
  return targetNumber(self.id, self.sheet.toughness, { gm: -modifierOn(self, 'all') })
}

/** V1: at or under. No face succeeds or fails by itself. */
export function passes(face: number, needs: number): boolean {
  return face <= needs
}

export function askTrial(trial: TargetNumber, name: string, toward?: FighterId): Ask<Trial> {
  const read = ([face = 0]: readonly number[]) => ({ face, passed: passes(face, trial.needs), ...trial })
  return askRoll(trial.fighter, { kind: 'roll', name, ...(toward && { toward }), dice: '1d100' }, read, trial.needs)
}
