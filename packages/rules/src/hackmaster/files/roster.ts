import { column, type RosterFormat, sheetColumns, type Vocabulary } from '../../engine/roster'
import type { ShieldSize } from '../options'
import type { Sheet } from '../sheet/sheet'

const { number, dice, text, choice } = column

const SHIELD_WORDS: Vocabulary<ShieldSize | 'none'> = {
  small: ['Small', 'Liten'],
  medium: ['Medium', 'Mellanstor', 'Medelstor', 'Mellan'],
  large: ['Large', 'Stor'],
  none: ['None', 'Ingen', 'No', 'Nej'],
}

export const roster: RosterFormat<Sheet> = {
  columns: sheetColumns([
    { ...number('hitPoints', 'Hit points', 'Träffpoäng', 'HP', 'TP', 'KP'), required: true },
    number('attackBonus', 'Attack bonus', 'Anfallsbonus', 'Attack', 'Anfall'),
    number('defenceBonus', 'Defence bonus', 'Försvarsbonus', 'Defense bonus', 'Defence', 'Defense', 'Försvar'),
    number('damageBonus', 'Damage bonus', 'Skadebonus', 'Strength bonus'),
    text('strength', 'Strength', 'Styrka', 'STR', 'STY'),
    number('initiative', 'Initiative', 'Initiativ', 'Init'),
    number('armour.reduction', 'Armour reduction', 'Rustningens skydd', 'Armor reduction', 'DR', 'Skadereduktion'),
    number('armour.defence', 'Armour defence', 'Rustningens försvar', 'Armor defense'),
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
        dice('damage', 'Damage', 'Skada', 'Dmg'),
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
