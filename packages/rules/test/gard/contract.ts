export { chance } from './random-battle'

/** The bars move in fifths. */
export const publicNumbers = ['now']

/** Anyone can see a fighter's size, what they hold, whether it shoots or reaches, a limb that is gone, the dice, and how a roll went. */
export const publicWords = ['size', 'weapons', 'lostWeapons', 'stances', 'lostParts', 'post', 'skill', 'dice', 'grade']
