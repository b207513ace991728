import {
  column,
  DEAD_COLUMN,
  LOOK_COLUMN,
  NAMED_COLUMNS,
  type RosterFormat,
  type Vocabulary,
} from '../../engine/roster'
import { ARMOURS } from '../sheet/gear'
import { LEVEL_NAMES } from '../sheet/levels'
import type { Sheet } from '../sheet/sheet'
import { WEAPON_SKILLS } from '../sheet/skills'
import { completeWeapons } from './roster-weapons'
import { ARMOUR_WORDS, GEAR_WORDS, LENGTH_WORDS, SIZE_WORDS, SKILL_WORDS } from './roster-words'

const weaponSkills: Vocabulary = Object.fromEntries(WEAPON_SKILLS.map((skill) => [skill, SKILL_WORDS[skill]]))
const levels: Vocabulary = Object.fromEntries(LEVEL_NAMES.map((level) => [level, [level]]))
const armours = (Object.keys(ARMOURS) as (keyof typeof ARMOURS)[]).map((id) => [ARMOURS[id], ARMOUR_WORDS[id]] as const)

const { number, dice, choice } = column

export const gardRoster: RosterFormat<Sheet> = {
  columns: [
    ...NAMED_COLUMNS,
    { ...number('agility', 'Agility', 'AGI', 'Smidighet', 'SMI'), required: true },
    { ...number('intelligence', 'Intelligence', 'INT', 'Intelligens'), required: true },
    number('skills.combatExperience', ...SKILL_WORDS.combatExperience),
    { ...number('bodyPoints', 'Body points', 'BP', 'Hit points', 'HP', 'Kroppspoäng', 'KP'), required: true },
    { ...number('armour', 'Armour', 'Armor', 'Rustning', 'Rustningsvärde', 'RV', 'Skydd'), named: armours },
    {
      ...number('bodyArmour', 'Body armour', 'Body armor', 'Armour (body)', 'Kroppsrustning', 'Rustning (kropp)'),
      named: armours,
    },
    ...WEAPON_SKILLS.map((skill) => number(`skills.${skill}`, ...SKILL_WORDS[skill])),
    choice('size', SIZE_WORDS, 'Size', 'Storlek'),
    { path: 'levels', headers: ['Levels', 'Combat levels', 'Nivåer', 'Stridsnivåer'], kind: 'tally', words: levels },
    choice('levelSkill', weaponSkills, 'Level skill', 'Nivåfärdighet'),
    number('wounds', 'Wounds', 'Skador', 'Sår'),
    number('healing', 'Healing', 'Heals per day', 'Läkning', 'Läker per dag'),
    DEAD_COLUMN,
    LOOK_COLUMN,
  ],
  lists: [
    {
      path: 'weapons',
      advice: 'a weapon of your own needs its length, skill and damage',
      columns: [
        { path: 'name', headers: ['Weapon', 'Weapons', 'Vapen'], kind: 'text' },
        choice('length', LENGTH_WORDS, 'Length', 'Längd'),
        choice('skill', { ...weaponSkills, spell: [...GEAR_WORDS.spell, 'Magi'] }, 'Skill', 'Färdighet'),
        { ...number('skillValue', 'Skill value', 'FV', 'Färdighetsvärde'), shorthand: true },
        dice('damage', 'Damage', 'Dmg', 'Skada'),
        dice('bodyDamage', 'Body damage', 'Damage (body)', 'Kroppsskada', 'Skada (kropp)'),
        number('value', 'Spell value', 'Besvärjelsevärde'),
        { ...number('price', 'Price', 'Pris'), large: true },
      ],
    },
  ],
  complete: completeWeapons,
}
