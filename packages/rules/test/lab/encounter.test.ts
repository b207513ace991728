import { describe, expect, test } from 'vitest'
import { READY } from '../../src/gard/sheet/ready'
import { gard } from '../../src/gard/system'
import { tryFight } from '../../src/lab'
import { resultOf, startOf, sum } from './kit'

const { arve, bjorn, wizard, goblin } = READY
const goblins = (count) => Array.from({ length: count }, () => goblin)
/** So few fights are enough, since each encounter below is one that its rule decides. */
const tally = (sheets, settings) =>
  resultOf(tryFight(gard, { state: startOf(gard, sheets, { settings }), styles: {}, fights: 20, seed: 1 }))
const wins = (sheets, settings) => tally(sheets, settings).wins.heroes
const rounds = ({ lengths }) => sum(Object.entries(lengths).map(([length, fights]) => length * fights))

describe('the lab counts', () => {
  test('G46 a drop, which ends a fight at its edge sooner than a wall does', () => {
    const roundsWith = (behindEnemies) => rounds(tally([arve, goblin], { behindEnemies, ground: 0 }))
    expect(roundsWith('drop')).toBeLessThan(roundsWith('wall'))
  })

  test('G47 a doorway, which one can hold against many', () => {
    const winsIn = (narrow) => wins([arve, ...goblins(4)], { narrow, outnumbered: 'realistic' })
    expect(winsIn(1)).toBeGreaterThan(2 * winsIn('open'))
  })

  test('G48 surprise', () => {
    const weapons = [{ ...goblin.weapons[0], damage: '99' }]
    const deadly = { ...goblin, weapons, skills: { oneHanded: 19 } }
    const winsWith = (surprise) => wins([{ ...deadly, side: 'heroes' }, deadly], { surprise })
    expect(winsWith('enemies')).toBeGreaterThan(2 * winsWith('heroes'))
  })

  test('G49 morale, and one who flees has not fallen', () => {
    const falls = (morale) =>
      sum(Object.values(tally([arve, bjorn, ...goblins(4)], { morale }).fighters).map((one) => one.falls))
    expect(falls('first')).toBeLessThan(falls('none') / 2)
  })

  test('abilities', () => {
    const winsWith = (...abilities) => wins([{ ...wizard, abilities }, READY.wolf])
    expect(winsWith({ ...wizard.abilities[0], dice: '6d6', uses: 9 })).toBeGreaterThan(2 * winsWith())
  })
})
