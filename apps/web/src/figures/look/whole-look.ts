import { FOLK, LOOK_PARTS, type Look, type LookPart, type WholeLook } from '@holmgang/rules/engine'
import type { Wearer } from '../../contract/kit'
import { seeded } from '../geometry'
import { shapeOf } from './shapes'

/** The options that suit a kind of fighter. One that is listed twice is twice as likely. */
type Wardrobe = { readonly [Part in LookPart]?: readonly WholeLook[Part][] }

const ANYONE: Wardrobe = {
  skin: ['pale', 'fair', 'fair', 'tan', 'tan', 'brown', 'dark'],
  marks: ['none', 'none', 'none', 'none', 'scar', 'paint', 'tattoo'],
  hair: ['short', 'short', 'long', 'braid', 'bun'],
  headgear: ['none', 'none', 'none', 'circlet', 'helm', 'cap', 'hood'],
  clothing: ['tunic', 'tunic', 'coat', 'coat', 'jerkin'],
  armour: ['none'],
  cloak: ['none', 'none', 'cape', 'short', 'long', 'fur', 'scarf'],
}

const SAVAGE: Wardrobe = {
  face: ['rugged'],
  hair: ['tuft', 'tuft', 'mohawk', 'none'],
  hairColour: ['black', 'brown', 'red'],
  beard: ['none'],
  headgear: ['none'],
  cloak: ['none'],
  colour: ['brown', 'rust', 'black', 'olive', 'red'],
}

const BY_FOLK: Partial<Record<WholeLook['folk'], Wardrobe>> = {
  dwarf: { face: ['rugged'], beard: ['forked', 'forked', 'wild', 'long'], headgear: ['cap', 'cap', 'helm', 'none'] },
  elf: {
    build: ['tall', 'lithe'],
    face: ['soft'],
    hair: ['long', 'braid'],
    beard: ['none'],
    headgear: ['circlet', 'none'],
  },
  goblin: {
    ...SAVAGE,
    skin: ['green', 'green', 'moss'],
    clothing: ['rags'],
    headgear: ['none', 'none', 'none', 'cap', 'hood'],
  },
  halfTroll: { ...SAVAGE, skin: ['grey', 'moss'], clothing: ['bare', 'rags'] },
  troll: {
    ...SAVAGE,
    skin: ['grey', 'grey', 'moss'],
    clothing: ['bare'],
    colour: ['brown'],
    hair: ['tuft', 'none'],
    marks: ['none'],
  },
  wolf: { colour: ['grey', 'grey', 'brown'], trim: ['white'] },
  lindworm: { colour: ['green', 'olive'], trim: ['amber', 'white'] },
  dragon: { colour: ['red'], trim: ['amber'] },
}

const WASTELAND: Wardrobe = {
  hair: ['mohawk', 'short', 'tuft', 'none', 'braid'],
  headgear: ['mask', 'none', 'none', 'hood'],
  clothing: ['rags', 'jerkin', 'coat'],
  armour: ['none', 'scrap', 'leather'],
  cloak: ['none', 'none', 'scarf'],
  colour: ['brown', 'rust', 'olive', 'grey', 'black'],
}

const CASTER: Wardrobe = {
  build: ['lithe', 'tall', 'small'],
  clothing: ['robe'],
  headgear: ['cowl', 'hat'],
  cloak: ['cape'],
}
const IN_PLATE: Wardrobe = { clothing: ['coat'], headgear: ['greatHelm', 'helm'] }

const FOLK_WORDS: readonly (readonly [WholeLook['folk'], RegExp])[] = [
  ['goblin', /goblin|vätte|svartalf|kobold/],
  ['halfTroll', /half-?troll|halvtroll|ogre|\brese\b|\bor[ck]h?s?\b|mutant/],
  ['troll', /troll(et)?\b|giant$|jätte\b/],
  ['dwarf', /dwar[fv]|dvärg/],
  ['elf', /\belf\b|\belven|alv\b/],
]

/** These are people's names too, so they count only for one who holds no weapon. */
const BEAST_WORDS: readonly (readonly [WholeLook['folk'], RegExp])[] = [
  ['dragon', /dragon|drake|wyvern/],
  ['lindworm', /w[oy]rm|lindorm|serpent|snake/],
  ['wolf', /wolf|varg|hound|hund|\bdog\b/],
]

const CALLING_WORDS: readonly (readonly [Wardrobe, RegExp])[] = [
  [CASTER, /wizard|witch|\bmage\b|sorcer|seer|priest|druid|trollkarl|häxa|magiker|völva|präst/],
  [{ ...IN_PLATE, cloak: ['long'] }, /knight|riddare|paladin/],
  [{ build: ['huge'], clothing: ['bare'], headgear: ['wolfskin'], cloak: ['none'] }, /berserk|bärsärk|barbar/],
  [{ clothing: ['jerkin'], headgear: ['hood'] }, /thief|rogue|assassin|robber|bandit|tjuv|rövare|lönnmördare/],
]

