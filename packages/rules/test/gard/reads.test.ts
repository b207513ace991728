import { describe, expect, test } from 'vitest'
import { cardOdds } from '../../src/gard/odds/cards'
import { gard } from '../../src/gard/system'
import { battle, ONE_AGAINST_TWO } from './battle'
import { arveLeads, cards, duel, gmSets, SPEAR, viewOf } from './duel'

describe('G40 reads', () => {
  const READS = { reads: 'on', movement: 'extended', at: 'sword', arve: { weapons: [SPEAR] }, erik: { armour: 9 } }

  test.each([
    ['advance', 'hold', 30, 25],
    ['hold', 'retreat', 30, 25],
    ['retreat', 'advance', 30, 25],
    ['hold', 'advance', 25, 30],
    ['retreat', 'hold', 25, 30],
    ['advance', 'retreat', 25, 30],
    ['advance', 'advance', 30, 30],
    ['hold', 'hold', 30, 30],
    ['retreat', 'retreat', 30, 30],
  ])('%s against %s leaves %i and %i Guard, whatever the armour', (ours, theirs, arve, erik) => {
    const fight = duel(READS, cards(ours, theirs))
    expect([fight.Arve.guard, fight.Erik.guard]).toEqual([arve, erik])
    const meeting = cardOdds(viewOf(duel(READS)), 'f1', 'f2').meetings.find(
      (one) => one.own === ours && one.theirs === theirs,
    )
    expect(meeting.reader).toBe(erik < 30 ? 'self' : arve < 30 ? 'other' : undefined)
  })

  test('they are off by default', () => {
    expect(duel({ ...READS, reads: undefined }, cards('advance', 'hold')).Erik.guard).toBe(30)
  })

  test('G11 it is lost as the cards turn, before the footwork is rolled', () => {
    const fight = duel({ reads: 'on' }, cards('advance', 'hold'))
    expect([fight.Erik.guard, fight.waiting]).toEqual([25, ['Arve: movement', 'Erik: movement']])
  })

  test('G37 it stops at 0, and never reaches the body', () => {
    const fight = duel({ ...READS, ending: 'firstBlood' }, gmSets('Erik', 'guard', 3), cards('advance', 'hold'))
    expect(fight.Erik).toMatchObject({ guard: 0, bodyPoints: 20, status: 'standing' })
  })

  test('G16 it is no injury, so a held lead stands', () => {
    const setUp = { reads: 'on', movement: 'extended', injury: 'any' }
    const fight = duel(setUp, arveLeads({ action: 'pass' }, { reaction: 'defend' }), cards('advance', 'retreat'))
    expect([fight.Arve.guard, fight.all('led').at(-1)]).toMatchObject([25, { how: 'held', lead: 'Arve' }])
  })

  test('G24 coming out to Free gives it back', () => {
    expect(duel({ ...READS, at: 'spear' }, cards('hold', 'retreat')).Erik.guard).toBe(30)
  })

  describe('G25 a first man', () => {
    const round = (ours, theirs) =>
      battle(
        { reads: 'on', ...ONE_AGAINST_TWO },
        { Arve: { card: ours }, Erik: { card: theirs }, Fredgar: { card: theirs } },
      )

    test('loses it at most once a round, and both reads are told', () => {
      const fight = round('hold', 'advance')
      expect([fight.Arve.guard, fight.all('read')]).toMatchObject([
        25,
        [{ by: 'Erik' }, { by: 'Fredgar', again: true }],
      ])
    })

    test('can read every opponent', () => {
      const fight = round('hold', 'retreat')
      expect([fight.Erik.guard, fight.Fredgar.guard]).toEqual([25, 25])
    })
  })

  test('P12 a veiled fighter’s read is told the same, however little Guard there was', () => {
    const toldAt = (guard) => {
      const { events } = duel(READS, gmSets('Erik', 'guard', guard), cards('advance', 'hold'))
      return gard.redact(
        events.find(({ type }) => type === 'read'),
        (id) => id === 'f1',
      )
    }
    expect(toldAt(2)).toEqual({ type: 'read', pair: ['f1', 'f2'], by: 'f1', on: 'f2', card: 'advance' })
    expect(toldAt(20)).toEqual(toldAt(2))
  })
})
