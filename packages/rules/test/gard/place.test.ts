import { seededDraw } from '@holmgang/dice'
import { describe, expect, test } from 'vitest'
import { playOut } from '../../src'
import { ABILITIES, allPairs, READY } from '../../src/gard'
import { gard } from '../../src/gard/system'
import { startOf } from '../lab/kit'
import { ARCHER, battle, DUEL, declared, gm, hits, joins, refusalOf } from './battle'
import { cards, gmSets, promptOf, SPEAR } from './duel'

const optionsOf = (played, id) => promptOf(played, id).fields[0].options
const started = (settings, ...sheets) => startOf(gard, sheets, { settings })
const { arve, goblin, troll } = READY

describe('G46', () => {
  const cornered = [gmSets('Arve', 'ground', 0), gmSets('Arve', 'guard', 2)]

  test('a wall leaves one side two steps, and then no Retreat', () => {
    const played = battle({ ...DUEL, behindHeroes: 'wall' })
    expect([played.Arve.ground, played.Erik.ground]).toEqual([2, undefined])
    expect(optionsOf(battle({ ...DUEL, behindHeroes: 'wall' }, ...cornered), 'f1')).toEqual(['advance', 'hold'])
  })

  test.each([
    ['drop', 0, 3, 'out'],
    ['drop', 0, 2, 'standing'],
    ['drop', 1, 3, 'standing'],
    ['wall', 0, 3, 'standing'],
  ])(
    'with a %s behind, %i steps and 2 Guard, a hit for %i leaves a fighter %s',
    (behindHeroes, steps, damage, status) => {
      const played = battle(
        { ...DUEL, behindHeroes },
        ...cornered,
        gmSets('Arve', 'ground', steps),
        hits('Erik', 'Arve', damage),
      )
      expect(played.Arve.status).toBe(status)
    },
  )

  test.each([
    ['wall', 1, 'retreat'],
    ['drop', 2, 'retreat'],
    ['drop', 1, 'hold'],
  ])('too close, with a %s %i steps behind, an autopilot plays %s', (behindHeroes, steps, card) => {
    const setUp = { ...DUEL, behindHeroes, Arve: { weapons: [SPEAR] } }
    const played = battle(
      setUp,
      gm({ type: 'place', pair: ['Arve', 'Erik'], distance: 'dagger' }),
      gmSets('Arve', 'ground', steps),
    )
    expect(gard.pilot('steady', played.fight.state, promptOf(played, 'f1'), seededDraw(1))).toEqual({ 'card@f2': card })
  })
})

describe('G47 in a narrow place', () => {
  test('only so many can face one fighter, and another steps in when one falls', () => {
    const setUp = { ...DUEL, narrow: 1, Fredgar: {} }
    expect(refusalOf(setUp, joins('Fredgar', 'Arve'))).toMatch(/too narrow for one more to face Arve/)
    expect(battle(setUp, declared('Erik', 'out'), joins('Fredgar', 'Arve')).Arve.distance).toEqual({ Fredgar: 'free' })
  })

  test('one who waits to step in has the place already', () => {
    const setUp = { ...DUEL, narrow: 2, Fredgar: {}, Gefjun: {} }
    expect(refusalOf(setUp, cards('hold', 'hold'), joins('Fredgar', 'Arve'), joins('Gefjun', 'Arve'))).toMatch(
      /too narrow/,
    )
  })

  test('pairing everyone leaves the rest waiting', () => {
    const pairs = (narrow) => allPairs(started({ narrow }, arve, goblin, goblin, goblin, goblin)).length
    expect([1, 2, 3, 'open'].map(pairs)).toEqual([1, 2, 3, 4])
  })
})

