import type { Rulebook } from '../../../rules/rules'

const english: Rulebook = {
  credit: 'These are the Dutch combat rules of the GoT-RPG, a play-by-post forum game, retold.',
  rules: {
    T1: {
      title: 'The combat score',
      author:
        'It runs from 1 to 10. An ordinary wizard has 4, a thief or bard 5, a priest 6, a druid 7, a paladin or ranger 8 and a fighter 9, with one less for the weak and one more for the strong. Children and the blind have 2, and small children 1.',
      ruling: 'The text has no strong wizard. We give one 5.',
    },
    T2: {
      title: 'Opponents',
      author: 'You may take on several in one roll. Each one beyond the first costs 2.',
      ruling: 'One who falls before the die is thrown drops out of it.',
    },
    T3: {
      title: 'The bonus',
      author: 'Take their score from yours.',
      ruling:
        'Several count as one, with their highest score (or the average, if the table says so) and their best weapon. One of them who means to kill is enough.',
    },
    T4: {
      title: 'Modifiers',
      author:
        'A sleeping foe gives +20, one in agony +10, coming unseen from behind +5, and a foe who is busy with another +2. Your weapon gives +2 if you are specialised, +1 if proficient and −2 if poor. Theirs gives −2 if they are specialised, and −1 if proficient. Add whatever else fits, such as range.',
    },
    T5: {
      title: 'The GM checks',
      author: 'A post begins with its modifiers between [OOC] and [/OOC].',
      ruling:
        'The GM can correct them later. The dice stand, and the band, the d6 and who is out follow the new total.',
    },
    T6: {
      title: 'The roll',
      author:
        'Add everything to a d20. A sum above zero never helps a natural 1, and one below zero never hinders a natural 20.',
    },
    T7: {
      title: 'The bands',
      author:
        'Up to 2 you are at their mercy and most likely gravely wounded. Below 0 you are gravely wounded and senseless. From 3 you are wounded, and from 6 you take a light wound or other trouble. From 9 both are wounded or neither. From 12 you drive them back, and may wound them lightly, or badly at the price of a light wound. From 15 you wound them badly or break their weapon. From 18 they are at your mercy, at 20 you do as you like, and above that you may fell several. A d6 kills on 4 or under below 0, on 3 or under up to 2, and on 2 or under up to 5, where a 3 worsens the wound.',
      ruling: 'Those whom you may fell over 20 are the opponents that you chose.',
    },
    T8: {
      title: 'To the death',
      author:
        'From 0 to 5 there is a d6 against someone who means to kill, and below 0 in any fight to the death. You choose whether to roll it. If you live through a total below 0, your opponent may still finish you. A bad shot from afar hits a friend.',
      ruling:
        'A fight is to the death if you or one of your opponents means to kill. The d6 is rolled without asking, unless the table leaves the choice to the player. Finishing someone takes the GM, who marks them dead. A shot is bad at 5 or less. The shooter then rolls no d6, and is not out.',
    },
    T9: {
      title: 'The telling',
      author: 'You write what happens, and may trade the result for another that weighs the same.',
      ruling:
        'There are no turns, and a fight may run for days. Lasting harm to another fighter waits for the GM, unless the table waives that for enemies. You see your chances before you roll.',
    },
    T10: {
      title: 'Out of the fight',
      ruling:
        'The dead are out, and so is anyone at another’s mercy: the roller at 2 or less, and the first chosen opponent at 18 or more. The GM can bring them back, and the table may choose that mercy takes nobody out.',
    },
  },
}

export default english
