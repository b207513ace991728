import type { Side } from '../../engine/side'
import type { Stock } from '../../melee/rules'
import { LOOKS } from './looks'
import type { Attack, Sheet } from './sheet'

type Numbers = [level: number, hitPoints: number, armourClass: number, dexterityBonus: number]

function ready(name: string, side: Side, numbers: Numbers, attacks: Attack[], more: Partial<Sheet> = {}): Sheet {
  const [level, hitPoints, armourClass, dexterityBonus] = numbers
  return { name, side, level, hitPoints, armourClass, dexterityBonus, initiative: dexterityBonus, attacks, ...more }
}

function attack(name: string, bonus: number, damage: string, threat = 20, multiplier = 2): Attack {
  return { name, bonus, damage, threat, multiplier }
}

const ragna = {
  ...ready(
    'Ragna',
    'heroes',
    [6, 46, 18, 1],
    [attack('Longsword', 10, '1d8+4', 19), attack('Longsword', 5, '1d8+4', 19)],
    { intimidate: 6 },
  ),
  look: LOOKS.ragna,
}
const sindre = {
  ...ready(
    'Sindre',
    'heroes',
    [5, 27, 17, 4],
    [{ ...attack('Sabre', 6, '1d6+2', 18), alone: 8 }, attack('Dagger', 6, '1d4+1', 19)],
    { diplomacy: 11, initiative: 8 },
  ),
  look: LOOKS.sindre,
}
const tordis = {
  ...ready('Tordis', 'heroes', [5, 35, 19, 0], [attack('Warhammer', 6, '1d8+2', 20, 3)], {
    wisdomBonus: 3,
    diplomacy: 8,
  }),
  look: LOOKS.tordis,
}
const ogre = { ...ready('Ogre', 'enemies', [6, 54, 15, -1], [attack('Club', 9, '2d8+6')]), look: LOOKS.ogre }
const robber = { ...ready('Robber', 'enemies', [4, 28, 14, 2], [attack('Axe', 6, '1d8+3', 20, 3)]), look: LOOKS.robber }
const chief = {
  ...ready(
    'Robber chief',
    'enemies',
    [6, 38, 16, 1],
    [attack('Spear', 8, '1d8+3', 20, 3), attack('Spear', 3, '1d8+3', 20, 3)],
    { wisdomBonus: 1 },
  ),
  look: LOOKS.chief,
}
const wolf = ready('Wolf', 'enemies', [2, 15, 14, 2], [attack('Bite', 4, '1d6+1')], { wisdomBonus: 1 })
const troll = ready(
  'Mountain troll',
  'enemies',
  [7, 58, 16, 1],
  [attack('Claw', 9, '1d6+5'), attack('Claw', 9, '1d6+5'), attack('Bite', 4, '1d6+2')],
  { wisdomBonus: -1 },
)

export const STOCK: Stock<Sheet> = {
  ready: [ragna, sindre, tordis, ogre, robber, chief, wolf, troll],
  samples: {
    duel: { fighters: [ragna, ogre] },
    battle: { fighters: [ragna, sindre, tordis, chief, robber, ogre], reserve: [wolf, troll] },
  },
  swedish: {
    Ogre: 'Rese',
    Robber: 'Rövare',
    'Robber chief': 'Rövarhövding',
    Wolf: 'Varg',
    'Mountain troll': 'Bergtroll',
    Longsword: 'Långsvärd',
    Sabre: 'Sabel',
    Dagger: 'Dolk',
    Warhammer: 'Stridshammare',
    Club: 'Klubba',
    Axe: 'Yxa',
    Spear: 'Spjut',
    Bite: 'Bett',
    Claw: 'Klo',
  },
}
