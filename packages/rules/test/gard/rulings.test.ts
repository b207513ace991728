import { describe, expect, test } from 'vitest'
import { validate } from '../../src'
import { gard } from '../../src/gard/system'
import { attempt } from '../scene'
import { reloaded } from '../table'
import { battle, declared, gm, hits } from './battle'
import { arveHits, arveLeads, cards, DAGGER, duel, duelScene, fighter, gmSets, SWORD } from './duel'

const refusalOf = (...steps) => attempt(duelScene({}, ...steps)).refusal
const PAIR = ['Erik', 'Arve']

describe('adjust', () => {
  test.each([
    ['guard', -1, /from 0 to 30/],
    ['guard', 31, /from 0 to 30/],
    ['bodyPoints', 21, /to 20/],
    ['head', 11, /to 10/],
  ])('refuses %s at %i', (track, to, message) => {
    expect(refusalOf(gmSets('Erik', track, to))).toMatch(message)
  })

  test('G5 to 0 body points fells a fighter, and ends the round that was being played', () => {
    const fight = duel({}, arveLeads(), gmSets('Erik', 'bodyPoints', 0))
    expect([fight.all('fell').length, fight.waiting, gard.outcome(fight.fight.state)]).toEqual([
      1,
      [],
      { winner: 'heroes' },
    ])
  })

  test('G5 to more than 0 raises even the dead', () => {
    const steps = [gmSets('Erik', 'bodyPoints', 0), declared('Erik', 'dead'), gmSets('Erik', 'bodyPoints', 3)]
    expect(duel({}, ...steps).Erik.status).toBe('standing')
  })
})

describe('revise', () => {
  const revised = (sheet) => gm({ type: 'revise', fighter: 'Erik', sheet: fighter('Erik', 'enemies', sheet) })

  test('changes the sheet, and what was lost stays lost', () => {
    const hurt = [gmSets('Erik', 'guard', 25), gmSets('Erik', 'bodyPoints', 18)]
    expect(duel({}, ...hurt, revised({ agility: 14, bodyPoints: 30 })).Erik).toMatchObject({
      guard: 29,
      bodyPoints: 28,
    })
  })

  test.each([{ name: 'Loke' }, { side: 'heroes' }])('refuses %j', (sheet) => {
    expect(refusalOf(revised(sheet))).toMatch(/the name and the side stay/)
  })

  test('G32 moves a pair to Free when its rung is gone', () => {
    expect(duel({ at: 'tail', erik: { size: 'giant' } }, revised({})).Arve.distance.Erik).toBe('free')
  })

  test('G33 to a huge beast leaves a card that is already up with nowhere to move', () => {
    const rolls = { Arve: { movement: 2 }, Erik: { movement: 19 } }
    expect(duel({}, cards('advance', 'hold'), revised({ size: 'huge' }), rolls).Arve.distance.Erik).toBe('free')
  })
})

describe('place', () => {
  const placed = (distance) => gm({ type: 'place', pair: PAIR, distance })

  test('G16 has the lead found again', () => {
    expect(duel({}, arveLeads(), placed('dagger')).waiting).toEqual(['Arve: lead', 'Erik: lead'])
  })

  test('G24 at Free refills nobody', () => {
    expect(duel({}, gmSets('Arve', 'guard', 2), placed('free')).Arve.guard).toBe(2)
  })

  test('G32 refuses a rung that the pair does not have', () => {
    expect(refusalOf(placed('tail'))).toMatch(/no distance "tail"/)
  })
})

describe('lead', () => {
  const given = (fighter) => gm({ type: 'lead', pair: PAIR, fighter })

  test('G16 before the cards is held like a rolled one', () => {
    expect(duel({}, given('Erik'), cards('hold', 'hold')).waiting).toEqual(['Erik: action'])
  })

  test('in an exchange begins it again', () => {
    expect(duel({}, arveLeads({ action: 'attack' }), given('Erik')).waiting).toEqual(['Erik: action'])
  })

  test('G15 for nobody lets both rest', () => {
    expect(duel({}, gmSets('Arve', 'guard', 2), arveLeads(), given()).Arve).toMatchObject({ guard: 3, round: 2 })
  })
})