describe('G48 those who are surprised', () => {
  const setUp = { ...DUEL, surprise: 'heroes', Dyvel: ARCHER }

  test('can only Hold and defend in the first round, and are as usual in the second', () => {
    expect([optionsOf(battle(setUp), 'f1'), battle(setUp).waiting]).toEqual([['hold'], ['Arve: card', 'Erik: card']])
    const played = battle(setUp, {
      Arve: { card: 'hold', defence: 19 },
      Erik: { card: 'hold', action: 'attack', attack: 5, damage: 4 },
    })
    expect([played.Arve.guard, optionsOf(played, 'f1').length]).toEqual([26, 3])
    expect(played.waiting).toContain('Dyvel: target')
  })

  test('use no ability', () => {
    const abilities = [ABILITIES.curse]
    const { waiting } = battle({ ...setUp, Arve: { abilities }, Erik: { abilities } })
    expect(waiting).toEqual(['Arve: card', 'Erik: card, ability'])
  })

  test('do not lead, however well their weapon reaches', () => {
    const played = battle(
      { ...setUp, at: 'spear', Arve: { weapons: [SPEAR] } },
      { Arve: { card: 'hold' }, Erik: { card: 'hold' } },
    )
    expect(played.all('led')).toEqual([{ type: 'led', pair: ['Arve', 'Erik'], how: 'surprise' }])
  })

  test('begin at the distance that suits the others', () => {
    const distance = (surprise) => allPairs(started({ surprise }, arve, goblin))[0].distance
    expect(['none', 'heroes', 'enemies'].map(distance)).toEqual(['free', 'dagger', 'sword'])
  })
})

describe('G49 morale', () => {
  const band = { ...DUEL, morale: 'half', Fredgar: {}, Gefjun: {}, Hervar: {}, Ivar: { fearless: true } }
  const twoDown = [declared('Fredgar', 'dead'), declared('Gefjun', 'out')]
  const asked = ({ waiting }) => waiting.filter((one) => one.endsWith('nerve'))

  test('breaks when so many are down, and the fearless are neither counted nor asked', () => {
    expect(asked(battle(band, twoDown[0]))).toEqual([])
    expect(asked(battle(band, ...twoDown))).toEqual(['Erik: nerve', 'Hervar: nerve'])
  })

  test('takes two of three to make half', () => {
    const three = { ...band, Hervar: { fearless: true } }
    expect([asked(battle(three, twoDown[0])), asked(battle(three, ...twoDown))]).toEqual([[], ['Erik: nerve']])
  })

  test('is not asked of one whose round is under way', () => {
    expect(asked(battle(band, cards('hold', 'hold'), ...twoDown))).toEqual(['Hervar: nerve'])
  })

  test('is asked of each once', () => {
    const played = battle(band, ...twoDown, { Erik: { nerve: 'stand' }, Hervar: { nerve: 'flee' } })
    expect([played.Erik.status, played.Hervar.status, asked(played)]).toEqual(['standing', 'fled', []])
  })

  test.each([
    ['open', 'fled'],
    ['wall', 'yielded'],
  ])('with %s ground behind them, the autopilots have %s when the lab counts them', (behindEnemies, fate) => {
    const giant = { ...troll, side: 'heroes', bodyPoints: 999 }
    const start = started({ morale: 'half', behindEnemies, narrow: 1 }, giant, goblin, goblin, goblin, goblin)
    const end = playOut(gard, start, { styleOf: () => 'steady', draw: seededDraw(1), mostBeats: 500 })
    expect(Object.values(gard.statuses(end))).toEqual(['standing', 'out', 'out', fate, fate])
  })
})

test('the GM’s harm wears Guard before the body, and below zero heals the body', () => {
  const harms = (...all) => battle(DUEL, ...all.map((points) => gm({ type: 'harm', fighter: 'Arve', points }))).Arve
  expect([harms(12), harms(35), harms(35, -9), harms(50)]).toMatchObject([
    { guard: 18, bodyPoints: 20 },
    { guard: 0, bodyPoints: 15 },
    { guard: 0, bodyPoints: 20 },
    { status: 'out' },
  ])
})
