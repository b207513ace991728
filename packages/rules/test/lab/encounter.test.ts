import { describe, expect, test } from 'vitest'
import { READY } from '../../src/gard/sheet/ready'
import { gard } from '../../src/gard/system'
import { tryFight } from '../../src/lab'
import { resultOf, startOf, sum } from './kit'

const { arve, bjorn, wizard, goblin } = READY
const goblins = (count) => Array.from({ length: count }, () => goblin)
const tally = (sheets, settings) =>
  resultOf(tryFight(gard, { state: startOf(gard, sheets, { settings }), styles: {}, fights: 60, seed: 1 }))
const rounds = ({ lengths }) => sum(Object.entries(lengths).map(([length, fights]) => length * fights))

describe('the lab counts', () => {
  test('G46 a drop, which ends a fight at its edge sooner than a wall does', () => {
    const roundsWith = (behindEnemies) => rounds(tally([arve, goblin], { behindEnemies, ground: 0 }))
    expect(roundsWith('drop')).toBeLessThan(roundsWith('wall'))
  })

  test('G47 a doorway, which one can hold against many', () => {
    const sheets = [arve, READY.wolf, READY.wolf, READY.wolf]
    expect(tally(sheets, { narrow: 1 }).wins.heroes).toBeGreaterThan(tally(sheets).wins.heroes)
  })

  test('G48 surprise', () => {
    const wins = (surprise) => tally([arve, READY.erik], { surprise }).wins.heroes
    expect(wins('enemies')).toBeGreaterThan(wins('heroes'))
  })

  test('G49 morale, and one who flees has not fallen', () => {
    const falls = (morale) =>
      sum(Object.values(tally([arve, bjorn, ...goblins(4)], { morale }).fighters).map((one) => one.falls))
    expect(falls('first')).toBeLessThan(falls('none') / 2)
  })

  test('abilities', () => {
    const wins = (mage) => tally([arve, mage, READY.erik, READY.gefjun]).wins.heroes
    expect(wins(wizard)).toBeGreaterThan(wins({ ...wizard, abilities: [] }))
  })
})
