import { describe, expect, test } from 'vitest'
import { battle, declared, gm, joins, kills, lull, refusalOf, TWO_DUELS } from './battle'
import { gmSets, SWORD, weapon } from './duel'

const first = lull('Arve', 'Erik')
const second = lull('Björn', 'Fredgar')
const SEPARATE = { ...TWO_DUELS, time: 'separate' }

describe('G28 time', () => {
  test('together is the default: every sub-fight plays a round before any plays the next', () => {
    expect(battle(TWO_DUELS, first).waiting).toEqual(['Björn: card', 'Fredgar: card'])
    expect(battle(TWO_DUELS, first, second).waiting).toHaveLength(4)
  })

  test('separate sub-fights count their own rounds, and all run at once', () => {
    const fight = battle(SEPARATE, first, first, first, second)
    expect([fight.Arve.round, fight.Björn.round, fight.waiting.length]).toEqual([4, 2, 4])
  })

  test('together, a new pair of bystanders begins in the present round', () => {
    const steps = [first, first, joins('Björn', 'Fredgar')]
    const round = (time) => battle({ pairs: ['Arve Erik'], Björn: {}, Fredgar: {}, time }, ...steps).Björn.round
    expect([round('together'), round('separate')]).toEqual([3, 1])
  })
})

describe('G29 a freed fighter', () => {
  const freedInTwo = [gmSets('Arve', 'guard', 2), first, kills('Arve', 'Erik')]
  const joinsBjorn = joins('Arve', 'Fredgar')

  test('cannot join a sub-fight until it has played the round that freed him', () => {
    expect(refusalOf(SEPARATE, ...freedInTwo, second, joinsBjorn)).toMatch(/until that sub-fight has played round 2/)
    expect(battle(SEPARATE, ...freedInTwo, second, second, joinsBjorn).Arve).toMatchObject({ round: 3, guard: 3 })
  })

  test('waits out the rounds between when he joins one that is further on, and so recovers (G24)', () => {
    const setUp = { ...SEPARATE, pairs: [...SEPARATE.pairs, 'Canut Gefjun'] }
    const fight = battle(setUp, ...freedInTwo, second, second, second, joinsBjorn)
    expect(fight).toMatchObject({ Arve: { round: 4, guard: 30 }, Björn: { round: 4 } })
  })

  test('together, may name his opponent early, and joins when that round is played', () => {
    const early = [kills('Arve', 'Erik'), joinsBjorn]
    expect(battle(TWO_DUELS, ...early).Fredgar.distance).toEqual({ Björn: 'sword' })
    expect(battle(TWO_DUELS, ...early, second).Arve).toMatchObject({ round: 2, distance: { Fredgar: 'free' } })
  })

  test('has used a round that he leaves in the middle', () => {
    const begun = { Arve: { card: 'hold' }, Erik: { card: 'hold' } }
    expect(refusalOf(SEPARATE, begun, joinsBjorn)).toMatch(/played round 1/)
  })

  test('goes on from the present when the GM raises his opponent', () => {
    const fight = battle(TWO_DUELS, kills('Arve', 'Erik'), second, second, declared('Erik', 'standing'))
    expect(fight.Erik).toMatchObject({ bodyPoints: 1, round: 3, distance: { Arve: 'sword' } })
  })
})

describe('the author’s examples', () => {
  const pairs = ['Arve Erik', 'Björn Fredgar', 'Canut Gefjun', 'Dyvel Hervar']
  const third = lull('Canut', 'Gefjun')
  const fourth = lull('Dyvel', 'Hervar')

  describe('G28, G29 separate time', () => {
    const setUp = { pairs, time: 'separate' }
    const arveWins = [first, first, kills('Arve', 'Erik')]
    const caughtUp = [
      ...arveWins,
      second,
      second,
      second,
      third,
      kills('Gefjun', 'Canut'),
      fourth,
      fourth,
      kills('Dyvel', 'Hervar'),
    ]

    test('Arve kills Erik, and may not yet join Björn', () => {
      expect(refusalOf(setUp, ...arveWins, joins('Arve', 'Fredgar'))).toMatch(/played round 3/)
    })

    test('either Gefjun is first man against Arve and Dyvel', () => {
      const fight = battle(setUp, ...caughtUp, joins('Arve', 'Gefjun'), joins('Dyvel', 'Gefjun'))
      expect([fight.Gefjun.round, fight.Gefjun.distance]).toEqual([4, { Arve: 'free', Dyvel: 'free' }])
    })

    test('or Arve joins Björn against Fredgar while Dyvel takes Gefjun', () => {
      const fight = battle(setUp, ...caughtUp, joins('Arve', 'Fredgar'), joins('Dyvel', 'Gefjun'))
      expect([fight.Fredgar.round, fight.Fredgar.distance]).toEqual([4, { Björn: 'sword', Arve: 'free' }])
      expect([fight.Dyvel.round, fight.Dyvel.distance]).toEqual([4, { Gefjun: 'free' }])
    })
  })

  test('G27, G30 together: a join, a split, and a thrown dagger in round 4', () => {
    const Dyvel = { weapons: [SWORD, weapon('Dagger', 'ranged', 'thrown')], skills: { thrown: 12 } }
    const fight = battle(
      { pairs, Dyvel },
      { ...kills('Arve', 'Erik'), ...second, ...third, ...fourth },
      joins('Arve', 'Fredgar'),
      { ...lull('Arve'), ...second, ...kills('Gefjun', 'Canut'), ...fourth },
      joins('Gefjun', 'Arve'),
      { ...lull('Arve', 'Gefjun'), ...second, ...kills('Dyvel', 'Hervar') },
      gm({ type: 'post', fighter: 'Dyvel', near: 'Fredgar' }),
      { ...second, Dyvel: { target: 'Fredgar', attack: 5, damage: 6 } },
    )
    expect(fight.all('paired')).toMatchObject([
      { pair: ['Arve', 'Fredgar'], round: 2 },
      { pair: ['Arve', 'Gefjun'], round: 3 },
    ])
    expect(fight.all('fell').map(({ fighter }) => fighter)).toEqual(['Erik', 'Canut', 'Hervar'])
    expect(fight.all('aimed')).toMatchObject([{ round: 4, shot: { on: 'Fredgar', weapon: 'Dagger' } }])
    expect([fight.Fredgar.guard, fight.Fredgar.distance]).toEqual([24, { Björn: 'sword' }])
  })
})
