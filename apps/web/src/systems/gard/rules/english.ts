import type { Rulebook } from '../../../rules/rules'

const english: Rulebook = {
  credit:
    'Gard is by Krister Sundelin, for Drakar och Demoner 6. The wording is ours, and so is what is marked as our ruling.',
  rules: {
    G1: {
      title: 'Skills',
      author: 'There are eight weapon skills, and Combat Experience. A two-handed sword counts as a polearm.',
    },
    G2: {
      title: 'Guard',
      author: 'Add up Agility, Intelligence and Combat Experience.',
      ruling: 'A skill that the sheet leaves out counts as 5.',
    },
    G3: { title: 'Body points', author: 'Each folk has a base, from 18 to 29, and adds 1d6 to it.' },
    G4: {
      title: 'Weapons',
      author: 'Each has its length, skill, damage and price.',
      ruling: 'Bare hands work at Body, with Brawling, for 1d3. The sample gear is ours.',
    },
    G5: {
      title: 'Falling',
      ruling:
        'With no body points left you are out, and the GM decides whether you live. Wounds last between fights and heal day by day.',
    },
    G6: {
      title: 'A roll',
      ruling:
        'A d20 succeeds if it is no higher than your value. A 20 never does. A 1 always does, and is perfect; a setting makes you confirm that with a second roll.',
    },
    G7: {
      title: 'Opposed rolls',
      ruling:
        'A perfect roll beats a success, and a success beats a failure. Between equals, whoever rolled further under their value wins. A tie, or two failures, has no winner.',
    },
    G8: {
      title: 'Distance',
      author:
        'From near to far: Body, Shield, Dagger, Sword, Pole, Spear, Free. Each pair has its own distance, and there is no map.',
      ruling: 'A pair starts at Free unless the GM says otherwise.',
    },
    G9: {
      title: 'The cards',
      author: 'Choose Advance, Hold or Retreat in secret. All are shown at once.',
      ruling: 'When a player says a card aloud for the GM to enter, the enemy’s card is locked first.',
    },
    G10: {
      title: 'Naming a weapon',
      author: 'If you hold two, the card also says which you use: red for the sword hand, black for the shield hand.',
      ruling:
        'You attack and defend with it all round. With a shield, both hands use One-handed and shield. A shield is a Shield-length weapon that uses that skill or is named as one, and any other keeps its own skill.',
    },
    G11: {
      title: 'Basic movement',
      author:
        'If the cards agree, that is what happens. If not, both roll Combat Experience and the winner’s card counts. With no winner, the third card counts.',
      ruling: 'A move is one rung.',
    },
    G12: {
      title: 'Extended movement',
      author: 'Nobody rolls. Each Advance closes one rung, and each Retreat opens one.',
      ruling: 'So two Retreats open two rungs.',
    },
    G13: {
      title: 'The ladder’s ends',
      author: 'Nothing is nearer than Body or further than Free.',
      ruling: 'A move past an end is not a change of distance.',
    },
    G14: {
      title: 'The lead',
      author:
        'Your weapon is at its best on its own rung. At its best leads against too close, and either leads against too far. If both are too far, nobody leads. Other ties are rolled.',
    },
    G15: {
      title: 'Rolling for the lead',
      author: 'Both roll Combat Experience, and the winner attacks. If nobody leads, both rest.',
    },
    G16: {
      title: 'Keeping the lead',
      author: 'A lead won by a roll lasts until the distance changes or you are injured.',
      ruling:
        'It also ends when reach is no longer even. An injury from anyone counts, and a setting says whether lost Guard is one.',
    },
    G17: {
      title: 'The exchange',
      author:
        'The leader attacks or passes, and the other defends or counters. An attack must beat a defence to hit. A counter rolls at −5, and then every success hits, the better one first. A counter to a pass is a plain attack. Whoever passes rests, and so does one who only defends against a pass.',
      ruling: 'The leader chooses first, in the open. You cannot counter from too far. Equal margins hit together.',
    },
    G18: { title: 'Rolls come first', author: 'All of a sub-fight’s attacks are rolled before any does damage.' },
    G19: {
      title: 'The order of hits',
      author:
        'First hits land before second hits, and within each, perfect ones land first. Hits of the same rank land together. A fighter whom an earlier one has put out does not land theirs.',
    },
    G20: { title: 'Armour', ruling: 'It is taken off each hit, and can stop it wholly.' },
    G21: {
      title: 'Damage',
      author: 'Guard takes a hit for as long as it lasts, and the body takes the rest. A perfect hit passes Guard by.',
    },
    G22: {
      title: 'Two-valued gear',
      author: 'As a setting, weapons and armour have one value against Guard and another against the body.',
      ruling:
        'The body’s values count for a perfect hit, and when there is no Guard. Otherwise Guard’s count, and what spills over meets only the armour that the body has beyond that.',
    },
    G23: { title: 'Resting', author: 'A rest restores 1 Guard, before that round’s damage.' },
    G24: {
      title: 'Backing out',
      author: 'Reaching Free restores all of your Guard.',
      ruling:
        'That happens as you arrive, if you are then at Free from every opponent. Staying there is only a rest. A whole round with no opponent also restores all of it.',
    },

    G25: {
      title: 'One against many',
      author:
        'The lone fighter, or first man, has a card for every opponent. One may be an Advance and two may be Holds. The others must be Retreats.',
      ruling: 'Every pair has its own distance, weapon, lead and blows. He rests only if he rests against them all.',
    },
    G26: {
      title: 'Outnumbered',
      author: 'In realistic play a lone fighter takes −2 for every opponent but the first. In heroic play he does not.',
      ruling: 'It counts on all his d20 rolls.',
    },
    G27: {
      title: 'Sub-fights',
      author:
        'A battle is split so that one side of each sub-fight is a single fighter. Someone who is freed can join one from its next round, and splits it if both sides would have several.',
      ruling: 'Players suggest, and the GM decides. Pairs that stay together keep their distance and lead.',
    },
    G28: {
      title: 'Time',
      author:
        'In separate time each sub-fight counts its own rounds. Otherwise all finish a round before any starts the next.',
      ruling: 'Time is together unless the GM changes it. Separate sub-fights may run at once.',
    },
    G29: {
      title: 'Ahead in time',
      author: 'If you were freed in some round, a sub-fight must have played that round before you can join it.',
      ruling: 'No round is played again, so joining one that is further on means sitting out those between.',
    },
    G30: {
      title: 'The third man',
      author:
        'He shoots or casts from outside, from Pole or further, and picks a target each round. The target defends only at Pole and Spear.',
      ruling:
        'Anyone unpaired with a ranged weapon is one. He covers one sub-fight, from Free unless the GM moves him. The target defends with the best weapon that it named, and Guard still takes the hit.',
    },
    G31: {
      title: 'Changing sub-fights',
      author:
        'A third man can turn to another. He waits for one that is behind in time, and shoots at once into one that is ahead.',
      ruling:
        'He has one shot for each round number. If someone pairs with him, his bow is best from Pole to Free, and useless nearer. With it in hand he defends with Brawling, and beyond Spear his target cannot defend.',
    },
    G32: {
      title: 'Beasts',
      author:
        'Claw, bite and tail are each best over a band of rungs, which lies further out on a giant. A long-reach beast has three rungs of its own beyond Spear.',
      ruling: 'A giant’s tail reaches one rung of its own.',
    },
    G33: {
      title: 'Huge beasts',
      author: 'Against the very largest, distance plays no part.',
      ruling: 'You name only a weapon, both are at their best, and it takes the GM to let you leave.',
    },
    G34: {
      title: 'Body parts',
      author: 'Each part has points that follow from the total.',
      ruling:
        'Parts count only if the GM turns them on. The chest always has the whole total. Outside the printed table, head and arms have half, and stomach and legs two thirds.',
    },
    G35: {
      title: 'Where it hits',
      ruling:
        'A wound rolls a d20 for its place, and comes off both that part and the total. A head, chest or stomach at 0 puts you out. An arm drops its weapon, and a leg leaves you only Hold.',
    },
    G36: {
      title: 'Combat levels',
      author:
        'The parent game’s levels turn into Guard, skill or a bonus. Leaders can give Guard away as Combat Experience, and a precise attack pays Guard to move where it hits.',
      ruling:
        'Points carry over one for one. A leader gives 1 for +1, to one ally for one round. Each point of precision costs 1 Guard and −1 on the attack, and can shift the location roll by 1. The GM declares a hidden attack.',
    },
    G37: {
      title: 'First blood',
      ruling:
        'As a setting, whoever loses a body point to a hit yields. Blood drawn by a first hit stops the second, and two who are bloodied together draw.',
    },
    G38: {
      title: 'The ring',
      ruling:
        'As a setting, a pair can get no further apart than the longest melee weapon that either has, and starts there. With no Free, only resting restores Guard.',
    },
    G39: {
      title: 'Ground',
      ruling:
        'As a setting, each fighter has up to five steps behind them. A Retreat spends one and an Advance wins one back, whether or not the distance changes. With none left you cannot Retreat. A first man spends one if he Retreats from anyone and Advances on nobody, and with none he may Hold against all.',
    },
    G40: {
      title: 'Reads',
      ruling:
        'As a setting, Advance reads Hold, Hold reads Retreat, and Retreat reads Advance. Whoever is read loses 5 Guard as the cards turn. Armour does not help, but it never reaches the body and is no injury. A first man loses it at most once a round.',
    },
    G41: {
      title: 'A match',
      ruling:
        'As a setting, the fight is played in bouts, each from full strength, until one side has won two. A drawn bout counts for nobody.',
    },
    G42: {
      title: 'Abilities',
      ruling:
        'A sheet can have abilities: spells, potions, prayers, a dragon’s breath. One reaches its user, one ally or enemy in the user’s sub-fight, or everyone on one side of it. One who has no opponent can go to an ally anywhere.',
    },
    G43: {
      title: 'Using an ability',
      ruling:
        'One who has no opponent uses it as a third man shoots, once a round. One in a pair picks it in secret with the card, and then neither attacks nor counters in that round. It takes effect when the cards are up, before the footwork.',
    },
    G44: {
      title: 'What an ability does',
      ruling:
        'If it has a roll, a d20 must be at or under that. Nobody defends. Damage is rolled for each target and lands as a first hit, on armour and Guard. Healing gives back body points or Guard, and can raise one who is out. A modifier lasts so many rounds, this one included.',
    },
    G45: {
      title: 'Uses',
      ruling:
        'A use is spent whether or not the roll succeeds. Spent uses stay on the sheet, and come back when a day passes, or never. Between fights a healing ability can be used on one fighter at a time.',
    },
    G46: {
      title: 'A wall or a drop',
      ruling:
        'A side can have a wall or a drop behind it, two steps back. With no step left you cannot Retreat. Whoever loses a body point at the edge of a drop goes over it, and is out.',
    },
    G47: {
      title: 'A narrow place',
      ruling: 'On a bridge or in a doorway, only so many can face one fighter. The rest wait their turn.',
    },
    G48: {
      title: 'Surprise',
      ruling:
        'In the first round, those who are surprised can only Hold and defend. The others start at the distance that suits their first weapon, and lead if they can reach.',
    },
    G49: {
      title: 'Morale',
      ruling:
        'When so many of the enemies are down, each of the rest flees, yields or stands fast. An autopilot flees, or yields if it has a wall or a drop behind it. The fearless are not counted, and never break.',
    },
  },
}

export default english
