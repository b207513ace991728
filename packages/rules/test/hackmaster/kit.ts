import { WEAPONS } from '../../src/hackmaster/sheet/ready'
import { attempt, play } from '../scene'

export const [handAxe, mace, battleAxe, twoHandedSword] = WEAPONS

export const hero = (name, more = {}) => ({ name, side: 'heroes', hitPoints: 30, weapons: [mace], ...more })
export const enemy = (name, more = {}) => ({ name, side: 'enemies', hitPoints: 20, weapons: [handAxe], ...more })

export const fight = (fighters, steps = [], more = {}) => play({ system: 'hackmaster', fighters, steps, ...more })

/** Tor's mace strikes in seconds 1, 12, 23, and Grim's hand axe in 2, 10, 18. */
export function duel(steps = [], { tor, grim, settings } = {}) {
  return fight([hero('Tor', tor), enemy('Grim', grim)], steps, { settings })
}

export function refusalOf(steps, tor = {}) {
  return attempt({ system: 'hackmaster', fighters: [hero('Tor', tor), enemy('Grim')], steps }).refusal
}

export const miss = (by, on) => ({ [by]: { attack: 2 }, [on]: { defence: 18 } })
export const hit = (by, on, damage) => ({ [by]: { attack: 18, damage }, [on]: { defence: 2 } })
export const gm = (type, fighter, more = {}) => ({ $gm: { type, fighter, ...more } })

/** Both opening blows of the duel, which leave the clock at second 2. */
export const OPENED = [miss('Tor', 'Grim'), miss('Grim', 'Tor')]
