import { onceEach } from './data/memo'
import type { Side } from './side'

/**
 * The ways of writing one thing. The first is English, and an export uses it. The second is Swedish, and a Swedish
 * screen shows it. Case, accents, spaces and punctuation do not count.
 */
export type Spellings = readonly [string, ...string[]]

/** Each value that a sheet takes, with its words. The value itself is understood too. */
export type Vocabulary<Value extends string = string> = Readonly<Record<Value, Spellings>>

/** A system's own way of writing in a column of numbers, such as `+6/+1`. */
export interface Notation {
  readonly example: string
  /** What it gives is for the sheet, or for `complete`. With undefined, the cell is read as a plain number. */
  read(text: string): unknown
}

export type CellType =
  | { readonly kind: 'text' | 'dice' | 'flag' | 'look' }
  | { readonly kind: 'choice'; readonly words: Vocabulary }
  /** Several words in one cell, each with a number: `Ledare 2, Kampvana 1`. */
  | { readonly kind: 'tally'; readonly words: Vocabulary }
  | {
      readonly kind: 'number'
      /** Numbers that have names, as armours do. */
      readonly named?: readonly (readonly [number, Spellings])[]
      /** Whether it can run to thousands, so that `1,000` need not mean one. */
      readonly large?: boolean
      readonly notation?: Notation
    }

export type Column = CellType & {
  /** Where the value goes in the sheet, or in an item of a list, with dots between the keys. */
  readonly path: string
  readonly headers: Spellings
  readonly required?: boolean
  /** It is no field of the sheet: `complete` moves its value to one, and an export leaves it out. */
  readonly shorthand?: boolean
  /** Another column's headers, which mean this one when the cells below show it, as bonuses under `Attack` do. */
  readonly borrows?: { readonly headers: readonly string[]; when(filledCells: readonly string[]): boolean }
}

/** Columns that repeat with a number: Weapon, Damage, Weapon 2, Damage 2. The first of them names the item. */
export interface ColumnList {
  readonly path: string
  readonly columns: readonly [Column, ...Column[]]
  /** Said when an item has a name but lacks something else. */
  readonly advice?: string
}

/** What a row's cells said. Any part may be missing, and no range has been checked. */
export type Draft<T> = T extends readonly (infer Item)[]
  ? readonly Draft<Item>[]
  : T extends object
    ? { readonly [Key in keyof T]?: Draft<T[Key]> }
    : T

export interface Completed {
  /** For the sheet's schema to check. */
  readonly sheet: unknown
  /** For a field that was filled from another cell, that cell's path, so that a refusal names the right column. */
  readonly sources?: ReadonlyMap<string, string>
  /** The paths of cells that give one field different values, such as `weapons.1.skillValue`. */
  readonly conflicts?: readonly (readonly [string, string])[]
  /** The paths of names that a row leans on and the system does not know, each with the rest of a sentence about it. */
  readonly unknownNames?: readonly (readonly [string, string])[]
  /** What the cells said that a sheet has no place for. */
  readonly leftOut?: readonly string[]
}

/** A fighter in a text of the system's own format. */
export interface WrittenFighter<Sheet> {
  /** For the sheet's schema to check. */
  readonly sheet: Partial<Sheet> & { readonly name?: string | undefined }
  /** Why it cannot come in. Each is the rest of a sentence that starts with its name. */
  readonly faults: readonly string[]
  /** What was looked for and not found, and what was found and has no place on a sheet. */
  readonly missing: readonly string[]
  readonly leftOut: readonly string[]
}

/** How a system's sheets lie in a spreadsheet, one to a row. Every field needs a column, or an export loses it. */
export interface RosterFormat<Sheet> {
  readonly columns: readonly Column[]
  readonly lists: readonly ColumnList[]
  /** Fills in what a row may leave unsaid. It must not change a whole sheet, or an export would not come back exact. */
  complete?(draft: Draft<Sheet>): Completed
  /** The fighters of a text that is no table, such as a stat block. None, if it is not in the system's format. */
  readText?(text: string): readonly WrittenFighter<Sheet>[]
}

const plain =
  <Kind extends 'text' | 'dice' | 'flag' | 'number'>(kind: Kind) =>
  (path: string, ...headers: Spellings) => ({ path, headers, kind })

const worded =
  <Kind extends 'choice' | 'tally'>(kind: Kind) =>
  (path: string, words: Vocabulary, ...headers: Spellings) => ({ path, headers, kind, words })

export const column = {
  text: plain('text'),
  dice: plain('dice'),
  flag: plain('flag'),
  number: plain('number'),
  choice: worded('choice'),
  tally: worded('tally'),
}

const SIDE_WORDS: Vocabulary<Side> = {
  heroes: ['Heroes', 'Hjältar', 'Hero', 'Hjältarna', 'Hjälte'],
  enemies: ['Enemies', 'Fiender', 'Enemy', 'Fienderna', 'Fiende'],
}

/** A system's own columns, between those that the sheets of all systems have. */
export function sheetColumns(own: readonly Column[]): readonly Column[] {
  return [
    { ...column.text('name', 'Name', 'Namn', 'Fighter', 'Kämpe', 'Rollperson'), required: true },
    { ...column.choice('side', SIDE_WORDS, 'Side', 'Sida', 'Team', 'Lag'), required: true },
    ...own,
    column.flag('dead', 'Dead', 'Död'),
    { path: 'look', headers: ['Look', 'Figur'], kind: 'look' },
  ]
}

/** What is left of a word when case, accents, spaces and punctuation are set aside. */
export function gist(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

const meaningsIn = onceEach((words: Vocabulary) => {
  const meanings = Object.entries(words).flatMap(([value, spellings]) =>
    [value, ...spellings].map((spelling) => [gist(spelling), value] as const),
  )
  return new Map(meanings)
})

export function meaningOf<Value extends string>(words: Vocabulary<Value>, word: string): Value | undefined {
  return meaningsIn(words).get(gist(word)) as Value | undefined
}
