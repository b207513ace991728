import { later } from '../../words'

/** "Roll this", on the player's phone and in the GM's list of requests. */
export const CalledRoll = later(() => import('./phone'))
export const RollCall = later(() => import('./gm'))