describe('declare', () => {
  test.each(['out', 'dead', 'yielded', 'fled'])('G5 %s takes a fighter out with the numbers as they were', (status) => {
    expect(duel({}, declared('Erik', status))).toMatchObject({
      Erik: { status, out: true, bodyPoints: 20 },
      waiting: [],
    })
  })

  test('G19 stops a hit that has yet to land', () => {
    const fight = duel({}, hits('Erik', 'Arve'), declared('Erik', 'yielded'))
    expect([fight.all('forestalled').length, fight.waiting]).toEqual([1, []])
  })

  test('G35 standing gives a point to each vital track that has none', () => {
    const felled = [gmSets('Erik', 'bodyPoints', -4), gmSets('Erik', 'head', 0)]
    const { Erik } = duel({ bodyParts: 'on' }, ...felled, declared('Erik', 'standing'))
    expect(Erik).toMatchObject({ out: false, bodyPoints: 1, parts: { head: 1, chest: 20 } })
  })
})

describe('disarm', () => {
  const disarmed = (dropped) => gm({ type: 'disarm', fighter: 'Arve', weapon: 'Sword', dropped })
  const named = ({ fight }) => Object.values(gard.view(fight.state, () => true).subFights)[0].pairs[0].weapons[0]

  test('G4 leaves the next weapon, or else bare hands, until it is given back', () => {
    expect(named(duel({ arve: { weapons: [SWORD, DAGGER] } }, disarmed()))).toBe('Dagger')
    expect(named(duel({}, disarmed()))).toBe('Bare hands')
    expect(named(duel({}, disarmed(), disarmed(false)))).toBe('Sword')
  })

  test('G14 in an exchange has the lead found again', () => {
    expect(duel({}, arveLeads(), disarmed()).waiting).toEqual(['Erik: action'])
  })

  test('leaves the damage of a hit that is already made', () => {
    expect(duel({}, arveHits(), disarmed(), { Arve: { damage: 9 } }).Erik.guard).toBe(21)
  })

  test('refuses a weapon that is not on the sheet', () => {
    expect(refusalOf(gm({ type: 'disarm', fighter: 'Arve', weapon: 'Axe' }))).toMatch(/has no "Axe"/)
  })
})

describe('modify', () => {
  const modified = (modifier) => gm({ type: 'modify', fighter: 'Arve', value: -3, ...modifier })
  const arves = (fight, type) =>
    fight.all(type).flatMap(({ rolls = [] }) => rolls.find((roll) => roll.fighter === 'Arve')?.value ?? [])

  test.each([
    ['all', [7, 9, 9]],
    ['combatExperience', [7, 12, 12]],
    ['attack', [10, 9, 12]],
    ['defence', [10, 12, 9]],
  ])('G6 on %s gives lead, attack and defence %j', (on, values) => {
    const attacking = duel({}, modified({ on }), arveHits())
    const defending = duel({}, modified({ on }), hits('Erik', 'Arve'))
    expect([...arves(attacking, 'led'), ...arves(attacking, 'exchanged'), ...arves(defending, 'exchanged')]).toEqual(
      values,
    )
  })

  test('lasts the round, or else until it is lifted', () => {
    const lifted = gm({ type: 'unmodify', fighter: 'Arve', index: 0 })
    const fight = duel(
      {},
      modified({}),
      modified({ value: 1, lasts: 'fight' }),
      arveHits(1),
      arveHits(1),
      lifted,
      arveHits(1),
    )
    expect(arves(fight, 'exchanged')).toEqual([10, 13, 12])
    expect(refusalOf(lifted)).toMatch(/has ended already/)
  })

  test('refuses a twenty-first', () => {
    expect(refusalOf(...Array(21).fill(modified({})))).toMatch(/^step 21: .* at most 20 modifiers/)
  })
})

test('G12 settle changes a setting in the middle of a round', () => {
  const settled = gm({ type: 'settle', settings: { movement: 'extended' } })
  expect(duel({}, cards('advance', 'hold'), settled).Arve.distance.Erik).toBe('dagger')
})

describe('a stored battle is refused', () => {
  function faultAfter(spoil) {
    const state = reloaded(battle({ pairs: ['Arve Erik', 'Arve Fredgar'], Björn: {} }).fight.state)
    spoil(Object.values(state.subFights)[0].pairs)
    return validate(gard.schemas.state, state).refusal.message
  }

  test('G27 with two on both sides of a sub-fight', () => {
    expect(faultAfter((pairs) => pairs.push({ ...pairs[0], between: ['f2', 'f3'] }))).toMatch(
      /not one against the rest/,
    )
  })

  test('G32 with a pair on a rung that it does not have', () => {
    expect(faultAfter(([pair]) => Object.assign(pair, { distance: 'claw' }))).toMatch(/off its ladder/)
  })
})
