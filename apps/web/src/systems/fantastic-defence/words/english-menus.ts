import type { Translation } from '@holmgang/rules/engine'

const english = {
  sheet: {
    hero: 'A hero, whose natural 20s count',
    hitPoints: 'Hit points',
    wounds: 'Hit points lost',
    armourClass: 'Armour class',
    shortClass: 'AC',
    level: 'Level or Hit Dice',
    dexterityBonus: 'Dexterity bonus',
    initiative: 'Initiative',
    wisdomBonus: 'Wisdom bonus',
    intimidate: 'Intimidate',
    diplomacy: 'Diplomacy',
    attacks: 'A full attack',
    sword: 'Longsword',
  },
  attack: {
    number: 'Attack {{number}}',
    bonus: 'Bonus',
    threat: 'Threat from',
    multiplier: 'Critical ×',
    alone: 'Bonus alone',
    add: 'Add an attack',
    tooMany: 'Too much to roll on a critical.',
  },
  statBlock: {
    paste: 'Paste a 3.5 stat block',
    about: 'Its hit points, initiative, armour class and attacks fill in the sheet. Pathfinder’s layout works too.',
    choose: 'The text holds {{count}} creatures. Fill in',
    unnamed: 'Creature {{number}}',
    read: 'The sheet is filled in. Check it before you save.',
    missing: 'Could not read {{lines}}. Fill that in by hand.',
    leftOut: 'Left out: {{parts}}.',
  },
  gm: {
    count: 'Acts on initiative',
    staggered: 'Staggered',
    shaken: 'Shaken',
    exposed: 'Exposed',
    stabilise: 'Stabilise',
  },
}

export type MenuWords = Translation<typeof english>
export default english
