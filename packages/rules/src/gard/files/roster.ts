import {
  type Completed,
  column,
  type Draft,
  meaningOf,
  type Notation,
  type RosterFormat,
  sheetColumns,
  type Vocabulary,
} from '../../engine/roster'
import type { Size } from '../sheet/body'
import type { GardGear } from '../sheet/gear'
import type { Sheet } from '../sheet/sheet'
import { LEVEL_NAMES, type Skill, WEAPON_SKILLS } from '../sheet/skills'
import { ARMOURS, type GearId, isInHand, isShield, type Length, WEAPONS, type Weapon } from '../sheet/weapon'
import { ownNamed } from './own-gear'
import { abilityColumns, completeAbilities } from './roster-abilities'

const SKILL_WORDS: Vocabulary<Skill> = {
  brawling: ['Brawling', 'Slagsmål'],
  oneHanded: ['One-handed', 'Enhandsvapen', 'Enhands'],
  oneHandedAndShield: [
    'One-handed and shield',
    'Enhandsvapen plus sköld',
    'One-handed + shield',
    'Enhandsvapen och sköld',
    'Enhandsvapen + sköld',
  ],
  polearms: ['Polearms', 'Stångvapen', 'Polearm'],
  thrown: ['Thrown', 'Kastvapen'],
  sling: ['Sling', 'Slunga'],
  archery: ['Archery', 'Bågskytte'],
  crossbow: ['Crossbow', 'Armborstskytte', 'Armborst'],
  combatExperience: ['Combat Experience', 'Stridsvana', 'CE'],
}

const LENGTH_WORDS: Vocabulary<Length> = {
  body: ['Body', 'Kropp'],
  shield: ['Shield', 'Sköld'],
  dagger: ['Dagger', 'Dolk'],
  sword: ['Sword', 'Svärd'],
  pole: ['Pole', 'Stång'],
  spear: ['Spear', 'Spjut'],
  ranged: ['Ranged', 'Avstånd', 'Missile', 'Avståndsvapen', 'Distans', 'Projektil'],
  claw: ['Claw', 'Klo'],
  bite: ['Bite', 'Hugg', 'Bett'],
  tail: ['Tail', 'Svans'],
}

const SIZE_WORDS: Vocabulary<Size> = {
  man: ['Man-sized', 'Människostor', 'Mansstor', 'Människa'],
  giant: ['Giant', 'Jätte', 'Jättestor'],
  longReach: ['Long reach', 'Lång räckvidd'],
  huge: ['Huge', 'Enorm', 'Väldig'],
}

const ARMOUR_WORDS: Vocabulary<keyof typeof ARMOURS> = {
  none: ['None', 'Ingen', 'No armour', 'No armor', 'Ingen rustning'],
  leather: ['Leather', 'Läder', 'Läderrustning'],
  hardenedLeather: ['Hardened leather', 'Härdat läder'],
  mail: ['Mail', 'Ringbrynja', 'Chain mail', 'Brynja'],
  plate: ['Plate', 'Plåt', 'Plåtrustning'],
}

const GEAR_WORDS: Vocabulary<GearId> = {
  bareHands: ['Bare hands', 'Bara händer', 'Unarmed', 'Obeväpnad'],
  shield: ['Shield', 'Sköld'],
  dagger: ['Dagger', 'Dolk'],
  seax: ['Seax', 'Sax'],
  handAxe: ['Hand axe', 'Handyxa'],
  broadsword: ['Broadsword', 'Bredsvärd'],
  staff: ['Staff', 'Stav'],
  longAxe: ['Long axe', 'Långyxa'],
  greatsword: ['Greatsword', 'Tvåhandssvärd'],
  spear: ['Spear', 'Spjut'],
  mace: ['Mace', 'Stridsklubba'],
  thrownDagger: ['Dagger (thrown)', 'Kastdolk', 'Dolk (kastad)'],
  sling: ['Sling', 'Slunga'],
  bow: ['Bow', 'Båge', 'Pilbåge'],
  crossbow: ['Crossbow', 'Armborst'],
  spell: ['Spell', 'Besvärjelse'],
  claw: ['Claw', 'Klo'],
  bite: ['Bite', 'Hugg', 'Bett'],
  tail: ['Tail', 'Svans'],
}

