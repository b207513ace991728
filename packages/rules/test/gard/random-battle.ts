import { LADDER, RUNGS } from '../../src/gard/round/ladder'
import { SCOPES } from '../../src/gard/round/modifiers'
import { GROUNDS, SETTINGS } from '../../src/gard/settings'
import { ABILITIES, REACHES } from '../../src/gard/sheet/ability'
import { PARTS } from '../../src/gard/sheet/body'
import { LEVEL_NAMES, SKILLS } from '../../src/gard/sheet/skills'
import { WEAPONS } from '../../src/gard/sheet/weapon'
import { STYLES } from '../../src/gard/styles'
import { pick, seededDraw, some } from '../chance'
import { playing } from '../random-play'

const GEAR = Object.values(WEAPONS)

const valued = (keys, value) => Object.fromEntries(keys.map((key) => [key, value(key)]))

function anySheet(draw, name, side) {
  return {
    name,
    side,
    agility: draw(12) - 1,
    intelligence: draw(8) - 1,
    bodyPoints: draw(30),
    armour: draw(4) - 1,
    bodyArmour: draw(6) - 1,
    size: pick(draw, [...Array(12).fill('man'), 'giant', 'longReach', 'huge']),
    skills: valued(some(draw, SKILLS, 2), () => draw(24)),
    weapons: [...new Set(Array.from({ length: draw(4) - 1 }, () => pick(draw, GEAR)))],
    abilities:
      draw(3) === 1
        ? some(draw, Object.values(ABILITIES), 3).map((ability) => ({ ...ability, reach: pick(draw, REACHES) }))
        : undefined,
    fearless: draw(5) === 1,
    levels: valued(some(draw, LEVEL_NAMES, pick(draw, [2, 20])), () => draw(2)),
  }
}

function anyRuling(draw, { fighters, subFights }) {
  const anyone = () => pick(draw, Object.keys(fighters))
  const fighter = anyone()
  const { sheet } = fighters[fighter]
  const pairs = Object.values(subFights).flatMap((subFight) => subFight.pairs.map(({ between }) => between))
  const pair = pick(draw, [...pairs, [anyone(), anyone()]])
  const [setting, { options }] = pick(draw, Object.entries(SETTINGS))
  return pick(draw, [
    {
      type: 'adjust',
      fighter,
      track: pick(draw, ['guard', 'bodyPoints', 'ground', pick(draw, PARTS)]),
      to: draw(12) - 3,
    },
    { type: 'harm', fighter, points: draw(30) - 10 },
    { type: 'revise', fighter, sheet: anySheet(draw, sheet.name, sheet.side) },
    { type: 'place', pair, distance: pick(draw, RUNGS) },
    { type: 'lead', pair, fighter: pick(draw, [...pair, undefined]) },
    { type: 'declare', fighter, status: pick(draw, ['standing', 'standing', 'out', 'dead', 'yielded', 'fled']) },
    {
      type: 'disarm',
      fighter,
      weapon: pick(draw, [...sheet.weapons, ...sheet.weapons, GEAR[0]]).name,
      dropped: draw(3) > 1,
    },
    { type: 'modify', fighter, value: draw(9) - 5, on: pick(draw, SCOPES), lasts: pick(draw, ['round', 'fight']) },
    { type: 'unmodify', fighter, index: 0 },
    { type: 'hiddenAttack', fighter },
    { type: 'rally', fighter, ally: anyone(), points: draw(4) },
    { type: 'join', fighter, opponent: anyone() },
    { type: 'join', fighter, opponent: anyone(), distance: pick(draw, LADDER) },
    { type: 'join', fighter, opponent: anyone(), distance: 'sword' },
    { type: 'free', fighter },
    { type: 'pairAll' },
    pick(draw, [
      { type: 'ground', fighter, ground: pick(draw, [...GROUNDS, undefined]) },
      { type: 'concede', fighter },
    ]),
    { type: 'post', fighter, near: anyone(), distance: pick(draw, ['pole', 'spear', 'free', undefined]) },
    { type: 'settle', settings: { [setting]: pick(draw, options) } },
  ])
}

function randomBattle(seed, sizes) {
  const draw = seededDraw(seed)
  const sides = ['heroes', 'enemies'].flatMap((side, at) => Array(sizes[at]).fill(side))
  const fighters = sides.map((side, at) => ({ id: `f${at + 1}`, sheet: anySheet(draw, `Number ${at + 1}`, side) }))
  const ids = fighters.map(({ id }) => id)
  const settings = valued(Object.keys(SETTINGS), (name) => pick(draw, SETTINGS[name].options))
  const pilots = valued(some(draw, ids, pick(draw, [1, 1, 2, 9])), () => pick(draw, STYLES))
  return {
    encounter: { settings, fighters },
    controls: { system: 'gard', seed, pilots, typing: some(draw, ids, pick(draw, [3, 20])) },
  }
}

export const chance = {
  fight: randomBattle,
  ruling: anyRuling,
  sheet: anySheet,
  /** Fighters who have no opponent wait for the GM to pair them. */
  nudge: { type: 'pairAll' },
}

export const forAllPlay = playing(chance)
