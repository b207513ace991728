import { type ColumnList, column, type Draft, meaningOf, type Vocabulary } from '../../engine/roster'
import { ABILITIES, type Ability, type AbilityId } from '../sheet/ability'
import type { GardGear } from '../sheet/gear'
import type { Sheet } from '../sheet/sheet'
import { ownNamed } from './own-gear'

type WordsFor<Field extends keyof Ability> = Vocabulary<Extract<Ability[Field], string>>

const REACH_WORDS: WordsFor<'reach'> = {
  self: ['Self', 'Själv', 'The user', 'Användaren'],
  ally: ['Ally', 'Allierad', 'One ally', 'En allierad'],
  enemy: ['Enemy', 'Fiende', 'One enemy', 'En fiende'],
  allies: ['All allies', 'Allierade', 'Alla allierade'],
  enemies: ['All enemies', 'Fiender', 'Alla fiender'],
}

const EFFECT_WORDS: WordsFor<'effect'> = {
  damage: ['Damage', 'Skada'],
  heal: ['Heal', 'Läker', 'Healing', 'Läkning'],
  guard: ['Guard', 'Gard'],
  modifier: ['Modifier', 'Modifikation'],
}

const SCOPE_WORDS: WordsFor<'on'> = {
  all: ['All', 'Alla', 'Every roll', 'Alla slag'],
  attack: ['Attack', 'Anfall', 'Attacks'],
  defence: ['Defence', 'Försvar', 'Defense'],
  combatExperience: ['Combat Experience', 'Stridsvana', 'CE'],
}

const RETURN_WORDS: WordsFor<'returns'> = {
  rest: ['Rest', 'Vila', 'After a rest', 'Efter vila'],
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
    text('name', 'Ability', 'Förmåga', 'Abilities', 'Förmågor'),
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
