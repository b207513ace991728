import { describe, expect, test } from 'vitest'
import { cardOdds } from '../../src/gard/odds/cards'
import { WEAPONS } from '../../src/gard/sheet/weapon'
import { BOW, battle, gm, joins, kills, lull } from './battle'
import { arveHits, cards, DAGGER, duel, duelScene, promptOf, SHIELD, SPEAR, SWORD, viewOf } from './duel'

describe('G38 the ring', () => {
  const RING = { ring: 'on', at: 'free' }

  test.each([
    ['sword', [SWORD], [DAGGER]],
    ['spear', [DAGGER, SHIELD], [SWORD, SPEAR]],
    ['dagger', [BOW, DAGGER], [BOW]],
    ['body', [], []],
    ['pole', [BOW], [BOW]],
  ])('a pair starts at %s, the longest melee weapon on either sheet', (rung, ours, theirs) => {
    expect(duel({ ...RING, arve: { weapons: ours }, erik: { weapons: theirs } }).Arve.distance.Erik).toBe(rung)
  })

  test.each([
    ['man', 'sword'],
    ['giant', 'tail'],
    ['longReach', 'tail'],
  ])('G32 the tail of a %s beast makes a ring that ends at %s', (size, rung) => {
    const erik = { size, weapons: [WEAPONS.tail] }
    expect(duel({ ...RING, arve: { weapons: [DAGGER] }, erik }).Arve.distance.Erik).toBe(rung)
  })

  test('G33 a huge beast has no distance in a ring either', () => {
    expect(promptOf(duel({ ...RING, erik: { size: 'huge' } }), 'f1').fields.map(({ name }) => name)).toEqual(['weapon'])
  })

  test('a nearer start stands', () => {
    expect(duel({ ...RING, at: 'dagger' }).Arve.distance.Erik).toBe('dagger')
  })

  test('G13, G16 its end swallows a Retreat, which refills nothing and keeps the lead', () => {
    const fight = duel({ ring: 'on' }, arveHits(6), { Arve: { card: 'retreat' }, Erik: { card: 'retreat' } })
    expect([fight.Erik.guard, fight.Arve.distance.Erik, fight.all('led').at(-1).how]).toEqual([24, 'sword', 'held'])
  })

  test('G23 Guard comes back by resting', () => {
    expect(
      duel({ ring: 'on' }, arveHits(6), cards('hold', 'hold'), {
        Arve: { action: 'pass' },
        Erik: { reaction: 'defend' },
      }).Erik.guard,
    ).toBe(25)
  })

  test('G24 a round with no opponent refills nothing', () => {
    const after = (ring) =>
      battle(
        { ring, pairs: ['Arve Erik', 'Björn Fredgar'] },
        gm({ type: 'adjust', fighter: 'Arve', track: 'guard', to: 3 }),
        { ...kills('Arve', 'Erik'), ...lull('Björn', 'Fredgar') },
        lull('Björn', 'Fredgar'),
      ).Arve.guard
    expect([after('off'), after('on')]).toEqual([30, 3])
  })

  test('a dropped weapon still measures it, also for one who sees the fighter veiled', () => {
    const fight = duel(
      { ...RING, erik: { weapons: [SPEAR, DAGGER] } },
      gm({ type: 'disarm', fighter: 'Erik', weapon: 'Spear' }),
    )
    const { landings } = cardOdds(
      viewOf(fight, (id) => id === 'f1'),
      'f1',
      'f2',
    )
    expect([fight.Arve.distance.Erik, landings[0].rung]).toEqual(['spear', 'spear'])
  })

  test.each([
    [
      'the GM places it further out',
      { ring: 'on', at: 'dagger' },
      { type: 'place', pair: ['Arve', 'Erik'], distance: 'free' },
    ],
    ['the GM turns it on', { at: 'free' }, { type: 'settle', settings: { ring: 'on' } }],
    [
      'the long weapon leaves the sheet',
      { ...RING, erik: { weapons: [SPEAR] } },
      { type: 'revise', fighter: 'Erik', sheet: duelScene({}).fighters[1] },
    ],
  ])('a pair is brought in when %s', (_, setUp, ruling) => {
    expect(duel(setUp, gm(ruling)).Arve.distance.Erik).toBe('sword')
  })

  test('G27 each pair of a battle has its own, and a joiner is brought in to it', () => {
    const setUp = { ...RING, pairs: ['Arve Erik'], Fredgar: { weapons: [SPEAR] } }
    expect(battle(setUp, joins('Fredgar', 'Arve', 'free')).Arve.distance).toEqual({ Erik: 'sword', Fredgar: 'spear' })
  })
})
