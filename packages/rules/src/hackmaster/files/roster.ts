import { column, type RosterFormat, sheetColumns, type Vocabulary } from '../../engine/roster'
import type { ShieldSize } from '../options'
import type { Sheet } from '../sheet/sheet'

const { number, dice, text, choice } = column

const SHIELD_WORDS: Vocabulary<ShieldSize | 'none'> = {
  small: ['Small', 'Liten'],
  medium: ['Medium', 'Mellanstor', 'Medelstor', 'Mellan'],
  large: ['Large', 'Stor'],
  none: ['None', 'No', 'Ingen', 'Nej'],
}

export const roster: RosterFormat<Sheet> = {
  columns: sheetColumns([
    { ...number('hitPoints', 'Hit points', 'HP', 'Träffpoäng', 'TP', 'KP'), required: true },
    number('attackBonus', 'Attack bonus', 'Attack', 'Anfallsbonus', 'Anfall'),
    number('defenceBonus', 'Defence bonus', 'Defense bonus', 'Defence', 'Defense', 'Försvarsbonus', 'Försvar'),
    number('damageBonus', 'Damage bonus', 'Strength bonus', 'Skadebonus'),
    text('strength', 'Strength', 'STR', 'Styrka', 'STY'),
    number('initiative', 'Initiative', 'Init', 'Initiativ'),
    number('armour.reduction', 'Armour reduction', 'Armor reduction', 'DR', 'Rustningens skydd', 'Skadereduktion'),
    number('armour.defence', 'Armour defence', 'Armor defense', 'Rustningens försvar'),
    choice('shield', SHIELD_WORDS, 'Shield', 'Sköld'),
  ]),
  lists: [
    {
      path: 'weapons',
      advice: 'a weapon needs its reach, speed and damage',
      columns: [
        text('name', 'Weapon', 'Vapen'),
        number('reach', 'Reach', 'Räckvidd'),
        number('speed', 'Speed', 'Hastighet'),
        dice('damage', 'Damage', 'Dmg', 'Skada'),
        dice('shieldDamage', 'Shield damage', 'Sköldskada', 'Skada mot sköld'),
      ],
    },
    {
      path: 'wounds',
      columns: [number('points', 'Wound', 'Sår'), number('rested', 'Days rested', 'Vilodagar')],
    },
  ],
  complete: ({ shield, ...sheet }) => ({
    sheet: shield && String(shield) !== 'none' ? { ...sheet, shield } : sheet,
  }),
}
