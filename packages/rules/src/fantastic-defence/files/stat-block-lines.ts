import { isUnfinished, startsWithAttack } from './stat-block-attacks'

const NUMBER = /^[+-]?\d/
const isAttackLine = (value: string) => value === '-' || startsWithAttack(value)

/**
 * The lines that are read: the ways of writing each label, and what must follow one that has no colon. A book wraps
 * its lines anywhere, so a row may start with `Attack` only because the last one ended in `Power`.
 */
const LINES = {
  name: ['name', () => false],
  size: ['size ?/ ?type|size and type', () => true],
  hitDice: ['hit dice|hd', (value) => /^[\d½¼/ ]+d\d/.test(value)],
  hitPoints: ['hit points|hp', (value) => /^\d/.test(value)],
  initiative: ['initiative|init', (value) => NUMBER.test(value)],
  armourClass: ['armou?r class|ac', (value) => NUMBER.test(value)],
  fullAttack: ['full attacks?|full atk', isAttackLine],
  attack: ['attacks?|atk', isAttackLine],
  melee: ['melee', isAttackLine],
  ranged: ['ranged', isAttackLine],
  abilities: ['abilities|(?=str:? (?:\\d+|-)[^a-z]*dex)', (value) => /^str\b/i.test(value)],
  skills: ['skills(?: and feats)?', (value) => /[+-]\d/.test(value)],
  qualities: ['special qualities|sq|defensive abilities|(?=dr \\d)', () => true],
  /** These only end the line before them. */
  other: [
    'speed|spd|base (?:attack|atk)(?: ?/ ?grapple)?|grp|(?:space|face)(?: ?/ ?reach)?|reach|special (?:attacks?|actions|abilities)|(?:atk|attack) options|damage|saves|sv|sa|al|fort|feats|languages|environment|organization|challenge rating|treasure|alignment|advancement|level adjustment|defen[sc]e|offen[sc]e|tactics|statistics',
    () => true,
  ],
} satisfies Record<string, [string, (value: string) => boolean]>

export type Label = keyof typeof LINES

/** One creature's part of the text. A label can stand more than once, as Melee does for each way to attack. */
export interface Creature {
  readonly name: string | undefined
  readonly lines: readonly (readonly [Label, string])[]
}

interface Line {
  readonly label: Label
  readonly rows: string[]
}

interface Block {
  /** The rows above its first line, among which is its name. */
  readonly heading: readonly string[]
  readonly lines: Line[]
  /** In the order that they first came. */
  readonly labels: Set<Label>
}

/** No row of a stat block is longer, and no line is wrapped over more rows. */
const LONGEST_ROW = 4000
const MOST_ROWS = 40
/** No page is wide enough for more. */
const MOST_COLUMNS = 20

const LABELS = Object.keys(LINES) as Label[]
const ATTACKS: readonly Label[] = ['attack', 'fullAttack', 'melee', 'ranged']
const NUMBERS: readonly Label[] = ['hitDice', 'hitPoints', 'initiative', 'armourClass']
const ANY_LABEL = LABELS.map((label) => LINES[label][0]).join('|')
const LABELLED = new RegExp(
  `^\\s*(?:${LABELS.map((label) => `(?<${label}>${LINES[label][0]})`).join('|')})\\b(?<colon> *(?:: *\\t?|\\t))?(?<value>.*)`,
  'i',
)
const NEXT_LABEL = new RegExp(`(?:[;.] (?=(?:${ANY_LABEL})\\b)|[ \\t](?=(?:${ANY_LABEL}):))`, 'gi')

const SIZES = 'fine|diminutive|tiny|small|medium(?:-size)?|large|huge|gargantuan|colossal'
const TYPES =
  'aberration|animal|construct|dragon|elemental|fey|giant|humanoid|magical beast|monstrous humanoid|ooze|outsider|plant|undead|vermin'
const CLASSES =
  'adept|aristocrat|barbarian|bard|cleric|commoner|druid|expert|fighter|monk|paladin|ranger|rogue|sorcerer|warrior|wizard'
const DESCRIPTION = new RegExp(`\\b(?:${SIZES}) (?:${TYPES})(?: ?\\(|$|\\t)|\\b(?:${CLASSES}) \\d+\\b`, 'i')
const NO_NAME = /^(?:XP|CR|Source)\b|^\P{L}*$|: |[.,]$/u

/** The creatures in a text, whether they stand after each other or side by side in a table. */
export function creaturesIn(text: string): Creature[] {
  return blocksOf(rowsOf(text)).flatMap(columnsOf)
}

