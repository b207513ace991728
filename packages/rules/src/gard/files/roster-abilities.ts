import { type ColumnList, column, type Draft, meaningOf, type Vocabulary } from '../../engine/roster'
import { ABILITIES, type Ability, type AbilityId } from '../sheet/ability'
import type { GardGear } from '../sheet/gear'
import type { Sheet } from '../sheet/sheet'
import { ownNamed } from './own-gear'

type WordsFor<Field extends keyof Ability> = Vocabulary<Extract<Ability[Field], string>>

const REACH_WORDS: WordsFor<'reach'> = {
  self: ['Self', 'The user', 'Själv', 'Användaren'],
  ally: ['Ally', 'One ally', 'Allierad', 'En allierad'],
  enemy: ['Enemy', 'One enemy', 'Fiende', 'En fiende'],
  allies: ['All allies', 'Allierade', 'Alla allierade'],
  enemies: ['All enemies', 'Fiender', 'Alla fiender'],
}

const EFFECT_WORDS: WordsFor<'effect'> = {
  damage: ['Damage', 'Skada'],
  heal: ['Heal', 'Healing', 'Läker', 'Läkning'],
  guard: ['Guard', 'Gard'],
  modifier: ['Modifier', 'Modifikation'],
}

const SCOPE_WORDS: WordsFor<'on'> = {
  all: ['All', 'Every roll', 'Alla', 'Alla slag'],
  attack: ['Attack', 'Attacks', 'Anfall'],
  defence: ['Defence', 'Defense', 'Försvar'],
  combatExperience: ['Combat Experience', 'CE', 'Stridsvana'],
}

const RETURN_WORDS: WordsFor<'returns'> = {
  rest: ['Rest', 'After a rest', 'Vila', 'Efter vila'],
  never: ['Never', 'Aldrig'],
}

const SAMPLE_WORDS: Vocabulary<AbilityId> = {
  fireball: ['Fireball', 'Eldklot'],
  potion: ['Healing potion', 'Läkedryck'],
  secondWind: ['Second wind', 'Andra andningen'],
  prayer: ['Prayer', 'Bön'],
  curse: ['Curse', 'Förbannelse'],
  breath: ['Fire breath', 'Eldpust'],
}

const { text, number, dice, choice } = column

/** Every header says "Ability", since a plain "Reach" or "Effect" in a roster is as likely to be a weapon's. */
export const abilityColumns: ColumnList = {
  path: 'abilities',
  advice: 'an ability of your own needs its reach, its effect, and its dice or its modifier',
  columns: [
    text('name', 'Ability', 'Abilities', 'Förmåga', 'Förmågor'),
    choice('reach', REACH_WORDS, 'Ability reach', 'Förmåga räckvidd'),
    number('roll', 'Ability roll', 'Förmåga slag'),
    choice('effect', EFFECT_WORDS, 'Ability effect', 'Förmåga verkan'),
    dice('dice', 'Ability dice', 'Förmåga tärningar'),
    number('value', 'Ability modifier', 'Förmåga modifikation'),
    choice('on', SCOPE_WORDS, 'Ability on', 'Förmåga på'),
    number('rounds', 'Ability rounds', 'Förmåga rundor'),
    number('uses', 'Ability uses', 'Förmåga användningar'),
    choice('returns', RETURN_WORDS, 'Ability returns', 'Förmåga åter'),
    number('spent', 'Ability spent', 'Förmåga förbrukade'),
  ],
}

/**
 * Fills in the abilities that are known by name. A cell with nothing beside it may list several. An unknown name there
 * is left out and not refused, since many rosters keep notes under this header.
 */
export function completeAbilities({ abilities: listed = [], ...draft }: Draft<Sheet>, own: readonly GardGear[]) {
  const known = (name = ''): Ability | undefined => {
    const id = meaningOf(SAMPLE_WORDS, name)
    return ownNamed(own, 'ability', name) ?? (id && ABILITIES[id])
  }
  const abilities: Draft<Ability>[] = []
  const sources = new Map<string, string>()
  const leftOut: string[] = []

  for (const [index, given] of listed.entries()) {
    const add = (ability: Draft<Ability>) => {
      for (const { path } of abilityColumns.columns)
        sources.set(`abilities.${abilities.length}.${path}`, `abilities.${index}.${path}`)
      abilities.push(ability)
    }
    const whole = known(given.name)
    // One that is given in full is the user's own, whatever its name.
    if (whole && !(given.reach && given.effect)) add({ ...whole, ...given, name: whole.name })
    else if (given.name === undefined || Object.keys(given).length > 1) add(given)
    else {
      for (const name of given.name.split(/[,;]/).map((part) => part.trim())) {
        const ability = known(name)
        if (ability) add(ability)
        else if (name) leftOut.push(`the unknown ability "${name}"`)
      }
    }
  }
  return { able: abilities.length > 0 ? { ...draft, abilities } : draft, sources, leftOut }
}
