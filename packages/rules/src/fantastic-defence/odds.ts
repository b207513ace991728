import { chanceThat, expected, facesOf, type Odds, type OddsOf, outcomesOf, sumOver, weighed } from '../engine/odds'
import { type Answer, fieldKey } from '../engine/prompts/prompt'
import { sumOf, type Terms } from '../melee/total'
import type { Combat, EventOf, Fighter } from './fight/schemas'
import { type Benefit, CONDITIONS, DAMAGE_KINDS } from './options'
import { takeOpening } from './play/benefits'
import {
  attackTerms,
  confirm,
  D20,
  type DamageKind,
  damageDice,
  defenceTerms,
  hits,
  isFantastic,
  isFumble,
  pointsOf,
  resultOf,
  type Thrown,
} from './play/blow'
import { singleAttacks } from './sheet/numbers'
import type { Attack } from './sheet/sheet'
import type { CombatView, FighterView } from './views/view'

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

const SIDES = 20

/** The chance that any of the attacks does damage, and the damage of them all. */
function attackOdds(combat: Combat, self: Fighter, foe: Fighter, attacks: readonly Attack[]): Odds {
  const blows = attacks.map((attack) => ({ attack, kinds: kindsOf(combat, self, foe, attack) }))
  const allMiss = blows.reduce((chance, { kinds }) => chance * (1 - sumOver(Object.values(kinds), Number)), 1)
  const damages = blows.flatMap(({ attack, kinds }) =>
    DAMAGE_KINDS.map((kind) => [kinds[kind], meanOf(kind, attack)] as const),
  )
  return { hits: 1 - allMiss, deals: weighed(damages) }
}

/** F5: an attack is rolled against a defence, so by itself it has no chance, only a mean. Of several, the first. */
function ownRoll(self: Fighter, attack: Attack): Odds {
  return { rolls: expected(D20, (face) => face + sumOf(attackTerms(self, attack))), dice: meanOf('full', attack) }
}

function meanOf(kind: DamageKind, attack: Attack): number | undefined {
  return expected(damageDice(kind, attack), (total) => pointsOf(kind, total))
}

function throwsWith(terms: Terms): Thrown[] {
  return facesOf(SIDES).map((face) => ({ faces: [face], total: face + sumOf(terms) }))
}

/** F3, F5, F6: the chance of each kind of damage, over the attack, the defence and the roll that confirms either. */
function kindsOf(combat: Combat, self: Fighter, foe: Fighter, weapon: Attack): Record<DamageKind, number> {
  const [attacks, defences] = [throwsWith(attackTerms(self, weapon)), throwsWith(defenceTerms(foe))]
  const kinds = { half: 0, full: 0, critical: 0 }
  const count = (kind: DamageKind, rolls: number) => {
    kinds[kind] += SIDES ** -rolls
  }
  for (const attack of attacks.filter((thrown) => !isFumble(thrown))) {
    for (const defence of defences) {
      const result = isFantastic(combat, foe, defence) ? 'twenty' : resultOf(attack, defence, weapon.threat)
      if (result === 'hit') count('full', 2)
      if (result === 'threat') for (const second of attacks) count(hits(second, defence) ? 'critical' : 'full', 3)
      if (result !== 'twenty') continue
      for (const second of defences) if (confirm(combat, { attack, defence }, second) === 'half') count('half', 3)
    }
  }
  return kinds
}
