import { CARDS } from '../../src/gard/round/choices'
import { gard } from '../../src/gard/system'
import { play } from '../scene'

export const weapon = (name, length, skill = 'oneHanded', damage = '1d10') => ({ name, length, skill, damage })

export const SWORD = weapon('Sword', 'sword')
export const DAGGER = weapon('Dagger', 'dagger', 'oneHanded', '1d6')
export const SHIELD = weapon('Shield', 'shield', 'oneHandedAndShield', '1d4')
export const SPEAR = weapon('Spear', 'spear', 'polearms')

/** 30 Guard, 20 body points, no armour, a sword, 12 with it or a spear, and 10 in Combat Experience. */
export function fighter(name, side, sheet = {}) {
  const skills = { combatExperience: 10, oneHanded: 12, polearms: 12, ...sheet.skills }
  return { name, side, agility: 10, intelligence: 10, bodyPoints: 20, weapons: [SWORD], ...sheet, skills }
}

export function duelScene({ at = 'sword', arve = {}, erik = {}, ...settings }, ...steps) {
  const fighters = [fighter('Arve', 'heroes', arve), fighter('Erik', 'enemies', erik)]
  return { system: 'gard', settings, fighters, pairs: [{ between: ['Arve', 'Erik'], distance: at }], steps }
}

/** Arve against Erik. What is not `at`, `arve` or `erik` is a setting. */
export const duel = (setUp, ...steps) => play(duelScene(setUp, ...steps))

export const promptOf = ({ fight }, id) => fight.prompts.find(({ fighter }) => fighter === id)
export const viewOf = ({ fight }, knows = () => true) => gard.view(fight.state, knows)

export const cardOf = (initial) => CARDS.find((card) => card.startsWith(initial))

export const cards = (arve, erik) => ({ Arve: { card: arve }, Erik: { card: erik } })

/** Both hold at Sword, and Arve wins the roll for the lead. */
export const arveLeads = (arve, erik) => ({
  Arve: { card: 'hold', lead: 2, ...arve },
  Erik: { card: 'hold', lead: 19, ...erik },
})

export const arveHits = (damage, attack = 5) =>
  arveLeads({ action: 'attack', attack, damage }, { reaction: 'defend', defence: 19 })

export const gmSets = (name, track, to) => ({ $gm: { type: 'adjust', fighter: name, track, to } })
