import { attempt, play } from '../scene'
import { fighter, weapon } from './duel'

const HEROES = ['Arve', 'Björn', 'Canut', 'Dyvel']
const ENEMIES = ['Erik', 'Fredgar', 'Gefjun', 'Hervar', 'Ivar']

export const BOW = weapon('Bow', 'ranged', 'archery')
export const ARCHER = { weapons: [BOW], skills: { archery: 12, brawling: 7 } }

export const DUEL = { pairs: ['Arve Erik'] }
export const ONE_AGAINST_TWO = { pairs: ['Arve Erik', 'Arve Fredgar'] }
export const TWO_DUELS = { pairs: ['Arve Erik', 'Björn Fredgar'] }

/**
 * A pair is `'Arve Erik'`, which stands `at` Sword unless told, or `'Arve Erik pole'`. A fighter's name gives
 * changes to the sheet, and brings in one whom no pair names. All else is a setting.
 */
export function battleScene({ pairs, at = 'sword', ...rest }, ...steps) {
  const names = [...HEROES, ...ENEMIES]
  const parts = pairs.map((pair) => pair.split(' '))
  return {
    system: 'gard',
    settings: Object.fromEntries(Object.entries(rest).filter(([key]) => !names.includes(key))),
    fighters: names
      .filter((name) => name in rest || parts.flat().includes(name))
      .map((name) => fighter(name, HEROES.includes(name) ? 'heroes' : 'enemies', rest[name])),
    pairs: parts.map(([one, other, distance = at]) => ({ between: [one, other], distance })),
    steps,
  }
}

export const battle = (setUp, ...steps) => play(battleScene(setUp, ...steps))
export const refusalOf = (setUp, ...steps) => attempt(battleScene(setUp, ...steps)).refusal

export const gm = (...rulings) => ({ $gm: rulings })
export const joins = (fighter, opponent, distance) => gm({ type: 'join', fighter, opponent, distance })
export const declared = (fighter, status) => gm({ type: 'declare', fighter, status })

/** All hold, and nobody wins a roll for the lead. */
export const lull = (...names) => Object.fromEntries(names.map((name) => [name, { card: 'hold', lead: 20 }]))

/** A round at Sword in which one wins the lead, and hits the other's defence. */
export const hits = (name, other, damage, attack = 5) => ({
  [name]: { card: 'hold', lead: 2, action: 'attack', attack, damage },
  [other]: { card: 'hold', lead: 19, reaction: 'defend', defence: 19 },
})

/** The same, with a perfect hit on one who has a single body point left. */
export const kills = (name, other) => ({
  ...gm({ type: 'adjust', fighter: other, track: 'bodyPoints', to: 1 }),
  ...hits(name, other, 5, 1),
})
