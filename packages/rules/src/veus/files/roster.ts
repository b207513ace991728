import { type Column, column, type RosterFormat, sheetColumns, type Vocabulary } from '../../engine/roster'
import type { Part } from '../options'
import type { Sheet } from '../sheet/sheet'

const { number, dice, flag, text, choice, tally } = column

/** For a tally by part, such as `Head 50, Chest 120`. */
const PART_WORDS: Vocabulary<Part> = {
  head: ['Head', 'Huvud'],
  chest: ['Chest', 'Bröstkorg', 'Bröst'],
  stomach: ['Stomach', 'Mage'],
  rightArm: ['Right arm', 'Höger arm'],
  leftArm: ['Left arm', 'Vänster arm'],
  rightHand: ['Right hand', 'Höger hand'],
  leftHand: ['Left hand', 'Vänster hand'],
  rightLeg: ['Right leg', 'Höger ben'],
  leftLeg: ['Left leg', 'Vänster ben'],
}

const ART_WORDS: Vocabulary = { brawling: ['Brawling', 'Slagsmål'], martialArts: ['Martial Arts', 'Kampsport'] }

const required = (one: Column): Column => ({ ...one, required: true })

export const roster: RosterFormat<Sheet> = {
  columns: sheetColumns([
    required(number('strength', 'Strength', 'Styrka', 'STR', 'STY')),
    required(number('toughness', 'Toughness', 'Tålighet', 'TÅL')),
    required(number('unarmed.skill', 'Unarmed skill', 'Obeväpnad', 'Unarmed', 'Brawling', 'Slagsmål')),
    required(dice('unarmed.damage', 'Unarmed damage', 'Obeväpnad skada', 'OB skada')),
    choice('unarmed.art', ART_WORDS, 'Art', 'Stridskonst'),
    tally('body', PART_WORDS, 'Body points', 'Kroppspoäng', 'KP'),
    tally('locations.any', PART_WORDS, 'Locations', 'Träfftabell'),
    tally('locations.high', PART_WORDS, 'High locations', 'Träfftabell högt'),
    tally('locations.low', PART_WORDS, 'Low locations', 'Träfftabell lågt'),
    tally('wounds', PART_WORDS, 'Wounds', 'Skador', 'Sår'),
  ]),
  lists: [
    {
      path: 'weapons',
      advice: 'a weapon needs a skill and its damage',
      columns: [
        text('name', 'Weapon', 'Vapen'),
        number('skill', 'Skill', 'Färdighetsvärde', 'FV'),
        text('long', 'Long O/D', 'Långt OD', 'Long', 'Långt'),
        text('short', 'Short O/D', 'Kort OD', 'Short', 'Kort'),
        dice('damage', 'Damage', 'Skada'),
        number('strength', 'Strength needed', 'Styrkekrav', 'Requirement'),
        number('initiative', 'Initiative', 'Initiativ', 'IM'),
        flag('adds', 'Adds to unarmed', 'Adderas'),
        flag('twoHanded', 'Two-handed', 'Tvåhands'),
      ],
    },
  ],
}
