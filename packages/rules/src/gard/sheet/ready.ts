import type { Side } from '../../engine/side'
import type { Armoury } from '../../engine/system'
import type { Language } from '../../engine/words'
import { ABILITIES } from './ability'
import { DUELLISTS } from './duellists'
import { LOOKS } from './looks'
import type { Sheet } from './sheet'
import { ARMOURS, isInHand, isShield, WEAPONS, type Weapon } from './weapon'

type Numbers = readonly [agility: number, intelligence: number, experience: number, bodyPoints: number, armour: number]

/** Skilled with all that they carry. */
export function ready(
  name: string,
  side: Side,
  numbers: Numbers,
  skill: number,
  weapons: Sheet['weapons'],
  more?: Partial<Sheet>,
): Sheet {
  const [agility, intelligence, combatExperience, bodyPoints, armour] = numbers
  const skills = Object.fromEntries(
    weapons.flatMap((weapon) => (weapon.skill === 'spell' ? [] : [[weapon.skill, skill]])),
  )
  return {
    name,
    side,
    agility,
    intelligence,
    bodyPoints,
    armour,
    skills: { combatExperience, ...skills },
    weapons,
    ...more,
  }
}

const { none, leather, hardenedLeather, mail, plate } = ARMOURS
const {
  broadsword,
  shield,
  spear,
  longAxe,
  seax,
  handAxe,
  greatsword,
  staff,
  dagger,
  thrownDagger,
  bow,
  mace,
  spell,
  claw,
  bite,
  tail,
} = WEAPONS

/** Fighters and beasts of our own. Arve to Dyvel and Erik to Hervar have the names from the author's examples. */
export const READY = {
  arve: ready('Arve', 'heroes', [12, 10, 10, 28, leather], 12, [broadsword, shield], { look: LOOKS.arve }),
  bjorn: ready('Björn', 'heroes', [11, 9, 9, 27, mail], 13, [longAxe], { look: LOOKS.bjorn }),
  canut: ready('Canut', 'heroes', [9, 8, 9, 26, hardenedLeather], 12, [spear], { look: LOOKS.canut }),
  dyvel: ready('Dyvel', 'heroes', [15, 12, 8, 24, leather], 13, [seax, thrownDagger], { look: LOOKS.dyvel }),
  wizard: ready('Wizard', 'heroes', [9, 16, 6, 21, none], 10, [WEAPONS.sling, staff], {
    abilities: [ABILITIES.fireball],
    look: LOOKS.wizard,
  }),
  healer: ready('Healer', 'heroes', [11, 14, 7, 23, leather], 10, [WEAPONS.sling, dagger], {
    abilities: [ABILITIES.potion, ABILITIES.prayer],
    look: LOOKS.healer,
  }),
  erik: ready('Erik', 'enemies', [11, 9, 10, 26, leather], 12, [spear], { look: LOOKS.erik }),
  fredgar: ready('Fredgar', 'enemies', [10, 8, 9, 25, leather], 11, [handAxe, shield], { look: LOOKS.fredgar }),
  gefjun: ready('Gefjun', 'enemies', [12, 10, 9, 24, hardenedLeather], 13, [greatsword], { look: LOOKS.gefjun }),
  hervar: ready('Hervar', 'enemies', [10, 9, 8, 24, leather], 11, [broadsword], { look: LOOKS.hervar }),
  archer: ready('Archer', 'enemies', [13, 10, 6, 23, leather], 11, [bow, dagger], { look: LOOKS.archer }),
  goblin: ready('Goblin', 'enemies', [12, 6, 5, 14, none], 9, [seax]),
  knight: ready('Knight', 'enemies', [9, 10, 13, 29, plate], 14, [mace, shield], {
    levels: { Sköldbärare: 1, Ledare: 1 },
    look: LOOKS.knight,
  }),
  seeress: ready('Seeress', 'enemies', [9, 16, 6, 22, none], 8, [spell, staff], { look: LOOKS.seeress }),
  wolf: ready('Wolf', 'enemies', [14, 4, 9, 18, 1], 12, [bite, claw]),
  troll: ready('Cave troll', 'enemies', [7, 4, 8, 55, 4], 11, [{ ...claw, damage: '1d10!>=8' }, bite], {
    size: 'giant',
    fearless: true,
  }),
  lindworm: ready('Lindworm', 'enemies', [10, 6, 11, 70, 6], 13, [tail, { ...bite, damage: '2d10!' }, claw], {
    size: 'longReach',
    fearless: true,
  }),
  dragon: ready(
    'Dragon',
    'enemies',
    [8, 14, 15, 140, 8],
    15,
    [
      { ...bite, damage: '3d10!' },
      { ...claw, damage: '2d10!' },
    ],
    { size: 'huge', fearless: true },
  ),
  ...DUELLISTS,
} as const

const { arve, bjorn, canut, dyvel, erik, fredgar, gefjun, hervar, troll, archer } = READY

export const SAMPLES = {
  duel: { fighters: [arve, erik] },
  battle: { fighters: [arve, bjorn, canut, dyvel, erik, fredgar, gefjun, hervar], reserve: [troll, archer] },
}

/** The sample duel, made even at first blood. There a spear beats an equal sword three times in four. */
export const FIRST_BLOOD_DUEL = {
  fighters: [
    ready('Arve', 'heroes', [12, 10, 12, 28, leather], 14, [broadsword, shield], { look: LOOKS.arve }),
    ready('Erik', 'enemies', [7, 9, 9, 26, 1], 12, [spear], { look: LOOKS.erik }),
  ],
}

const SWEDISH_NAMES = new Map(
  Object.entries({
    Wizard: 'Trollkarl',
    Healer: 'Helare',
    Archer: 'Bågskytt',
    Goblin: 'Svartalf',
    Knight: 'Riddare',
    Seeress: 'Völva',
    Wolf: 'Varg',
    'Cave troll': 'Grottroll',
    Lindworm: 'Lindorm',
    Dragon: 'Drake',
  }),
)

export function named(sheet: Sheet, language: Language): Sheet {
  return { ...sheet, name: (language === 'sv' && SWEDISH_NAMES.get(sheet.name)) || sheet.name }
}

/** A missile is for a third man, a shield goes with another weapon, and nobody can buy a claw. */
function isForDuels(weapon: Weapon): boolean {
  return isInHand(weapon.length) && !isShield(weapon) && weapon.skill !== 'spell'
}

/** G4: the author hopes that damage, length and price between them leave no weapon plainly the best. */
export const armoury: Armoury<Sheet, Weapon> = {
  weapons: Object.values<Weapon>(WEAPONS).filter((weapon) => isForDuels(weapon) && weapon.price !== undefined),
  carriedBy: ({ weapons }) => weapons.filter(isForDuels),
  bearerOf: (weapon) => ({
    name: weapon.name,
    side: 'heroes',
    agility: 11,
    intelligence: 10,
    bodyPoints: 26,
    armour: ARMOURS.leather,
    skills: { combatExperience: 10, [weapon.skill]: 12 },
    weapons: [weapon],
  }),
}
