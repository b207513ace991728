import { parseDice } from '@holmgang/dice'
import { shortened } from '../../engine/side'
import { isWithin, MOST_ATTACKS } from '../options'
import { criticalDice } from '../sheet/numbers'
import type { Attack } from '../sheet/sheet'

export interface Attacks {
  /** Undefined when the text held nothing like an attack. */
  readonly attacks: Attack[] | undefined
  readonly leftOut: string[]
}

/** One item of an attack line, such as `2 claws +9 melee (1d6+6 plus trip)`. */
interface Entry {
  readonly name: string
  /** None, if a sheet cannot hold it. */
  readonly attacks: Attack[]
  readonly leftOut: string[]
  readonly isUnderstood: boolean
}

/** The entries that are made together. An `or` starts another way. */
type Way = Entry[]

export const NAMELESS_ATTACK = 'Attack'

/** No attack line is longer, and the patterns below must not be run on a whole book. */
const LONGEST_LINE = 2000

const KIND = '(?: ?\\b(?:melee|ranged|incorporeal|touch|to hit)\\b)*'
/** The bonuses are followed by no other word, which tells them from the +1 of a `+1 maul`. */
const ENTRY = new RegExp(
  `^(.*?)(?<![\\d/])([+-]\\d+(?: ?/ ?[+-]?\\d+){0,20})(?= ?(?:melee|ranged|incorporeal|touch|to hit|\\(|$))${KIND} ?(\\(_*\\)?)?${KIND}(.*)`,
  'di',
)
const JOINT = /(?:[,;] ?|\b(?:and|or)\b ?)+/gi
const DICE = /^(\d*d\d+|\d+\b)((?: ?[+-]\d+(?![\dd]))*)/i
const THREAT = /[/,;]? ?(?:crit(?:ical)?:? )?\b(\d\d?) ?- ?20(?!\d)/i
const MULTIPLIER = /[/,;]? ?(?:crit(?:ical)?:? )?(?:20 ?\/ ?)?(?<![a-z])[×x] ?(\d+)/i
const NOT_HIT_POINTS =
  /^(?:points? (?:of )?)?(?:temporary |permanent )?(?:(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ability|levels?|rounds?)\b|negative level|energy drain)/i
/** A sheet has no kinds of damage, but the points are the same. */
const DAMAGE_KIND =
  /^(?:(?:fire|cold|acid|electricity|sonic|force|slashing|piercing|bludgeoning|damage|(?:negative|positive) energy)\b ?)+/i
const COUNTS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight']
const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(kni)ves$/i, '$1fe'],
  [/(hoo|lea|hal)ves$/i, '$1f'],
  [/(sta)ves$/i, '$1ff'],
  [/(f)eet$/i, '$1oot'],
  [/(t)eeth$/i, '$1ooth'],
  [/(antenna)e$/i, '$1'],
  [/([^aeiou])ies$/i, '$1y'],
  [/(ch|sh|ss)es$/i, '$1'],
  [/([^su])s$/i, '$1'],
]

export function startsWithAttack(text: string): boolean {
  const [first = ''] = masked(text).split(/[,;]/)
  return /^[\p{L}\d+-]/u.test(text) && (ENTRY.test(first) || /^[\p{L} ]{1,20}\(\d*d\d/u.test(text))
}

/** Whether the row after this text must be more of it. */
export function isUnfinished(line: string): boolean {
  return line.lastIndexOf('(') > line.lastIndexOf(')') || !/(?:[).\d-]|melee|ranged|touch|none|same)$/i.test(line)
}

/**
 * A full attack is the first way in the `full` lines that does damage, or else in the `single` ones. An attack keeps
 * the bonus that it has in the `single` lines for when it is made alone.
 */
