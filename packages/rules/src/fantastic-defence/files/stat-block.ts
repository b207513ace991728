import { shortened } from '../../engine/side'
import { isWithin, type RANGES } from '../options'
import { abilityBonus } from '../sheet/numbers'
import type { Sheet } from '../sheet/sheet'
import { readAttacks } from './stat-block-attacks'
import { type Creature, creaturesIn, type Label } from './stat-block-lines'

/** A creature's stat block, as far as it could be read. All that its sheet holds is within a sheet's limits. */
export interface StatBlock {
  readonly sheet: Partial<Sheet>
  /** The lines that a fighter needs and that were not there, or not readable. */
  readonly missing: readonly string[]
  /** What it said about attacks and damage that a sheet has no place for, in its own words. */
  readonly leftOut: readonly string[]
}

/** These change what a hit does, so a fight goes differently without them. */
const RESISTANCES = /\b(?:(?:DR|damage reduction) \d+ ?\/ ?[^,;.()]+|(?:regeneration|fast healing) \d+)/gi

/** Every creature of a text in the layouts of 3.5, its later books or Pathfinder. Other text gives none. */
export function readStatBlocks(text: string): StatBlock[] {
  const blocks = creaturesIn(text).map(readCreature)
  // A stray `Skills:` does not make a stat block.
  return blocks.some(({ sheet }) => 'hitPoints' in sheet || 'armourClass' in sheet || 'level' in sheet) ? blocks : []
}

/** The first creature. It is for a person to check, so it is never refused. */
export function readStatBlock(text: string): StatBlock {
  return readCreature(creaturesIn(text)[0] ?? { name: undefined, lines: [] })
}

function readCreature({ name, lines }: Creature): StatBlock {
  const all = (...labels: Label[]) =>
    labels.flatMap((wanted) => lines.flatMap(([label, text]) => (label === wanted ? text : [])))
  const line = (label: Label) => all(label)[0] ?? ''
  const ability = (short: string) => {
    const score = numberIn(line('abilities'), new RegExp(`\\b${short}:? (\\d+)`, 'i'))
    return score === undefined ? undefined : abilityBonus(score)
  }
  const skill = (title: string) =>
    numberIn(all('skills').join(), new RegExp(`${title}:? ?([+-]\\d+)`, 'i')) ?? ability('Cha')
  const { attacks, leftOut } = readAttacks(all('attack'), all('fullAttack', 'melee', 'ranged'))
  const [hitDice = '', ...otherCreatures] = line('hitDice').split(/(?<=hp\)) (?=[^a-z]*d\d.*hp\))/i)

  const numbers: [field: keyof Sheet, range: keyof typeof RANGES, value: number | undefined][] = [
    ['hitPoints', 'hitPoints', hitPointsOf(hitDice, line('hitPoints'))],
    ['level', 'level', levelOf(hitDice) ?? levelOf(/\((.*?)\)/.exec(line('hitPoints'))?.[1] ?? '')],
    ['initiative', 'bonus', numberIn(line('initiative'), /^([+-]?\d+)/)],
    ['armourClass', 'armourClass', numberIn(line('armourClass'), /^(-?\d+)/)],
    ['dexterityBonus', 'bonus', dexterityOf(line('armourClass'), ability('Dex'))],
    ['wisdomBonus', 'bonus', ability('Wis')],
    ['intimidate', 'bonus', skill('Intimidate')],
    ['diplomacy', 'bonus', skill('Diplomacy')],
  ]
  const given = numbers.flatMap(([field, range, value]) =>
    value === undefined ? [] : { field, value, fits: isWithin(range, value) },
  )
  const sheet: Partial<Sheet> = {
    ...(name && { name: shortened(name) }),
    ...Object.fromEntries(given.filter(({ fits }) => fits).map(({ field, value }) => [field, value])),
    ...(attacks && { attacks }),
  }
  const needed = {
    'Hit Dice': sheet.hitPoints,
    Initiative: sheet.initiative,
    'Armor Class': sheet.armourClass,
    Attack: attacks,
  }
  return {
    sheet,
    missing: Object.entries(needed).flatMap(([label, value]) => (value === undefined ? label : [])),
    leftOut: [
      ...given.filter(({ fits }) => !fits).map(({ field, value }) => `${inWords(field)} ${value}`),
      ...leftOut,
      ...all('hitPoints', 'hitDice', 'qualities').flatMap((text) => text.match(RESISTANCES) ?? []),
      ...otherCreatures.map((text) => `Hit Dice ${text}`),
      ...repeats('AC', all('armourClass')),
      ...repeats('hp', all('hitPoints')),
    ].map((part) => shortened(part.trim())),
  }
}

const inWords = (field: string) => field.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`)

/** The numbers of a second form, or of a rage. */
function repeats(label: string, [, ...others]: readonly string[]): string[] {
  return others.flatMap((text) => /^\d+/.exec(text)?.map((number) => `${label} ${number}`) ?? [])
}

function numberIn(text: string, pattern: RegExp): number | undefined {
  const [, digits] = pattern.exec(text) ?? []
  // Adding 0 turns −0 into 0.
  return digits === undefined ? undefined : Number(digits) + 0
}

/** `(1,785 hp)` or `(hp 29)` among the Hit Dice, or else the start of a line of their own. */
function hitPointsOf(...lines: [hitDice: string, hitPoints: string]): number | undefined {
  const [hitDice = '', own = ''] = lines.map((text) => text.replace(/(?<=\b\d{1,3})[,.' ](?=\d{3}(?:$|[^\d]))/g, ''))
  return numberIn(hitDice, /\b(\d+) ?(?:hp|hit points)/i) ?? numberIn(hitDice, /\bhp (\d+)/i) ?? numberIn(own, /^(\d+)/)
}

/** `4d8+19 plus 4d12+16` is 8 Hit Dice, as is `8 HD`, and a fraction of one counts as 1. */
export function levelOf(hitDice: string): number | undefined {
  const [dice = ''] = hitDice.split(/hp\)/i)
  const counts = [...dice.matchAll(/(\d{1,3}\/)?(\d{1,3}|[½¼]) ?d\d/g)].map(([, above, count]) =>
    above ? 1 : Number(count) || 1,
  )
  const [, fraction, stated] = /(\d\/)?(\d+|[½¼]) ?HD/i.exec(dice) ?? /^(\d\/)?(\d+|[½¼])$/.exec(dice) ?? []
  if (stated) return fraction || /[½¼]/.test(stated) ? 1 : Number(stated)
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined
}

/** Armour can cap the bonus, so what the armour class is made of counts before the ability. */
function dexterityOf(armour: string, ability: number | undefined): number | undefined {
  const listed = numberIn(armour, /([+-]\d+) Dex/i) ?? numberIn(armour, /\bDex ([+-]\d+)/i)
  if (listed !== undefined || /\([^)]*[+-]\d+ (?!vs|against)/.test(armour)) return listed ?? 0
  const [whole, flatFooted] = [numberIn(armour, /^(\d+)/), numberIn(armour, /flat-? ?footed:? (\d+)/i)]
  if (whole === undefined || flatFooted === undefined) return ability
  const lost = whole - flatFooted
  return lost > 0 ? Math.min(lost, ability ?? lost) : (ability ?? 0)
}