/** Takes away what books, web pages and Markdown do to a text. Tabs stand between a table's cells. */
function rowsOf(text: string): string[] {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\r\n?|[\f\v\u2028\u2029]/g, '\n')
    .replace(/[\p{Cf}\p{Cs}*†]|(?![\t\n])\p{Cc}/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/\b(Full|Base|Special|Hit|Armou?r) ?\n(?=(?:Attacks?|Attack\/Grapple|Qualities|Dice|Class):)/g, '$1 ')
    .split('\n')
    .flatMap((whole) => {
      const row = whole
        .slice(0, LONGEST_ROW)
        .replace(/^ *(?:[#>•]+|-(?= \p{L})) /u, '')
        .replace(/^ *\||\| *$/g, '')
        .replaceAll('|', '\t')
        .replace(/(?<=\S) {3,}(?=\S)/g, '  ')
        .replace(/([+-]) (?=\d)/g, '$1')
      // An adventure prints a creature as one paragraph, and a PDF reader may join a whole block into one row.
      // Pathfinder's Base Statistics are written so too, but are not the numbers that it fights with.
      if (/^Base Statistics/.test(row)) return row
      const parted = row.replace(NEXT_LABEL, (gap, at: number) => {
        const [before, after] = [row.slice(0, at), row.slice(at + gap.length)]
        const isInLabel = /\b(?:full|base|special|defensive|like|and|base (?:attack|atk) ?\/)$/i.test(before)
        const isBracketed = before.lastIndexOf('(') > before.lastIndexOf(')')
        return isInLabel || isBracketed || !/^(?:[A-Z]|hp)/.test(after) ? gap : '\n'
      })
      return parted.split('\n')
    })
}

function lineAt(rows: readonly string[], at: number, hasCapitals: boolean): Line | undefined {
  const row = rows[at] ?? ''
  const groups = LABELLED.exec(row)?.groups
  const label = groups && LABELS.find((each) => groups[each] !== undefined)
  if (!label) return undefined
  const { colon, value = '' } = groups
  // The text under a block uses the labels too: `Hit Dice: Add two for each size that it grows.`
  const isProse =
    label !== 'name' &&
    /^\s*(?:\p{L}+,? ){4}/u.test(value) &&
    !/[+-]\d+ ?(?:melee|ranged|\()/.test(value) &&
    !LINES[label][1](value.trim())
  if (colon) return { label: isProse ? 'other' : label, rows: [value] }
  // Where labels have capitals, a small letter starts a wrapped row, as in `melee (1d6)`.
  if ((hasCapitals && /^\s*(?!hp)[a-z]/.test(row)) || (groups[label] && /^\S/.test(value))) return undefined
  const first = value.trim() || (rows.slice(at + 1, at + 3).find((next) => next.trim()) ?? '').trim()
  return LINES[label][1](first) ? { label, rows: [value] } : undefined
}

function blocksOf(rows: readonly string[]): Block[] {
  const hasCapitals = rows.some((row) => /^\s*[A-Z]/.test(row) && LABELLED.test(row))
  const blocks: Block[] = []
  let heading: string[] = []
  let open: Line | undefined
  for (const [at, row] of rows.entries()) {
    const line = lineAt(rows, at, hasCapitals)
    // `Str 19, Dex 8` needs no label, but may have had one on the row above.
    if (!line || (line.label === open?.label && filled(open.rows).length === 0)) {
      if (open && carriesOn(open, row)) open.rows.push(row)
      else open = undefined
      heading.push(row)
    } else if (line.label === 'other') open = undefined
    else {
      const block = blocks.at(-1)
      if (block && !startsAnother(block, line.label, heading)) {
        block.lines.push(line)
        block.labels.add(line.label)
      } else blocks.push({ heading, lines: [line], labels: new Set([line.label]) })
      heading = []
      open = line
    }
  }
  return blocks
}

/** Numbers are picked out of the other lines, but every word of an attack line counts, so it has to end in time. */
function carriesOn({ label, rows }: Line, row: string): boolean {
  if (rows.length >= MOST_ROWS) return false
  const sofar = rows.join(' ').trim()
  if (label === 'name') return sofar === ''
  if (!ATTACKS.includes(label)) return true
  return isUnfinished(sofar) || /^\s*[^\p{Lu}\s]/u.test(row) || row.includes('\t') || startsWithAttack(row.trim())
}

/** A second AC or hp is as likely to be the same barbarian in a rage, unless it has a heading or began this block. */
function startsAnother({ labels }: Block, label: Label, heading: readonly string[]): boolean {
  const has = (...wanted: Label[]) => wanted.some((each) => labels.has(each))
  const isWhole = has('armourClass') && has('hitDice', 'hitPoints') && has(...ATTACKS)
  if (label === 'name' || label === 'size' || label === 'hitDice') return has(label) || isWhole
  if (!NUMBERS.includes(label)) return false
  if (label === 'initiative' && has(label)) return true
  const isHeaded = /(?:^|\n) *\n\p{Lu}[^\n.:]*$/u.test(heading.join('\n').trimEnd())
  return (isHeaded && isWhole) || label === [...labels].find((each) => NUMBERS.includes(each))
}

const filled = (cells: readonly string[]) => cells.filter((cell) => cell.trim())
const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim()

/** A table has a column for each creature, and so as many hit points as creatures. */
function columnsOf({ heading, lines }: Block, place: number): Creature[] {
  const textOf = (wanted: Label) => lines.find(({ label }) => label === wanted)?.rows ?? []
  const hitPoints = filled(textOf('hitPoints')[0]?.split('\t') ?? []).filter((cell) => /^ *\d[\d,]* *(\(|$)/.test(cell))
  const hitDice = textOf('hitDice')
    .join(' ')
    .match(/\d ?hp\)/gi)
  const count = Math.max(1, hitDice?.length ?? hitPoints.length)
  const cells = lines.map(({ label, rows }) => [label, cellsOf(rows, count)] as const)

  // With only a space between the columns, nothing shows where one creature's attacks end and the next one's begin.
  if (count > MOST_COLUMNS || cells.some(([label, each]) => label === 'hitDice' && filled(each).length < count)) {
    const kept = lines.filter(({ label }) => !ATTACKS.includes(label))
    return [{ name: undefined, lines: kept.map(({ label, rows }) => [label, squeezed(rows.join(' '))]) }]
  }
  const names = cells.find(([label]) => label === 'name')?.[1] ?? namesOf(heading, count, place === 0)
  return Array.from({ length: count }, (_, column) => ({
    name: squeezed(names[column] ?? '') || undefined,
    lines: cells.map(([label, each]) => [label, squeezed(each[column] ?? '')]),
  }))
}

function cellsOf(rows: readonly string[], count: number): string[] {
  if (count === 1) return [rows.join(' ')]
  const split = (row: string) => {
    const cells = row.includes('\t') ? row.split('\t') : row.trim().split('  ')
    return filled(cells).length === count ? filled(cells) : cells.slice(-count)
  }
  const written = filled(rows)
  const [first = [], ...wrapped] = written.map(split)
  if (first.length === 1 && !written.some((row) => row.includes('\t'))) return written.slice(0, count)
  // Either a cell was wrapped and the row goes on below, or each cell of a whole row goes on below itself.
  if (first.length < count) return split(written.join(' '))
  const below = (cells: string[], column: number) => cells[column - count + cells.length] ?? ''
  return first.map((cell, column) => [cell, ...wrapped.map((cells) => below(cells, column))].join(' '))
}

/** A name stands before its challenge rating, or else above the rows that say what kind of creature it is. */
function namesOf(heading: readonly string[], count: number, isFirst: boolean): string[] {
  const rated = heading.findLast((row) => /\S\s+\(?CR:? [\d½]/.test(row) && !/^\s*XP/.test(row))
  if (rated && count === 1) return [rated.replace(/[:,-]?\s+\(?CR:? [\d½].*/, '')]

  const possible = heading.filter((row) => !NO_NAME.test(row.trim()))
  const plain = possible.filter((row) => !DESCRIPTION.test(row.trim()) && !/^\s*\p{Ll}/u.test(row))
  // `Small Dragon` can be a name too, when it has no other.
  const names = plain.length > 0 ? plain : possible.slice(0, 1)
  if (count > 1) {
    const across = possible.map((row) => filled(row.split(/\t| {2}/))).filter((cells) => cells.length >= count)
    const named = across.findLast((cells) => !DESCRIPTION.test(squeezed(cells.at(-1) ?? ''))) ?? across[0]
    return named?.slice(-count) ?? (names.length >= count ? names.slice(-count) : [])
  }
  // A row right under the first is a subtitle, but one after a gap or after another creature is the name.
  const isOneHeading = isFirst && !/\n\s*\n/.test(heading.join('\n').trim())
  return isOneHeading ? names.slice(0, 1) : names.slice(-1)
}