export function readAttacks(single: readonly string[], full: readonly string[]): Attacks {
  const [singles, fulls] = [single.flatMap(waysOf), full.flatMap(waysOf)]
  const [one, all] = [singles, fulls].map((ways) => ways.find((way) => attacksOf(way).length > 0))
  const taken = all ?? longerLine(single, one) ?? one ?? []
  const written = attacksOf(taken)

  const attacks = written.slice(0, MOST_ATTACKS).map((attack) => {
    const alone = attacksOf(one ?? []).find(({ name }) => name === attack.name)?.bonus ?? attack.bonus
    const isFirst = attack === written.find(({ name }) => name === attack.name)
    return isFirst && alone !== attack.bonus ? { ...attack, alone } : attack
  })
  const isTaken = ({ name }: Entry) => taken.some((entry) => entry.name === name)
  const others = [...fulls.filter((way) => way !== taken).flat(), ...singles.flat().filter((entry) => !isTaken(entry))]
  const leftOut = [
    ...taken.flatMap((entry) => entry.leftOut),
    ...written.slice(MOST_ATTACKS).map(({ name }, index) => `${name} (attack ${MOST_ATTACKS + index + 1})`),
    ...others.flatMap((entry) => (entry.attacks.length > 0 ? titleOf(entry, isTaken(entry)) : entry.leftOut)),
  ]
  const isRead =
    [...singles, ...fulls].flat().some(({ isUnderstood }) => isUnderstood) ||
    [...single, ...full].some((line) => /^(?:-+|none)$/i.test(line))
  return { attacks: isRead ? attacks : undefined, leftOut: [...new Set(leftOut)] }
}

/** Such as `19-20/×3`, wherever it stands in the text, and the text without it. */
export function readCritical(text: string): { threat?: number; multiplier?: number; rest: string } {
  const [threat, multiplier] = [THREAT, MULTIPLIER].map((pattern) => pattern.exec(text)?.[1])
  return {
    ...(threat && { threat: Number(threat) }),
    ...(multiplier && { multiplier: Number(multiplier) }),
    rest: text.replace(THREAT, '').replace(MULTIPLIER, '').trim(),
  }
}

const attacksOf = (way: Way) => way.flatMap(({ attacks }) => attacks)

/** A second Attack line that does more with the same weapon is a Full Attack line that has lost a word. */
function longerLine([, second = '']: readonly string[], one: Way = []): Way | undefined {
  const [way = []] = waysOf(second)
  const isLonger = attacksOf(way).length > attacksOf(one).length
  return isLonger && way.some(({ name }) => name === one[0]?.name) ? way : undefined
}

function titleOf({ name, attacks }: Entry, withBonuses: boolean): string {
  return withBonuses ? `${name} ${attacks.map(({ bonus }) => (bonus < 0 ? bonus : `+${bonus}`)).join('/')}` : name
}

/** The text with `_` for all that stands in brackets, where commas and signs mean something else. */
function masked(text: string): string {
  let depth = 0
  return text.slice(0, LONGEST_LINE).replace(/[\s\S]/g, (sign) => {
    if (sign === ')' && depth > 0) depth -= 1
    const shown = depth > 0 ? '_' : sign
    if (sign === '(') depth += 1
    return shown
  })
}

function waysOf(written: string): Way[] {
  // `Dagger +5 melee or +8 ranged (1d4)` gives its damage once for both.
  const line = written.replace(/(\d melee)( or )([\d/+-]+ ranged) (\([^()]*\))/gi, '$1 $4$2thrown $3 $4')
  const mask = masked(line)
  const ways: Way[] = [[]]
  let start = 0
  for (const { 0: joint, index } of [...mask.matchAll(JOINT), { 0: '', index: mask.length }]) {
    const part = mask.slice(start, index).trim()
    // What has neither bonus nor damage yet is the start of a name, as in `ball and chain` or `+1 keen, holy axe`.
    const isNameSoFar = part && !ENTRY.test(part) && !part.endsWith(')') && /^\+|^\w+$/.test(part)
    if (joint && isNameSoFar && (part.startsWith('+') || !/[,;]/.test(joint))) continue
    ways.at(-1)?.push(...entriesOf(line.slice(start, index).trim()))
    if (/or/i.test(joint)) ways.push([])
    start = index + joint.length
  }
  return ways
}

