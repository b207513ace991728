import { chanceThat, type Odds, type OddsOf, outcomesOf, sumOver } from '../../engine/odds'
import { type Answer, fieldKey } from '../../engine/prompts/prompt'
import { takeOpening } from '../benefits'
import { type Benefit, CONDITIONS } from '../choices'
import type { EventOf } from '../events'
import { singleAttacks } from '../numbers'
import type { Attack } from '../sheet'
import type { Combat, Fighter } from '../state'
import type { CombatView, FighterView } from '../view'
import { attackOdds, ownRoll } from './blow'

/** F2, F7: the odds of an attack, a full attack or what is left of one, and of each benefit that is rolled for. */
export const oddsOf: OddsOf<CombatView> = (view, { fighter, fields: [field] }, answer) => {
  const combat = combatAsSeen(view)
  const [self, on] = [combat.fighters[fighter], (field?.toward ?? answer.target) as string]
  if (!self) return undefined
  const benefit = answer[fieldKey({ name: 'benefit', toward: on })] as Benefit | undefined
  if (benefit && benefit !== 'counter') return contestOdds(combat, self, on, benefit)

  const attacks = attacksIn(view, self, benefit ? { action: 'attack' } : answer)
  const [first, foe] = [attacks[0], combat.fighters[on]]
  return first && (foe ? attackOdds(combat, self, foe, attacks) : ownRoll(self, first))
}

function attacksIn({ attacksLeft = [] }: CombatView, { sheet }: Fighter, answer: Answer): readonly Attack[] {
  const { action, weapon } = answer
  if (action === 'full-attack') return sheet.attacks
  if (action === 'other') return []
  if (!action) return attacksLeft
  return singleAttacks(sheet.attacks)
    .filter(({ name }) => name === (weapon ?? name))
    .slice(0, 1)
}

function contestOdds(combat: Combat, self: Fighter, attacker: string, benefit: Benefit): Odds | undefined {
  if (benefit === 'stagger' || benefit === 'expose') return undefined
  const isVeiled = !combat.fighters[attacker]
  // Nothing of a veiled foe's is read below, but the rules want someone in their place.
  const met = isVeiled ? { ...combat, fighters: { ...combat.fighters, [attacker]: { ...self, id: attacker } } } : combat
  const outcomes = outcomesOf(takeOpening(met, { defender: self.id, attacker, benefit })).map(({ chance, event }) => ({
    chance,
    ...(event as EventOf<'contested'>),
  }))
  const share = (result: string) => chanceThat(outcomes, (outcome) => outcome.result === result)
  if (benefit === 'diplomacy') return { succeeds: share('won') }
  if (isVeiled) return { rolls: sumOver(outcomes, ({ chance, roll }) => chance * roll.total) }
  // A tie is rolled again.
  return { wins: share('won') / (1 - share('tied')) }
}

/** A combat of those whose numbers the viewer knows. */
function combatAsSeen({ settings, fighters, round }: CombatView): Combat {
  const known = Object.values(fighters).flatMap((seen) => fighterAsSeen(seen) ?? [])
  return { settings, round, moves: 0, fighters: Object.fromEntries(known.map((one) => [one.id, one])) }
}

function fighterAsSeen({ id, status, known, ailments }: FighterView): Fighter | undefined {
  const conditions = Object.fromEntries(CONDITIONS.filter((one) => ailments.includes(one)).map((one) => [one, 1]))
  return known && { id, status, ...known, conditions, turns: ailments.includes('flatFooted') ? 0 : 1, lastRound: 0 }
}
