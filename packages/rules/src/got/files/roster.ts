import { column, type RosterFormat, sheetColumns, type Vocabulary } from '../../engine/roster'
import type { Skill } from '../options'
import type { Sheet } from '../sheet/sheet'

const { number, flag, text, choice } = column

const SKILL_WORDS: Vocabulary<Skill> = {
  specialised: ['Specialised', 'Specialized', 'Specialist', 'Specialiserad'],
  proficient: ['Proficient', 'Kunnig', 'Van'],
  ordinary: ['Ordinary', 'None', 'Vanlig'],
  poor: ['Poor', 'Bad', 'Dålig'],
}

export const roster: RosterFormat<Sheet> = {
  columns: sheetColumns([
    { ...number('score', 'Score', 'Combat score', 'Stridsvärde'), required: true },
    text('weapon.name', 'Weapon', 'Vapen'),
    choice('weapon.skill', SKILL_WORDS, 'Skill', 'Weapon skill', 'Vapenvana', 'Färdighet'),
    flag('lethal', 'Lethal', 'Means to kill', 'Dödlig', 'Vill döda'),
  ]),
  lists: [{ path: 'harms', columns: [text('text', 'Harm', 'Wound', 'Skada', 'Sår')] }],
}
