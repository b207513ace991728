import { column, type RosterFormat, sheetColumns, type Vocabulary } from '../../engine/roster'
import type { Skill } from '../options'
import type { Sheet } from '../sheet/sheet'

const { number, flag, text, choice } = column

const SKILL_WORDS: Vocabulary<Skill> = {
  specialised: ['Specialised', 'Specialiserad', 'Specialized', 'Specialist'],
  proficient: ['Proficient', 'Kunnig', 'Van'],
  ordinary: ['Ordinary', 'Vanlig', 'None'],
  poor: ['Poor', 'Dålig', 'Bad'],
}

export const roster: RosterFormat<Sheet> = {
  columns: sheetColumns([
    { ...number('score', 'Score', 'Stridsvärde', 'Combat score'), required: true },
    text('weapon.name', 'Weapon', 'Vapen'),
    choice('weapon.skill', SKILL_WORDS, 'Skill', 'Vapenvana', 'Weapon skill', 'Färdighet'),
    flag('lethal', 'Lethal', 'Dödlig', 'Means to kill', 'Vill döda'),
  ]),
  lists: [{ path: 'harms', columns: [text('text', 'Harm', 'Skada', 'Wound', 'Sår')] }],
}
