import { later } from '../../words'

const loadWords = async () => (await import('./words')).loadWords()

/** "Roll this", on the player's phone and in the GM's list of requests. */
export const CalledRoll = later(() => import('./phone'), loadWords)
export const RollCall = later(() => import('./gm'), loadWords)
