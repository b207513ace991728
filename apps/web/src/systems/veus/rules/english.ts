import type { Rulebook } from '../../../rules/rules'

const english: Rulebook = {
  credit:
    'These are the draft melee rules of VEUS, a home-made science-fiction game, retold from its author’s Swedish.',
  rules: {
    V1: {
      title: 'Rolls',
      author: 'Skills are tried with a d100, and have no upper limit.',
      ruling: 'You need your skill less the difficulty, or under. No face succeeds or fails by itself.',
    },
    V2: {
      title: 'Offence and defence',
      author:
        'Each weapon has an offence and a defence (O/D) at long range, and another pair at arm’s length. Bare hands are 0/0.',
      ruling: 'Offence is the first number.',
    },
    V3: {
      title: 'How weapons meet',
      author:
        'The difficulty of an attack is their defence less your offence. That of a defence is their offence less your defence.',
    },
    V4: {
      title: 'Range',
      author: 'The GM says whether two foes are at long or short range.',
      ruling:
        'It is long until the GM says otherwise. The table may let secret cards decide each round. More Advances than Retreats make it short, and more Retreats long. Your one card counts against all whom you face or who face you.',
    },
    V5: {
      title: 'Initiative',
      author: 'An initiative contest and the longer weapon decide who strikes first.',
      ruling:
        'Each round, roll a d10 with your weapon’s modifier. At long range, the higher long-range offence adds 2. Ties roll again. Everyone attacks once, with any weapon they have, which is then the one in hand.',
    },
    V6: {
      title: 'Defending',
      ruling: 'Against an attack that succeeds, roll the skill of the weapon in your hand. A success stops the blow.',
    },
    V7: {
      title: 'Powerful and quick blows',
      author: 'A powerful blow does 2 more damage, and is 5 easier to stop. A quick one does 2 less, and is 5 harder.',
      ruling: 'Weapons can do both. Damage is never under 0.',
    },
    V8: {
      title: 'Unarmed',
      author:
        'Use Brawling or Martial Arts, and your own unarmed damage. The GM can make it harder. One weapon makes it an armed fight for both.',
    },
    V9: {
      title: 'Damage',
      author: 'A weapon does its own damage instead of your unarmed damage. Knuckledusters do both.',
    },
    V10: {
      title: 'Strength',
      author:
        'More than 5 short of a weapon’s requirement, you lose a d6 of damage for each ten short, and your initiative changes by 1.',
      ruling: 'It is lowered. 6 to 15 short costs one die, and 16 to 25 two. A weapon with no d6 loses its last dice.',
    },
    V11: {
      title: 'Body parts',
      author: 'Each part has its own points, such as 10 for a hand and 90 for the chest.',
      ruling:
        'A d100 on the victim’s table says where a blow lands. At 0 in the head, chest or stomach you are out, and “Vitals” is the share left of the worst of these. A limb at 0 is useless: a weapon needs a working hand and arm, or two, and on a useless leg you can only Hold. Each part heals a tenth of its points a day. The other parts’ points and the tables are ours.',
    },
    V12: {
      title: 'Aiming',
      author: 'An attack can be aimed. An unarmed one goes high if nothing is said.',
      ruling: 'High or low is free. A named part is 20 harder. A blow with knuckledusters goes high too.',
    },
    V13: {
      title: 'Stuns',
      author:
        'In an unarmed fight even a light blow can stun, as easily as the group agrees. The victim tries Toughness, and on a failure is out of action for a round or so, with a poor defence.',
      ruling:
        'This holds in armed fights too. The GM calls for the roll or, if the table says so, any damage to the head or stomach does. The stunned lose their next attack, and defend 20 harder until then. Stuns do not add up.',
    },
  },
}

export default english
