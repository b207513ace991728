import { describe, expect, test } from 'vitest'
import { playOut } from '../../src'
import { armoury, READY, SAMPLES } from '../../src/gard/sheet/ready'
import { WEAPONS } from '../../src/gard/sheet/weapon'
import { gard } from '../../src/gard/system'
import { armsOf, BEATS_FOR_EACH_FIGHTER, MOST_ARMS, reinforced, tryFight, tryWeapons } from '../../src/lab'
import { seededDraw } from '../chance'
import { entrantsOf, resultOf, settingsOf, startOf } from '../lab/kit'

const { arve, bjorn, erik, hervar, goblin, dragon, archer } = READY
const play = (system, state, mostBeats) =>
  playOut(system, state, { styleOf: () => 'steady', draw: seededDraw(1), mostBeats })
const tally = (state, more) => resultOf(tryFight(gard, { state, styles: {}, fights: 10, seed: 1, ...more }))
const ruled = (state, ruling) => gard.rule(state, ruling).value.reduce(gard.apply, state)

describe('with no GM', () => {
  test('G27 a battle that would stick for want of a pairing is played to its end', () => {
    const start = startOf(gard, [arve, erik], { pairs: [] })
    expect(play({ ...gard, nudge: undefined }, start, 1000)).toBe(start)
    expect(gard.outcome(play(gard, start, 1000))).toBeDefined()
  })

  test('G27 one who is free joins a friend at once, and does not wait for them to fall', () => {
    const start = startOf(gard, [arve, bjorn, erik], { pairs: [{ between: ['f1', 'f3'] }] })
    expect(play(gard, start, 3).fighters.f2.clock).toBe(3)
  })

  test('G30 an archer stays a third man while there is a fight to shoot into', () => {
    const { subFights } = play(gard, startOf(gard, [arve, erik, archer]), 4)
    expect(Object.values(subFights).flatMap(({ pairs }) => pairs.map(({ between }) => between))).toEqual([['f1', 'f2']])
  })

  test('G29 a battle in separate time ends too', () => {
    const start = startOf(gard, SAMPLES.battle.fighters, { settings: { time: 'separate' } })
    expect(tally(start, { fights: 3 }).unfinished).toBe(0)
  })

  test('a nudge that never helps does not hold the fight up', () => {
    const fussy = { ...gard, nudge: () => ({ type: 'settle', settings: {} }) }
    expect(gard.time.elapsed(play(fussy, startOf(gard, [arve, erik]), 3))).toBe(3)
  })
})

describe('the tally', () => {
  test('a fierce dragon kills a party, and every hero falls', () => {
    expect(
      tally(startOf(gard, [arve, { ...goblin, side: 'heroes' }, dragon]), { styles: { f3: 'fierce' } }),
    ).toMatchObject({
      wins: { heroes: 0, enemies: 10 },
      anyFalls: { heroes: 10, enemies: 0 },
      fighters: { f1: { falls: 10, deaths: 0 }, f2: { falls: 10 }, f3: { falls: 0 } },
    })
  })

  test('a fight in which nobody can be hurt is a draw, and has no length', () => {
    const safe = (sheet) => ({ ...sheet, armour: 10, weapons: [] })
    const start = startOf(gard, [safe(arve), safe(erik)])
    const result = tally(start, { fights: 1 })
    expect(result).toMatchObject({ wins: { heroes: 0, enemies: 0 }, draws: 1, unfinished: 1 })
    expect(result.lengths).toEqual({})
    expect(BEATS_FOR_EACH_FIGHTER * 2).toBe(gard.time.elapsed(play(gard, start, 1000)))
  })

  test('both sides down is a draw that ended, the dead have fallen, and the fled have not', () => {
    const fates = ['dead', 'fled', 'out'].map((status, at) => ({ type: 'declare', fighter: `f${at + 1}`, status }))
    expect(tally(fates.reduce(ruled, startOf(gard, [arve, erik, hervar])))).toMatchObject({
      draws: 10,
      unfinished: 0,
      fighters: { f1: { falls: 10, deaths: 10 }, f2: { falls: 0 }, f3: { falls: 10, deaths: 0 } },
    })
  })

  test('a style changes the fights, and so does the reserve', () => {
    const start = startOf(gard, [bjorn, goblin])
    expect(tally(start, { styles: { f1: 'random' } }).lengths).not.toEqual(tally(start).lengths)
    expect(tally(start).wins.heroes).toBe(10)
    const joined = reinforced(gard, start, entrantsOf([dragon], 3)).value
    expect(tally(joined, { styles: { f3: 'fierce' } }).wins.heroes).toBe(0)
    expect(reinforced(gard, start, entrantsOf([{ ...dragon, dead: true }], 3)).refusal.message).toMatch(/Dragon is out/)
  })
})

describe('G4 weapon against weapon', () => {
  const { spear, dagger, bow, shield, bite } = WEAPONS
  const armsWith = (...weapons) => armsOf(armoury, [{ ...arve, weapons }])

  test('missiles, shields and teeth are left out, and so is a listed weapon under another name', () => {
    expect(armsWith(bow, shield, bite, { ...spear, name: 'Gungnir' })).toEqual(armsWith())
    expect(armsWith().filter(({ price }) => price > 0)).toHaveLength(9)
  })

  test('a table’s own weapon is added, and its own version of a listed one takes that one’s place', () => {
    const arms = armsWith({ ...spear, damage: '3d10', price: undefined }, { ...dagger, name: 'Fang', price: 7 })
    const listed = ['Spear', 'Fang'].map((name) => arms.find((arm) => arm.name === name))
    expect(listed.map(({ price, sheet }) => `${price} ${sheet.weapons[0].damage}`)).toEqual(['45 3d10', '7 1d10!'])
    expect(
      armsWith(...Array.from({ length: 30 }, (_, price) => ({ ...dagger, name: `D${price}`, price }))),
    ).toHaveLength(MOST_ARMS)
  })

  test('G22 the settings count: a weapon that is mild to the body is so only with two values', () => {
    const weapons = [
      { ...spear, name: 'Reed', damage: '2d10', bodyDamage: '1d2' },
      { ...spear, damage: '1d10' },
    ]
    const arms = weapons.map((weapon) => ({ name: weapon.name, sheet: armoury.bearerOf(weapon), style: 'fierce' }))
    const scoresWith = (gear) =>
      resultOf(tryWeapons(gard, { settings: settingsOf(gard, { gear }), arms, fights: 20, seed: 1 }))
    const [[, single], [mirror]] = scoresWith('single')
    expect(single.wins).toBeGreaterThan(15)
    expect(mirror).toEqual({ wins: single.losses, losses: single.wins, draws: single.draws })
    expect(scoresWith('double')[0][1].wins).toBeLessThan(5)
  })
})
