export { chance } from './random-battle'

/** The bars move in fifths. */
export const publicNumbers = ['now']

/** Anyone can see a fighter's size, what they hold and whether it shoots, the dice, and how a roll went. */
export const publicWords = ['size', 'weapons', 'lostWeapons', 'post', 'skill', 'dice', 'grade']