/** A character sheet gives the skill's value (FV) beside the weapon, but ours keeps it with the skill. */
type Listed = Draft<Weapon> & { readonly skillValue?: number }

const SAMPLE_NAMES = Object.values(GEAR_WORDS).map(([name]) => name)

function notKnown(own: readonly GardGear[]): string {
  const what = own.length > 0 ? 'is neither sample gear nor in the armoury' : 'is not sample gear'
  return `${what}; give its length, skill and damage, or use one of ${SAMPLE_NAMES.join(', ')}`
}

/** Fills in gear that is known by name, and moves the value beside each weapon to its skill. */
function completeWeapons(draft: Draft<Sheet>, own: readonly GardGear[]): Completed {
  const listed: readonly Listed[] = draft.weapons ?? []
  const filled = listed.map((weapon) => withKnownGear(weapon, own))
  const hasShield = filled.some(({ name = '', length, skill }) => length && skill && isShield({ name, length, skill }))
  const skills = { ...draft.skills }
  const sources = new Map<string, string>()
  const conflicts: [string, string][] = []

  const weapons = filled.map(({ skillValue, ...weapon }, index) => {
    if (skillValue === undefined || !weapon.skill) return weapon
    const cell = `weapons.${index}.skillValue`
    const give = (field: string, before: number | undefined) => {
      if (before === undefined) sources.set(field, cell)
      else if (before !== skillValue) conflicts.push([cell, sources.get(field) ?? field])
      return before ?? skillValue
    }
    if (weapon.skill === 'spell') return { ...weapon, value: give(`weapons.${index}.value`, listed[index]?.value) }

    // G10: where the row names no skill, the value is for the one that the weapon will be swung with.
    const isBesideShield = hasShield && weapon.length && isInHand(weapon.length)
    const skill = !listed[index]?.skill && isBesideShield ? 'oneHandedAndShield' : weapon.skill
    skills[skill] = give(`skills.${skill}`, skills[skill])
    return weapon
  })
  const unknownNames = filled.flatMap(({ name, length, skill }, index) =>
    name && !length && !skill ? [[`weapons.${index}.name`, notKnown(own)] as const] : [],
  )
  return { sheet: { ...draft, skills, weapons }, sources, conflicts, unknownNames }
}

/** A weapon that is given in full is the user's own, whatever its name. */
function withKnownGear(weapon: Listed, own: readonly GardGear[]): Listed {
  const id = meaningOf(GEAR_WORDS, weapon.name ?? '')
  const known: Weapon | undefined = ownNamed(own, 'weapon', weapon.name) ?? (id && WEAPONS[id])
  if (!known || (weapon.length && weapon.skill && weapon.damage)) return weapon
  const { bodyDamage, ...sample } = known
  // A spear of length Ranged is thrown, and the sample's skill would be wrong for it.
  if (weapon.length && weapon.length !== sample.length) return weapon
  // The sample's own name is the one that screens translate and draw.
  return { ...sample, ...(bodyDamage && !weapon.damage && { bodyDamage }), ...weapon, name: sample.name }
}

const weaponSkills: Vocabulary = Object.fromEntries(WEAPON_SKILLS.map((skill) => [skill, SKILL_WORDS[skill]]))
const levels: Vocabulary = Object.fromEntries(LEVEL_NAMES.map((level) => [level, [level]]))
const armours = (Object.keys(ARMOURS) as (keyof typeof ARMOURS)[]).map((id) => [ARMOURS[id], ARMOUR_WORDS[id]] as const)

const { number, dice, choice, tally, flag } = column

