import { type Completed, type Draft, meaningOf } from '../../engine/roster'
import { WEAPONS } from '../sheet/gear'
import type { Sheet } from '../sheet/sheet'
import { isInHand, isShield, type Weapon } from '../sheet/weapon'
import { GEAR_WORDS } from './roster-words'

/** A character sheet gives the skill's value (FV) beside the weapon, but ours keeps it with the skill. */
type Listed = Draft<Weapon> & { readonly skillValue?: number }

const SAMPLE_NAMES = Object.values(GEAR_WORDS).map(([name]) => name)
const NOT_SAMPLE_GEAR = `is not sample gear; give its length, skill and damage, or use one of ${SAMPLE_NAMES.join(', ')}`

/** Fills in sample gear, and moves the value beside each weapon to its skill. */
export function completeWeapons(draft: Draft<Sheet>): Completed {
  const listed: readonly Listed[] = draft.weapons ?? []
  const filled = listed.map(withSampleGear)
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
    name && !length && !skill ? [[`weapons.${index}.name`, NOT_SAMPLE_GEAR] as const] : [],
  )
  return { sheet: { ...draft, skills, weapons }, sources, conflicts, unknownNames }
}

/** A weapon that is given in full is the user's own, whatever its name. */
function withSampleGear(weapon: Listed): Listed {
  const id = meaningOf(GEAR_WORDS, weapon.name ?? '')
  if (!id || (weapon.length && weapon.skill && weapon.damage)) return weapon
  const { bodyDamage, ...sample }: Weapon = WEAPONS[id]
  // A spear of length Ranged is thrown, and the sample's skill would be wrong for it.
  if (weapon.length && weapon.length !== sample.length) return weapon
  // The sample's own name is the one that screens translate and draw.
  return { ...sample, ...(bodyDamage && !weapon.damage && { bodyDamage }), ...weapon, name: sample.name }
}
