import { column, DEAD_COLUMN, LOOK_COLUMN, NAMED_COLUMNS, type RosterFormat } from '../engine/roster'
import type { Sheet } from './sheet'

const { number, dice, flag, text } = column

export const roster: RosterFormat<Sheet> = {
  columns: [
    ...NAMED_COLUMNS,
    { ...number('hitPoints', 'Hit points', 'HP', 'Träffpoäng', 'TP', 'KP'), required: true },
    { ...number('armourClass', 'Armour class', 'Armor class', 'AC', 'Rustningsklass', 'RK'), required: true },
    number('dexterityBonus', 'Dexterity bonus', 'Dex bonus', 'Dex mod', 'Smidighetsbonus'),
    number('initiative', 'Initiative', 'Init', 'Initiativ'),
    number('level', 'Level', 'Hit Dice', 'HD', 'Nivå'),
    number('wisdomBonus', 'Wisdom bonus', 'Wis bonus', 'Wis mod', 'Visdomsbonus'),
    number('intimidate', 'Intimidate', 'Skrämma'),
    number('diplomacy', 'Diplomacy', 'Diplomati'),
    flag('hero', 'Hero', 'Hjälte'),
    number('wounds', 'Wounds', 'Skador', 'Sår'),
    DEAD_COLUMN,
    LOOK_COLUMN,
  ],
  lists: [
    {
      path: 'attacks',
      advice: 'an attack needs a bonus and its damage',
      columns: [
        text('name', 'Attack', 'Weapon', 'Anfall', 'Vapen'),
        number('bonus', 'Bonus', 'Attack bonus', 'To hit', 'Anfallsbonus'),
        dice('damage', 'Damage', 'Dmg', 'Skada'),
        number('threat', 'Threat', 'Threat from', 'Hot'),
        number('multiplier', 'Multiplier', 'Multiplikator'),
        number('alone', 'Bonus alone', 'Bonus ensamt'),
      ],
    },
  ],
}