/** The armoury's armour has two numbers, so its cell gives them both, and `withArmour` puts each in its place. */
function ownArmour(own: readonly GardGear[]): { notation?: Notation } {
  if (!own.some(({ kind }) => kind === 'armour')) return {}
  const example = `the name of armour in the armoury, or ${armours.map(([, [name]]) => name).join(', ')}`
  return { notation: { example, read: (text) => (/^\d+$/.test(text) ? undefined : ownNamed(own, 'armour', text)) } }
}

type Worn = number | Pick<Sheet, 'armour' | 'bodyArmour'> | undefined

function withArmour(draft: Draft<Sheet>): Draft<Sheet> {
  const [worn, onBody] = [draft.armour, draft.bodyArmour] as Worn[]
  const outer = typeof worn === 'object' ? worn : { armour: worn, bodyArmour: undefined }
  const bodyArmour = typeof onBody === 'object' ? (onBody.bodyArmour ?? onBody.armour) : (onBody ?? outer.bodyArmour)
  return { ...draft, armour: outer.armour, ...(bodyArmour !== undefined && { bodyArmour }) }
}

function complete(draft: Draft<Sheet>, own: readonly GardGear[]): Completed {
  const { able, sources, leftOut } = completeAbilities(withArmour(draft), own)
  const armed = completeWeapons(able, own)
  return { ...armed, sources: new Map([...sources, ...(armed.sources ?? [])]), leftOut }
}

/** The format at a table with this armoury, whose names count before those of the samples. */
export const gardRosterWith = (own: readonly GardGear[]): RosterFormat<Sheet> => ({
  columns: sheetColumns([
    { ...number('agility', 'Agility', 'Smidighet', 'AGI', 'SMI'), required: true },
    { ...number('intelligence', 'Intelligence', 'Intelligens', 'INT'), required: true },
    number('skills.combatExperience', ...SKILL_WORDS.combatExperience),
    { ...number('bodyPoints', 'Body points', 'Kroppspoäng', 'BP', 'Hit points', 'HP', 'KP'), required: true },
    {
      ...number('armour', 'Armour', 'Rustning', 'Armor', 'Rustningsvärde', 'RV', 'Skydd'),
      named: armours,
      ...ownArmour(own),
    },
    {
      ...number('bodyArmour', 'Body armour', 'Kroppsrustning', 'Body armor', 'Armour (body)', 'Rustning (kropp)'),
      named: armours,
      ...ownArmour(own),
    },
    ...WEAPON_SKILLS.map((skill) => number(`skills.${skill}`, ...SKILL_WORDS[skill])),
    choice('size', SIZE_WORDS, 'Size', 'Storlek'),
    tally('levels', levels, 'Levels', 'Nivåer', 'Combat levels', 'Stridsnivåer'),
    choice('levelSkill', weaponSkills, 'Level skill', 'Nivåfärdighet'),
    flag('fearless', 'Fearless', 'Orädd'),
    number('wounds', 'Wounds', 'Skador', 'Sår'),
    number('healing', 'Healing', 'Läkning', 'Heals per day', 'Läker per dag'),
  ]),
  lists: [
    {
      path: 'weapons',
      advice: 'a weapon of your own needs its length, skill and damage',
      columns: [
        { path: 'name', headers: ['Weapon', 'Vapen', 'Weapons'], kind: 'text' },
        choice('length', LENGTH_WORDS, 'Length', 'Längd'),
        choice('skill', { ...weaponSkills, spell: [...GEAR_WORDS.spell, 'Magi'] }, 'Skill', 'Färdighet'),
        { ...number('skillValue', 'Skill value', 'FV', 'Färdighetsvärde'), shorthand: true },
        dice('damage', 'Damage', 'Skada', 'Dmg'),
        dice('bodyDamage', 'Body damage', 'Kroppsskada', 'Damage (body)', 'Skada (kropp)'),
        number('value', 'Spell value', 'Besvärjelsevärde'),
        { ...number('price', 'Price', 'Pris'), large: true },
      ],
    },
    abilityColumns,
  ],
  complete: (draft) => complete(draft, own),
})

export const gardRoster = gardRosterWith([])
