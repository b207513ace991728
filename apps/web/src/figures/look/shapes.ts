import type { Look, Shape } from '@holmgang/rules/engine'
import type { HeldWeapon } from '../../contract/kit'

/** The first that fits wins, so "crossbow" comes before "bow", and "fire axe" is an axe. */
const SHAPE_WORDS: readonly (readonly [Shape, RegExp])[] = [
  ['thrownAxe', /throwing axe|axe \(thrown|kastyxa|yxa \((kast|thrown)|francisca|tomahawk/],
  ['javelin', /javelin|kastspjut|(spear|spjut) \((kast|thrown)|harpoon|harpun/],
  ['thrownKnife', /thrown|throwing|kast(ad|kniv|dolk)|\bdart|shuriken/],
  ['crossbow', /crossbow|armborst|arbalest/],
  ['gun', /gun\b|rifle|pistol|musket|revolver|gevär|bössa|karbin|carbine/],
  ['bow', /bow\b|båge/],
  ['sling', /sling|slunga/],
  ['knuckles', /knuckle|knog|gauntlet/],
  ['greatsword', /(great|two-?handed|bastard) ?sword|claymore|zweih|tvåhandssvärd|slagsvärd/],
  ['rapier', /rapier|värja|florett|estoc/],
  ['sabre', /sab(re|er|el)|scimitar|cutlass|katana|machete|falchion|kroksvärd|huggare/],
  ['knife', /seax|\bsax\b|knife|kniv|dagger|dolk|dirk|stilett|\bshiv\b/],
  ['sword', /sword|svärd|blade|klinga/],
  ['halberd', /halberd|hillebard|glaive|pole-?axe|bardisan|scythe|\blie\b/],
  ['axe', /axe\b|\bax\b|yxa|hatchet|bila\b/],
  ['hammer', /hammer|hammare|maul|slägga|klubbhammare/],
  ['flail', /flail|slaga|gissel|chain|kedja|whip|piska/],
  ['mace', /mace|morning ?star|morgonstjärna|(strids|spik)klubba/],
  ['club', /club|klubba|cudgel|påk|\bbat\b|slagträ/],
  ['pipe', /pipe|rör\b|crowbar|kofot|wrench/],
  ['spade', /spade|shovel|skyffel/],
  ['spear', /spear|spjut|pike|\bpik\b|lance|lans\b|trident|treudd/],
  ['staff', /staff|stav|stick|käpp/],
  ['frost', /frost|\bice\b|\bis(tapp|pil|\b)|lightning|blixt|\bcold\b|köld\b(?<!sköld)/],
  ['fire', /spell|besvärjelse|magi|fire|flame|\beld|trolldom|\bwand\b/],
  ['claws', /claw|\bklo(r|\b)|talon|bite\b|\bbett\b|\bslam\b|\bgore\b|\btail\b|svans/],
  ['fists', /fist|näv|bare hands|unarmed|obeväpnad|händer|punch|kick/],
]

/** A weapon's name is the user's own, so unless the look says, its shape is a guess from the words in it. */
export function shapeOf({ name, shape }: HeldWeapon, look: Look = {}): Shape {
  if (!name) return shape ?? 'fists'
  const chosen = look.shapes?.find((drawn) => drawn.name === name)?.shape
  const words = name.normalize().toLowerCase()
  const guessed = SHAPE_WORDS.find(([, pattern]) => pattern.test(words))?.[0]
  // The rules know that it flies, though its name is that of a weapon for the hand.
  const flying = shape === 'bow' && guessed && THROWN_AS[guessed]
  return chosen ?? (flying || guessed) ?? shape ?? 'sword'
}

const THROWN_AS: Partial<Record<Shape, Shape>> = {
  knife: 'thrownKnife',
  axe: 'thrownAxe',
  spear: 'javelin',
  staff: 'fire',
}

/** How a weapon is carried and used. `heave` and `thrust` are `swing` and `stab` with both hands. */
export type Hold = 'fists' | 'stab' | 'swing' | 'heave' | 'thrust' | 'bow' | 'aim' | 'throw' | 'cast'

/** Each shape's hold in one hand, and its length in stage units where the rules give none. */
export const HANDLING: Readonly<Record<Shape, readonly [Hold, number]>> = {
  fists: ['fists', 0],
  knuckles: ['fists', 0],
  claws: ['fists', 0],
  knife: ['stab', 38],
  sword: ['swing', 82],
  sabre: ['swing', 80],
  rapier: ['stab', 88],
  greatsword: ['swing', 112],
  axe: ['swing', 68],
  halberd: ['swing', 140],
  hammer: ['swing', 64],
  mace: ['swing', 66],
  flail: ['swing', 78],
  club: ['swing', 80],
  pipe: ['swing', 74],
  spade: ['swing', 104],
  staff: ['stab', 118],
  spear: ['stab', 160],
  bow: ['bow', 26],
  crossbow: ['aim', 56],
  gun: ['aim', 66],
  sling: ['throw', 36],
  thrownKnife: ['throw', 34],
  thrownAxe: ['throw', 46],
  javelin: ['throw', 76],
  fire: ['cast', 0],
  frost: ['cast', 0],
}

export const isMissile = (hold: Hold) => ['bow', 'aim', 'throw', 'cast'].includes(hold)

/** A blade cannot slide through the hands, as a haft can. */
export const isBlade = (shape: Shape) => ['knife', 'sword', 'sabre', 'rapier', 'greatsword'].includes(shape)
