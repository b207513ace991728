import type { Vocabulary } from '../../engine/roster'
import type { ARMOURS, GearId } from '../sheet/gear'
import type { Size } from '../sheet/size'
import type { Skill } from '../sheet/skills'
import type { Length } from '../sheet/weapon'

export const SKILL_WORDS: Vocabulary<Skill> = {
  brawling: ['Brawling', 'Slagsmål'],
  oneHanded: ['One-handed', 'Enhandsvapen', 'Enhands'],
  oneHandedAndShield: [
    'One-handed and shield',
    'One-handed + shield',
    'Enhandsvapen plus sköld',
    'Enhandsvapen och sköld',
    'Enhandsvapen + sköld',
  ],
  polearms: ['Polearms', 'Polearm', 'Stångvapen'],
  thrown: ['Thrown', 'Kastvapen'],
  sling: ['Sling', 'Slunga'],
  archery: ['Archery', 'Bågskytte'],
  crossbow: ['Crossbow', 'Armborstskytte', 'Armborst'],
  combatExperience: ['Combat Experience', 'CE', 'Stridsvana'],
}

export const LENGTH_WORDS: Vocabulary<Length> = {
  body: ['Body', 'Kropp'],
  shield: ['Shield', 'Sköld'],
  dagger: ['Dagger', 'Dolk'],
  sword: ['Sword', 'Svärd'],
  pole: ['Pole', 'Stång'],
  spear: ['Spear', 'Spjut'],
  ranged: ['Ranged', 'Missile', 'Avstånd', 'Avståndsvapen', 'Distans', 'Projektil'],
  claw: ['Claw', 'Klo'],
  bite: ['Bite', 'Hugg', 'Bett'],
  tail: ['Tail', 'Svans'],
}

export const SIZE_WORDS: Vocabulary<Size> = {
  man: ['Man-sized', 'Människostor', 'Mansstor', 'Människa'],
  giant: ['Giant', 'Jätte', 'Jättestor'],
  longReach: ['Long reach', 'Lång räckvidd'],
  huge: ['Huge', 'Enorm', 'Väldig'],
}

export const ARMOUR_WORDS: Vocabulary<keyof typeof ARMOURS> = {
  none: ['None', 'No armour', 'No armor', 'Ingen', 'Ingen rustning'],
  leather: ['Leather', 'Läder', 'Läderrustning'],
  hardenedLeather: ['Hardened leather', 'Härdat läder'],
  mail: ['Mail', 'Chain mail', 'Ringbrynja', 'Brynja'],
  plate: ['Plate', 'Plåt', 'Plåtrustning'],
}

export const GEAR_WORDS: Vocabulary<GearId> = {
  bareHands: ['Bare hands', 'Unarmed', 'Bara händer', 'Obeväpnad'],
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