const named = <Meaning>(table: readonly (readonly [Meaning, RegExp])[], words: string) =>
  table.find(([, pattern]) => pattern.test(words))?.[0]

function folkOf(words: string, { weapon = '', folk }: Wearer['outfit']): WholeLook['folk'] {
  const isNatural = shapeOf({ name: weapon }) === 'claws'
  const byName = named(FOLK_WORDS, words) ?? (isNatural || !weapon ? named(BEAST_WORDS, words) : undefined)
  const byWeapon = /bite|bett|gore/i.test(weapon) ? 'wolf' : 'troll'
  return byName ?? folk ?? (isNatural ? byWeapon : 'human')
}

function drawnFrom(wardrobe: Wardrobe, chosen: Look, chance: (part: LookPart) => number): WholeLook {
  const parts = (Object.keys(LOOK_PARTS) as LookPart[]).map((part) => {
    const options = wardrobe[part] ?? LOOK_PARTS[part]
    return [part, chosen[part] ?? options[Math.floor(chance(part) * options.length)]]
  })
  const look: WholeLook = Object.fromEntries(parts)
  return look.face === 'soft' && !chosen.beard ? { ...look, beard: 'none' } : look
}

/** What is not chosen follows from the sheet, and is the same on every screen. */
export function wholeLookOf({ name, outfit }: Wearer): WholeLook {
  const { look: chosen = {}, armour, wasteland, weapon, shape } = outfit
  const [, stem = name, copy = 1] = /^(.*) (\d{1,4})$/.exec(name) ?? []
  const words = stem.normalize().toLowerCase()
  const folk = chosen.folk ?? folkOf(words, outfit)
  const casts = ['fire', 'frost'].includes(shapeOf({ name: weapon, shape }, chosen))
  const wardrobe: Wardrobe = {
    ...ANYONE,
    ...(wasteland && WASTELAND),
    ...BY_FOLK[folk],
    ...(casts ? CASTER : named(CALLING_WORDS, words)),
    // A troll's armour is its hide.
    ...(armour && folk !== 'troll' && { armour: [armour] }),
    folk: [folk],
  }
  const first = drawnFrom(wardrobe, chosen, (part) => seeded(`${part} ${words}`)())
  return copyOf(first, Math.max(0, Number(copy) - 1), wardrobe)
}

/** Copies keep their folk, build and gear. Stepping through the options makes sure that neighbours differ. */
function copyOf(first: WholeLook, steps: number, wardrobe: Wardrobe): WholeLook {
  if (steps === 0) return first
  const stepped = <Part extends LookPart>(part: Part) => {
    const options = [...new Set<unknown>([first[part], ...(wardrobe[part] ?? LOOK_PARTS[part])])]
    return options[steps % options.length] as WholeLook[Part]
  }
  const { folk } = first
  const isSavage = folk === 'goblin' || folk === 'troll' || folk === 'halfTroll'
  return {
    ...first,
    ...{ hair: stepped('hair'), hairColour: stepped('hairColour'), marks: stepped('marks'), trim: stepped('trim') },
    ...((isSavage || isBeast(folk)) && { colour: stepped('colour'), skin: stepped('skin') }),
  }
}

export function isBeast(folk: WholeLook['folk']): folk is Exclude<WholeLook['folk'], (typeof FOLK)[number]> {
  return !FOLK.some((each) => each === folk)
}

const SHUFFLED_FOLK = ['human', 'human', 'human', 'human', 'dwarf', 'elf', 'goblin', 'halfTroll'] as const

/** A new look whose parts go together. A beast stays the beast that it is, and armour is left to the sheet. */
export function shuffled(wearer: Wearer, random: () => number): Look {
  const { look: { shapes, armour } = {}, wasteland } = wearer.outfit
  const was = wholeLookOf(wearer).folk
  const folk =
    isBeast(was) || was === 'troll' ? was : (SHUFFLED_FOLK[Math.floor(random() * SHUFFLED_FOLK.length)] ?? was)
  const wardrobe: Wardrobe = {
    ...ANYONE,
    hair: LOOK_PARTS.hair,
    clothing: LOOK_PARTS.clothing,
    headgear: ['none', 'none', 'none', ...LOOK_PARTS.headgear.filter((headgear) => headgear !== 'mask')],
    ...(wasteland && WASTELAND),
    ...(!isBeast(folk) && BY_FOLK[folk]),
  }
  return { ...drawnFrom(wardrobe, { folk }, random), armour, shapes }
}
