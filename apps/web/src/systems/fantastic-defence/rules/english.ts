import type { Rulebook } from '../../../rules/rules'

const english: Rulebook = {
  credit:
    'Fantastic defence is a Norwegian house rule for the 3.5 edition d20 rules. F1 to F4 retell the parent game, and F5 to F7 the house rule.',
  rules: {
    F1: {
      title: 'Initiative',
      author:
        'Everyone rolls d20 + bonus once, and acts from the highest down. A tie goes to the higher bonus, and then to a new roll. Before your first turn you are flat-footed, and defend without your Dexterity bonus.',
    },
    F2: {
      title: 'A turn',
      author: 'Make one attack and move, make every attack on your sheet, or do something else that the GM rules on.',
      ruling: 'If your target falls, the rest of a full attack goes to another.',
    },
    F3: {
      title: 'An attack',
      author:
        'Roll d20 + bonus. A natural 1 always misses, and a natural 20 always hits. A hit in the weapon’s threat range is rolled again, and if that hits too, the damage is rolled several times. A hit does at least 1.',
      ruling: 'The second roll is against the same defence total. Nobody defends against a natural 1.',
    },
    F4: {
      title: 'Hit points',
      author:
        'At 0 you are disabled: you have one action a turn, and attacking costs a point. From −1 to −9 you are dying, and each round stabilise on 10% or lose a point. At −10 you are dead. A day’s rest heals a point for each level.',
    },
    F5: {
      title: 'Rolled defence',
      author: 'The defender rolls a d20 in place of the 10 in their armour class.',
      ruling: 'The attacker wins a tie.',
    },
    F6: {
      title: 'A natural 20 on defence',
      author:
        'Roll again with the same modifiers, against the same attack. If neither total is enough, you take half damage. If only the first is, you take none. If the second is, you take none and have a fantastic defence. By the parent game, half is rounded down, to no less than 1.',
      ruling:
        'It cancels a critical, and holds against the attacker’s natural 20. A natural 1 on defence is only a number. The table says whose 20s count, and whether a second 20 always confirms.',
    },
    F7: {
      title: 'A fantastic defence',
      author:
        'Take one of six, out of turn. Counter with one attack. Win an initiative roll at +5, to put the attacker just after you. Stagger him, so that his next turn is one move or one standard action. Intimidate him at +5, to leave him shaken. Win with Diplomacy at a net −5, to turn him indifferent. Or expose him, so that he has no Dexterity bonus to defence next round. By the parent game, he resists Intimidate with d20 + level + Wisdom bonus, the shaken are at −2 on attacks and checks, Diplomacy takes 25, and a Dexterity penalty stays.',
      ruling:
        'A counter is the first attack on your sheet. The staggered make one attack without a move, or do something else that the GM rules on, such as the move. The shaken stay so until their next turn has ended. One who turns indifferent leaves the fight, until the GM says otherwise.',
    },
  },
}

export default english
