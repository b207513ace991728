import { ok, type Result, refuse } from '../engine/result'
import type { Encounter } from '../engine/system'
import type { Battle, Pair } from './battle'
import { enterFight, type Fighter, isOut, weaponsOf } from './fighter'
import { LADDER } from './ladder'
import type { Gard } from './system'

export function start({ settings, fighters: entrants, pairs = [] }: Encounter<Gard>): Result<Battle> {
  const fighters = entrants.map(({ id, sheet }) => enterFight(id, sheet))
  const fallen = fighters.find(isOut)
  if (fallen) return refuse('bad-encounter', `${fallen.sheet.name} is out, and cannot start a fight`)

  const hero = fighters.find(({ sheet }) => sheet.side === 'heroes')
  const enemy = fighters.find(({ sheet }) => sheet.side === 'enemies')
  if (!hero || !enemy || fighters.length > 2 || pairs.length > 1) {
    return refuse('bad-encounter', 'a duel is one pair: one of the heroes against one of the enemies')
  }
  const [pairing] = pairs
  if (pairing && !(pairing.between.includes(hero.id) && pairing.between.includes(enemy.id))) {
    return refuse('bad-encounter', `the pair must be ${hero.sheet.name} and ${enemy.sheet.name}`)
  }

  const pair = newPair(hero, enemy, pairing?.distance)
  if (!pair.ok) return pair
  return ok({
    settings,
    fighters: { [hero.id]: hero, [enemy.id]: enemy },
    subFights: { s1: { id: 's1', round: 1, pairs: [pair.value], hits: [] } },
  })
}

/** G8: a new pair starts where the GM says, and at Free by default. */
function newPair(hero: Fighter, enemy: Fighter, wanted = 'free'): Result<Pair> {
  const distance = LADDER.find((rung) => rung === wanted)
  if (!distance) return refuse('bad-encounter', `the distance must be one of ${LADDER.join(', ')}, not "${wanted}"`)
  return ok({
    between: [hero.id, enemy.id],
    distance,
    weapons: [weaponsOf(hero)[0].name, weaponsOf(enemy)[0].name],
    phase: { at: 'cards' },
  })
}
