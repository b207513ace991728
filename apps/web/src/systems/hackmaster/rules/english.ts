import type { Rulebook } from '../../../rules/rules'

const english: Rulebook = {
  credit:
    'This is the melee of Kenzer and Company’s HackMaster as a Norwegian game master describes it, with his house rule for shields. What is “by the book” we know only at second hand.',
  rules: {
    H1: {
      title: 'The clock',
      author: 'Time is counted in seconds, not rounds, and anyone may act in any of them.',
      ruling:
        'The clock runs from blow to blow by itself. A player may stop it to change target or weapon, break off, or go back in. One who has broken off neither strikes nor is struck. The GM gives any other action its seconds, and the fighter’s count stands still for that long.',
    },
    H2: {
      title: 'Contact',
      author:
        'When two meet, the longer reach strikes at once, and the other a second later. By the book, equal reach strikes together and both blows land, and a newcomer has an opening blow while his foe keeps his count. With the book’s initiative on, nobody acts before the second that a d12 and their modifier give.',
      ruling:
        'All blows of one second land, though a striker falls. One whose target falls turns to the next foe in the next second, as a newcomer. Changing target by choice, or breaking off, gives no new opening blow.',
    },
    H3: {
      title: 'Speed',
      author:
        'From one blow to the next is the weapon’s speed in seconds: 8 for a hand axe, 11 for a mace, 12 for a battle axe and 16 for a two-handed sword.',
      ruling: 'After a change it is the new weapon’s speed, but the blow comes no sooner than the next second.',
    },
    H4: {
      title: 'Penetrating dice',
      author:
        'A die that shows its top face is rolled again, and each further die counts 1 less. A d20 goes on with d6s.',
    },
    H5: {
      title: 'Attack and defence',
      author:
        'The attack is d20p and the attack bonus. The defence is d20p, the defence bonus and the armour’s modifier, with the shield’s bonus, or −4 for having none.',
    },
    H6: {
      title: 'Armour and shields',
      author:
        'Both soak damage. Leather soaks 2, at −2 to defence. A medium shield gives +6 and soaks 6, and a small one gives +4. By the book the small one soaks 4, and a large one is like the medium.',
    },
    H7: {
      title: 'A body hit',
      author: 'A defence that is lower than the attack is a body hit. Without a shield, any other is a miss.',
      ruling: 'A tie defends.',
    },
    H8: {
      title: 'A hit on the shield',
      author:
        'With a shield, a defence that holds takes the blow on the shield, unless it leads by enough for a miss. The house rule asks for 8 with a small shield and 10 with the others. The book asks for 10, and the basic rules name no such lead.',
      ruling: 'A table may play by the book’s lead, or without one.',
    },
    H9: {
      title: 'Damage',
      author:
        'Roll the weapon’s dice and add the Strength bonus. The shield soaks first, if it was hit, and then the armour. The author rolls full dice against a shield, where the book has smaller ones.',
      ruling: 'With the book’s setting, a weapon whose sheet gives no smaller dice rolls its full ones.',
    },
    H10: {
      title: 'Strength',
      author: 'A Strength of 14/32 is 14, and 32 hundredths of the way to 15. It gives +2.',
      ruling: 'The sheet keeps Strength as it is written, and every bonus is typed in.',
    },
    H11: {
      title: 'Wounds',
      author:
        'Wounds are kept apart. A wound needs as many days as it has points to shrink by one, so 8 points are gone in 36 days. By the book they all heal at once.',
      ruling: 'Hit points that the GM takes are a new wound, and those given back come off the latest wounds.',
    },
    H12: {
      title: 'Out of the fight',
      ruling:
        'A fighter is out when the wounds add up to the hit points, and dead if the GM says so. A natural 1, 19 or 20 has no effect by itself, but the log flags it for the GM.',
    },
  },
}

export default english
