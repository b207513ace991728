import { askChoice, asking, atOnce, type Decision } from '../../engine/prompts/decision'
import { fighterIn, isStanding } from '../../melee/melee'
import { askTotal, sumOf, type Terms, type Total } from '../../melee/total'
import type { Combat, EventOf, Fighter, Happening, Opening } from '../fight/schemas'
import { BENEFITS, type Benefit, type Condition } from '../options'
import { FANTASTIC_BONUS, RUSHED_DIPLOMACY, singleAttacks, TO_INDIFFERENT, USUAL_LEVEL } from '../sheet/numbers'
import { checkTerms, D20 } from './blow'

type Next = Decision<Happening>

/** F7: a fantastic defence gives the defender, out of turn, one of six. */
export function takeOpening(combat: Combat, { defender, attacker, benefit }: Opening): Next {
  if (!isStanding(combat, defender) || !isStanding(combat, attacker))
    return atOnce({ type: 'dropped', what: 'opening' })
  const [self, foe] = [fighterIn(combat, defender), fighterIn(combat, attacker)]
  const key = `opening ${combat.moves}`
  if (benefit === 'initiative') return seizeInitiative(key, self, foe)
  if (benefit === 'intimidate') return intimidate(key, self, foe)
  if (benefit === 'diplomacy') return parley(key, self, foe)

  const options = BENEFITS.filter((one) => one !== 'counter' || self.sheet.attacks.length > 0)
  const ask = askChoice(defender, { kind: 'choice', name: 'benefit', toward: attacker, options })
  return asking(key, [ask], ([taken]) => [
    { type: 'benefitTaken', by: defender, on: attacker, benefit: taken },
    ...withoutARoll(combat, taken, self, foe),
  ])
}

function withoutARoll({ round }: Combat, benefit: Benefit, self: Fighter, foe: Fighter): Happening[] {
  const [attack] = singleAttacks(self.sheet.attacks)
  if (benefit === 'counter' && attack) return [{ type: 'swung', by: self.id, on: foe.id, with: attack, counter: true }]
  if (benefit === 'stagger') return [throughNextTurn(foe, 'staggered')]
  return benefit === 'expose' ? [{ type: 'afflicted', fighter: foe.id, condition: 'opened', until: round }] : []
}

function throughNextTurn({ id, turns }: Fighter, condition: Condition): Happening {
  return { type: 'afflicted', fighter: id, condition, until: turns + 1 }
}

function check(name: string, fighter: Fighter, terms: Terms, needs?: number) {
  const all = { ...terms, ...checkTerms(fighter) }
  return askTotal(fighter.id, { name, dice: D20 }, all, needs && needs - sumOf(all))
}

/** The higher total wins an opposed check, and then the higher bonus. If those tie too, it is rolled again. */
function opposed(benefit: 'initiative' | 'intimidate', roll: Total, against: Total, prize: Happening): Happening[] {
  const lead = roll.total - against.total || sumOf(roll.terms) - sumOf(against.terms)
  const result = lead === 0 ? 'tied' : lead > 0 ? 'won' : 'lost'
  const contested: EventOf<'contested'> = {
    type: 'contested',
    by: roll.fighter,
    on: against.fighter,
    benefit,
    roll,
    against,
    result,
  }
  return result === 'won' ? [contested, prize] : [contested]
}

function seizeInitiative(key: string, self: Fighter, foe: Fighter): Next {
  const asks = [
    check('initiative', self, { initiative: self.sheet.initiative, fantastic: FANTASTIC_BONUS }),
    check('initiative', foe, { initiative: foe.sheet.initiative }),
  ] as const
  const rank = [(self.rank?.[0] ?? 0) - 1, foe.sheet.initiative]
  return asking(key, asks, (rolls) => opposed('initiative', ...rolls, { type: 'outpaced', fighter: foe.id, rank }))
}

function intimidate(key: string, self: Fighter, foe: Fighter): Next {
  const { level = USUAL_LEVEL, wisdomBonus = 0 } = foe.sheet
  const asks = [
    check('intimidate', self, { intimidate: self.sheet.intimidate ?? 0, fantastic: FANTASTIC_BONUS }),
    check('intimidate', foe, { level, wisdom: wisdomBonus }),
  ] as const
  return asking(key, asks, (rolls) => opposed('intimidate', ...rolls, throughNextTurn(foe, 'shaken')))
}

/** One who turns indifferent leaves the fight. The GM can bring him back. */
function parley(key: string, self: Fighter, foe: Fighter): Next {
  const terms = { diplomacy: self.sheet.diplomacy ?? 0, rushed: RUSHED_DIPLOMACY, fantastic: FANTASTIC_BONUS }
  return asking(key, [check('diplomacy', self, terms, TO_INDIFFERENT)], ([roll]): Happening[] => {
    const contested = { type: 'contested', by: self.id, on: foe.id, benefit: 'diplomacy', roll } as const
    if (roll.total < TO_INDIFFERENT) return [{ ...contested, result: 'lost' }]
    return [
      { ...contested, result: 'won' },
      { type: 'fell', fighter: foe.id, status: 'yielded' },
    ]
  })
}