/** There are several when nothing stands between them, as when each had a row of its own. */
function entriesOf(text: string): Entry[] {
  if (!/[\p{L}\d]/u.test(text) || /^(?:none|same)\b/i.test(text)) return []
  const [before, bonuses = '', bracket = '', after = ''] = (ENTRY.exec(masked(text))?.indices ?? [])
    .slice(1)
    .map((span) => span && text.slice(...span).trim())
  if (before === undefined || (before !== '' && !/\p{L}/u.test(before))) {
    const name = capitalised(shortened(text))
    return [{ name, attacks: [], leftOut: [name], isUnderstood: /\(\d*d\d/.test(text) }]
  }
  const entry = entryOf(before, bonuses, bracket.replace(/^\(|\)$/g, '').trim())
  if (startsWithAttack(after)) return [entry, ...entriesOf(after.replace(/^plus /i, ''))]
  return [/\p{L}/u.test(after) ? { ...entry, leftOut: [...entry.leftOut, `${entry.name} ${after}`] } : entry]
}

function entryOf(before: string, written: string, bracket: string): Entry {
  // An adventure puts the weapon last: `+4 melee (2d4+4/18-20, falchion)`.
  const [, inside = bracket, weapon = before] = (!before && /^(.*), ([^,]*\p{L}{3}[^,]*)$/u.exec(bracket)) || []
  const { name, count } = weaponOf(weapon)
  const bonuses = written.split('/').map((bonus) => Number(bonus) + 0)
  const strikes = Array.from({ length: count }, () => bonuses).flat()

  // `2 knives +3 (1d4+2, 1d4+1)` has a damage for each, but `2 claws +3 (1d4, 1d6 fire)` has not.
  const parts = inside.split(/[,;/] ?(?=\d*d\d)/i).map(damageOf)
  const isEach = [count, strikes.length].includes(parts.length) && parts.every((part) => part?.isPlain)
  const damages = isEach ? parts : [damageOf(inside)]
  const attacks = strikes.map((bonus, index) => {
    const own = damages[Math.floor((index * damages.length) / strikes.length)]
    const { damage = '', threat = 20, multiplier = 2 } = { ...damages.at(-1), ...own }
    return { name, bonus, damage, threat, multiplier }
  })
  if (attacks.length === 0 || !attacks.every(fitsSheet))
    return { name, attacks: [], leftOut: [DICE.test(inside) ? `${name} (${inside})` : name], isUnderstood: true }
  const leftOut = damages.flatMap((damage) => (damage?.extra ? `${name} ${damage.extra}` : []))
  return { name, attacks, leftOut, isUnderstood: true }
}

/** Nothing, unless it starts with damage to hit points. What it does besides is `extra`. */
function damageOf(text: string) {
  const [dice] = DICE.exec(text) ?? []
  if (!dice) return undefined
  const { rest, ...critical } = readCritical(text.slice(dice.length))
  if (NOT_HIT_POINTS.test(rest)) return undefined
  const extra = rest.replace(DAMAGE_KIND, '').replace(/^[,;/ ]+|^\W+$/, '')
  const isPlain = rest === '' || /^(?:plus|and) /i.test(rest)
  return { damage: dice.replaceAll(' ', '').toLowerCase(), ...critical, extra, isPlain }
}

function fitsSheet(attack: Attack): boolean {
  const isInRange = (['bonus', 'threat', 'multiplier'] as const).every((field) => isWithin(field, attack[field]))
  return isInRange && parseDice(attack.damage).ok && parseDice(criticalDice(attack)).ok
}

/** `2 claws` are two of `Claw`. A name can have brackets of its own, as in `longbow (+4 Str bonus)`. */
function weaponOf(written: string): { name: string; count: number } {
  const counted = new RegExp(`^(\\d{1,2}|${COUNTS.join('|')}) |\\((\\d)\\)$| [×x](\\d)$`, 'i')
  const word = counted.exec(written)?.slice(1).find(Boolean)?.toLowerCase() ?? '1'
  const count = COUNTS.includes(word) ? COUNTS.indexOf(word) + 2 : Number(word)
  const bare = written.replace(counted, '').replace(/ ?\([^)]*\)/g, '')
  const [noun = '', ...more] = bare.trim().split(/(?= of )/)
  const plural = count > 1 ? PLURALS.find(([ending]) => ending.test(noun)) : undefined
  const name = shortened([plural ? noun.replace(...plural) : noun, ...more].join('')).trim()
  return { name: capitalised(name) || NAMELESS_ATTACK, count }
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
