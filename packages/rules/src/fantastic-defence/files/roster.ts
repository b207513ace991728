import {
  type Completed,
  column,
  type Draft,
  type Notation,
  type RosterFormat,
  sheetColumns,
  type WrittenFighter,
} from '../../engine/roster'
import { RANGES } from '../options'
import { abilityBonus } from '../sheet/numbers'
import type { Attack, Sheet } from '../sheet/sheet'
import { levelOf, readStatBlocks, type StatBlock } from './stat-block'
import { NAMELESS_ATTACK, readAttacks, readCritical } from './stat-block-attacks'

type Critical = Partial<Pick<Attack, 'threat' | 'multiplier'>>
type Listed = Omit<Draft<Attack>, 'bonus'> & { readonly bonus?: number | number[]; readonly critical?: Critical }

/** The bonuses that the columns for abilities gave. */
interface Abilities {
  readonly dex?: number
  readonly dexScore?: number
  readonly wis?: number
  readonly wisScore?: number
}

/** A spreadsheet drops the plus of +2. Few creatures have a score this low, and few a bonus that is higher. */
const HIGHEST_UNSIGNED_BONUS = 5

const BONUSES: Notation = {
  example: '+6/+1',
  read: (text) =>
    /^[+-]?\d+( ?\/ ?[+-]?\d+)+$/.test(text) ? text.split('/').map((one) => Number(one) + 0) : undefined,
}
const HIT_DICE: Notation = { example: '4d8+11', read: levelOf }
const ARMOUR_CLASS: Notation = {
  example: '17, touch 12',
  read: (text) => (/^\d+,? \(?(?:touch|flat|[+-]\d+ \p{L})/iu.test(text) ? Number.parseInt(text, 10) : undefined),
}
const THREAT: Notation = { example: '19-20', read: (text) => criticalOf(text, 'multiplier')?.threat }
const MULTIPLIER: Notation = { example: 'x3', read: (text) => criticalOf(text, 'threat')?.multiplier }
const CRITICAL: Notation = { example: '19-20/x2', read: criticalOf }

const { number, dice, flag, text } = column

export const roster: RosterFormat<Sheet> = {
  columns: sheetColumns([
    { ...number('hitPoints', 'Hit points', 'Träffpoäng', 'HP', 'TP', 'KP'), required: true, large: true },
    {
      ...number('armourClass', 'Armour class', 'Rustningsklass', 'Armor class', 'AC', 'RK'),
      required: true,
      notation: ARMOUR_CLASS,
    },
    number('dexterityBonus', 'Dexterity bonus', 'Smidighetsbonus', 'Dex bonus', 'Dex mod', 'Dex modifier'),
    number('initiative', 'Initiative', 'Initiativ', 'Init'),
    { ...number('level', 'Level', 'Nivå', 'Hit Dice', 'HD'), notation: HIT_DICE },
    number('wisdomBonus', 'Wisdom bonus', 'Visdomsbonus', 'Wis bonus', 'Wis mod', 'Wis modifier'),
    ...abilityColumns('dex', 'Dex', 'Dexterity', 'Smidighet'),
    ...abilityColumns('wis', 'Wis', 'Wisdom', 'Visdom'),
    number('intimidate', 'Intimidate', 'Skrämma'),
    number('diplomacy', 'Diplomacy', 'Diplomati'),
    flag('hero', 'Hero', 'Hjälte'),
    number('wounds', 'Wounds', 'Skador', 'Sår'),
  ]),
  lists: [
    {
      path: 'attacks',
      advice: 'an attack needs a bonus and its damage',
      columns: [
        text('name', 'Attack', 'Anfall', 'Weapon', 'Vapen'),
        {
          ...number('bonus', 'Bonus', 'Anfallsbonus', 'Attack bonus', 'To hit', 'Atk'),
          notation: BONUSES,
          borrows: { headers: ['Attack', 'Anfall'], when: areBonuses },
        },
        dice('damage', 'Damage', 'Skada', 'Dmg'),
        { ...number('threat', 'Threat', 'Hot', 'Threat from', 'Threat range', 'Crit range'), notation: THREAT },
        { ...number('multiplier', 'Multiplier', 'Multiplikator', 'Crit multiplier'), notation: MULTIPLIER },
        { ...number('critical', 'Crit', 'Kritisk', 'Critical'), notation: CRITICAL, shorthand: true },
        number('alone', 'Bonus alone', 'Bonus ensamt'),
      ],
    },
  ],
  complete,
  readText: (whole) => readStatBlocks(whole).map(fighterOf),
}

/** `Dex` heads scores in one roster and bonuses in the next. One score in the column makes scores of the low ones too. */
function abilityColumns(path: 'dex' | 'wis', short: string, long: string, swedish: string) {
  const notation = (highestBonus: number): Notation => ({
    example: '14 (+2)',
    read(cell) {
      const [, digits, besideScore] = /^([+-]?\d+)(?:[.,]0*)?(?: ?[(/] ?([+-]?\d+)\)?)?$/.exec(cell) ?? []
      if (!digits) return undefined
      const value = Number(besideScore ?? digits) + 0
      return besideScore || digits.startsWith('+') || value <= highestBonus ? value : abilityBonus(value)
    },
  })
  const holdsScore = (cells: readonly string[]) =>
    cells.some((cell) => /^\d/.test(cell) && Number.parseInt(cell, 10) > HIGHEST_UNSIGNED_BONUS)
  return [
    { ...number(path, short, long, swedish), notation: notation(HIGHEST_UNSIGNED_BONUS), shorthand: true },
    {
      ...number(`${path}Score`, `${short} score`, `${long} score`),
      notation: notation(0),
      shorthand: true,
      borrows: { headers: [short, long, swedish], when: holdsScore },
    },
  ]
}

/** Half will do, so that a slip in one cell is named and does not change what the column means. */
function areBonuses(cells: readonly string[]): boolean {
  return cells.filter((cell) => /^[+−–-]?\d[\d .,/+−–-]*$/.test(cell)).length * 2 >= cells.length
}

/** A bare 19 is where the threat starts, and a bare 3 is the multiplier. */
function criticalOf(cell: string, without?: keyof Critical): Critical | undefined {
  const { rest, ...critical } = readCritical(cell.replace(/^(\d) ?[x×]$/i, 'x$1'))
  if (without && without in critical) return undefined
  if (rest === '') return critical
  const bare = Number(rest.replace(',', '.'))
  const field = bare > RANGES.multiplier[1] ? 'threat' : 'multiplier'
  return Number.isNaN(bare) || field in critical ? undefined : { ...critical, [field]: bare }
}

/** Moves what the columns of a 3.5 character sheet say to the fields of ours. */
function complete(draft: Draft<Sheet> & Abilities): Completed {
  const { dex, dexScore, wis, wisScore, attacks: listed = [], ...own } = draft
  // A column of bonuses counts first, since armour can cap what the score gives.
  const [dexterityBonus, wisdomBonus] = [own.dexterityBonus ?? dexScore ?? dex, own.wisdomBonus ?? wisScore ?? wis]
  const sources = new Map<string, string>()
  if (own.dexterityBonus === undefined) sources.set('dexterityBonus', dexScore === undefined ? 'dex' : 'dexScore')
  if (own.wisdomBonus === undefined) sources.set('wisdomBonus', wisScore === undefined ? 'wis' : 'wisScore')

  const attacks: Draft<Attack>[] = []
  const conflicts: [string, string][] = []
  const leftOut: string[] = []
  for (const [item, { critical = {}, ...cells }] of (listed as readonly Listed[]).entries()) {
    const cellOf = (field: string) => `attacks.${item}.${field}`
    for (const field of ['threat', 'multiplier'] as const) {
      if (field in cells && field in critical && cells[field] !== critical[field])
        conflicts.push([cellOf('critical'), cellOf(field)])
    }
    const read = attacksIn({ ...cells, ...critical })
    leftOut.push(...read.leftOut)
    for (const attack of read.attacks) {
      for (const field of ['name', 'bonus', 'damage', 'threat', 'multiplier', 'alone'])
        sources.set(`attacks.${attacks.length}.${field}`, cellOf(field in critical ? 'critical' : field))
      attacks.push(attack)
    }
  }
  const bonuses = Object.entries({ dexterityBonus, wisdomBonus }).filter(([, bonus]) => bonus !== undefined)
  return { sheet: { ...own, ...Object.fromEntries(bonuses), attacks }, sources, conflicts, leftOut }
}

/** One weapon's cells give an attack at each bonus. Its name may be a whole line: `Sword +6/+1 (1d8+3/19-20)`. */
function attacksIn({ name = NAMELESS_ATTACK, bonus, alone, ...rest }: Listed) {
  const isNameOnly = bonus === undefined && rest.damage === undefined
  const { attacks: written = [], leftOut } = readAttacks([], isNameOnly ? [name.replace(/[−–]/g, '-')] : [])
  const each = written.length > 0 ? written : [bonus].flat().map((one) => ({ name, bonus: one }))
  const attacks = each.map((attack, nth) => ({
    ...attack,
    ...rest,
    ...(nth === 0 && alone !== undefined && { alone }),
  }))
  return { attacks: attacks as Draft<Attack>[], leftOut }
}

/** A stat block says nothing of a side, but it is how a GM has the enemies. */
function fighterOf({ sheet, missing, leftOut }: StatBlock): WrittenFighter<Sheet> {
  const lacks = (range: 'hitPoints' | 'armourClass', what: string, examples: string) =>
    sheet[range] === undefined && `has no ${what} from ${RANGES[range].join(' to ')}, written as ${examples}`
  const faults = [
    !sheet.name && 'has no name; put it on the first line, and a tab between the columns of a table',
    lacks('hitPoints', 'hit points', '"Hit Dice: 4d8+11 (29 hp)" or "hp 29"'),
    lacks('armourClass', 'armour class', '"Armor Class: 16" or "AC 16"'),
  ]
  return { sheet: { ...sheet, side: 'enemies' }, faults: faults.filter((fault) => fault !== false), missing, leftOut }
}
