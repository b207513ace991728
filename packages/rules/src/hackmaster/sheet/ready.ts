import type { Side } from '../../engine/side'
import type { Armoury } from '../../engine/system'
import type { Stock } from '../../melee/rules'
import { LOOKS } from './looks'
import type { Sheet, Weapon } from './sheet'

const handAxe = { name: 'Hand axe', reach: 1.5, speed: 8, damage: 'd4p+d6p' }
const mace = { name: 'Mace', reach: 2, speed: 11, damage: 'd6p+d8p', shieldDamage: 'd8p' }
const battleAxe = { name: 'Battle axe', reach: 3, speed: 12, damage: '4d3p' }
const twoHandedSword = { name: 'Two-handed sword', reach: 6, speed: 16, damage: '2d12p+3' }

/** H3 */
export const WEAPONS: readonly Weapon[] = [handAxe, mace, battleAxe, twoHandedSword]
/** H6 */
export const LEATHER = { reduction: 2, defence: -2 }

type Numbers = [hitPoints: number, attackBonus: number, defenceBonus: number, damageBonus: number]

function ready(name: string, side: Side, numbers: Numbers, weapons: Weapon[], more: Partial<Sheet> = {}): Sheet {
  const [hitPoints, attackBonus, defenceBonus, damageBonus] = numbers
  return { name, side, hitPoints, attackBonus, defenceBonus, damageBonus, weapons, ...more }
}

const torgeir = {
  ...ready('Torgeir', 'heroes', [28, 3, 1, 2], [mace, handAxe], {
    strength: '14/32',
    armour: LEATHER,
    shield: 'medium',
  }),
  look: LOOKS.torgeir,
}
const gunnhild = {
  ...ready('Gunnhild', 'heroes', [31, 3, 2, 3], [twoHandedSword, handAxe], { armour: LEATHER }),
  look: LOOKS.gunnhild,
}
const eindride = {
  ...ready('Eindride', 'heroes', [24, 4, 3, 0], [handAxe], { initiative: -1, shield: 'small' }),
  look: LOOKS.eindride,
}
const raider = {
  ...ready('Raider', 'enemies', [32, 2, 1, 1], [battleAxe, handAxe], { armour: LEATHER, shield: 'medium' }),
  look: LOOKS.raider,
}
const goblin = ready('Goblin', 'enemies', [20, 1, 0, 0], [handAxe], { armour: LEATHER })
const guard = {
  ...ready('Goblin guard', 'enemies', [20, 1, 0, 0], [mace], { armour: LEATHER, shield: 'large' }),
  look: LOOKS.guard,
}
const wolf = ready('Wolf', 'enemies', [18, 3, 5, 0], [{ name: 'Bite', reach: 1, speed: 9, damage: 'd6p+1' }])
const troll = ready('Troll', 'enemies', [44, 4, 0, 4], [{ name: 'Club', reach: 5, speed: 15, damage: '2d8p' }], {
  initiative: 3,
  armour: { reduction: 3, defence: 0 },
})

export const STOCK: Stock<Sheet> = {
  ready: [torgeir, gunnhild, eindride, raider, goblin, guard, wolf, troll],
  samples: {
    duel: { fighters: [torgeir, raider] },
    battle: { fighters: [torgeir, gunnhild, eindride, raider, troll, goblin], reserve: [wolf, guard] },
  },
  swedish: {
    Raider: 'Plundrare',
    Goblin: 'Vätte',
    'Goblin guard': 'Vättevakt',
    Wolf: 'Varg',
    'Hand axe': 'Handyxa',
    Mace: 'Stridsklubba',
    'Battle axe': 'Stridsyxa',
    'Two-handed sword': 'Tvåhandssvärd',
    Bite: 'Bett',
    Club: 'Påk',
  },
}

export const armoury: Armoury<Sheet, Weapon> = {
  weapons: WEAPONS,
  carriedBy: ({ weapons }) => weapons,
  bearerOf: (weapon) => ({
    name: weapon.name,
    side: 'heroes',
    hitPoints: 28,
    attackBonus: 3,
    defenceBonus: 2,
    damageBonus: 1,
    armour: LEATHER,
    weapons: [weapon],
  }),
}
