import { seededDraw } from '@holmgang/dice'
import { describe, expect, test } from 'vitest'
import { sameAgain, validate } from '../../src'
import { ABILITIES } from '../../src/gard'
import { oddsOf } from '../../src/gard/odds/blows'
import { gard } from '../../src/gard/system'
import { battle, DUEL, gm, hits, lull, ONE_AGAINST_TWO, refusalOf, TWO_DUELS } from './battle'
import { fighter, gmSets, promptOf, viewOf } from './duel'

const FIREBALL = { name: 'Fire', reach: 'enemies', roll: 12, effect: 'damage', dice: '1d20', uses: 2 }
const POTION = { name: 'Potion', reach: 'ally', effect: 'heal', dice: '1d8', uses: 1, returns: 'never' }
const CURSE = { name: 'Curse', reach: 'enemy', effect: 'modifier', value: -4, on: 'attack', rounds: 2 }
const having = (...abilities) => ({ abilities })
const quiet = lull('Arve', 'Erik')
const stateOf = ({ fight }) => fight.state
const optionsOf = (played, id) => promptOf(played, id).fields.find(({ name }) => name === 'ability')?.options

describe('G42 an ability reaches', () => {
  test.each([
    ['self', ['It@all']],
    ['ally', ['It@f1']],
    ['enemy', ['It@f3']],
    ['enemies', ['It@all']],
  ])('%s', (reach, options) => {
    const played = battle({ ...TWO_DUELS, Arve: having({ ...POTION, name: 'It', reach }) })
    expect(optionsOf(played, 'f1')).toEqual([...options, 'none'])
  })

  test('an ally in any sub-fight, if its user is free', () => {
    const played = battle({ ...TWO_DUELS, Dyvel: having({ ...POTION, name: 'It' }) })
    const healer = Object.values(stateOf(played).fighters).find(({ sheet }) => sheet.name === 'Dyvel').id
    expect(optionsOf(played, healer).sort()).toEqual(['It@f1', 'It@f2', `It@${healer}`, 'none'].sort())
  })

  test('everyone on a side of the sub-fight, and nobody outside it', () => {
    const setUp = {
      pairs: ['Arve Erik', 'Arve Fredgar', 'Björn Gefjun'],
      Dyvel: having({ ...FIREBALL, roll: undefined }),
    }
    const steps = [
      { Dyvel: { ability: 'Fire@all' } },
      { Arve: { card: 'hold' }, Erik: { card: 'hold' }, Fredgar: { card: 'hold' } },
    ]
    expect(battle(setUp, ...steps).all('used')[0].use.on).toEqual(['Erik', 'Fredgar'])
  })
})

describe('G43 a free fighter', () => {
  const setUp = { ...DUEL, Dyvel: having(FIREBALL) }
  const casts = (attempt, damage) => ({ ...quiet, Dyvel: { ability: 'Fire@all', attempt, ...(damage && { damage }) } })

  test('uses one as a third man shoots, and the sub-fight waits for him', () => {
    expect(battle(setUp, quiet)).toMatchObject({ Arve: { round: 1 }, waiting: ['Dyvel: ability'] })
    expect(battle({ ...setUp, Erik: { armour: 2 } }, casts(12, 9)).Erik).toMatchObject({ guard: 23, round: 2 })
  })

  test('G45 spends a use on a failed roll too, and with none left is asked no more', () => {
    const played = battle(setUp, casts(13), casts(20))
    expect([played.Erik.guard, played.waiting]).toEqual([30, ['Arve: card', 'Erik: card']])
  })

  test('G44 never hits perfectly', () => {
    expect(battle(setUp, casts(1, 9)).Erik).toMatchObject({ guard: 21, bodyPoints: 20 })
  })

  test('spends nothing if he has fallen by then', () => {
    const falls = gm({ type: 'declare', fighter: 'Dyvel', status: 'out' })
    const played = battle(setUp, { Dyvel: { ability: 'Fire@all' } }, falls, quiet)
    expect([played.all('lapsed').length, played.all('used'), played.Erik.round]).toEqual([1, [], 2])
  })

  test('spends nothing if the target has gone by then', () => {
    const setUp = { ...ONE_AGAINST_TWO, Dyvel: having({ ...CURSE, uses: 1 }) }
    const played = battle(
      setUp,
      { Dyvel: { ability: 'Curse@f4' } },
      gm({ type: 'declare', fighter: 'Fredgar', status: 'fled' }),
      quiet,
    )
    expect([played.all('used'), optionsOf(played, 'f2')]).toEqual([[], ['Curse@f3', 'none']])
  })
})

describe('G43 one in a pair', () => {
  const setUp = { ...DUEL, Arve: having(POTION) }
  const drinks = (more) => ({ card: 'hold', ability: 'Potion@f1', healing: 6, ...more })
  const wounded = gmSets('Arve', 'bodyPoints', 10)

  test('gives up the attack for it, and is open to a counter', () => {
    const played = battle(setUp, wounded, { Arve: drinks({ lead: 2 }), Erik: { card: 'hold', lead: 19 } })
    expect([played.Arve.bodyPoints, played.waiting]).toEqual([16, ['Erik: reaction']])
    expect(played.all('acted')).toMatchObject([{ fighter: 'Arve', action: 'pass', unable: true }])
  })

  test('still defends, but cannot counter, and can attack again in the next round', () => {
    const round = { Arve: drinks({ lead: 19 }), Erik: { card: 'hold', lead: 2, action: 'pass' } }
    const played = battle(setUp, wounded, round, gm({ type: 'lead', pair: ['Arve', 'Erik'] }), hits('Arve', 'Erik', 4))
    expect([played.all('reacted')[0], played.Erik.guard]).toMatchObject([{ reaction: 'defend', unable: true }, 26])
  })

  test('does not use it again by pressing on', () => {
    const { fields } = promptOf(battle(setUp), 'f1')
    expect(sameAgain(fields, { 'card@f2': 'hold', ability: 'Potion@f1' })).toEqual({
      'card@f2': 'hold',
      ability: 'none',
    })
  })
})

describe('G44', () => {
  test('healing stops at the full bar, and can give back Guard instead', () => {
    const heals = (effect, track) =>
      battle({ ...DUEL, Dyvel: having({ ...POTION, effect }) }, gmSets('Arve', track, 17), {
        Arve: { card: 'hold' },
        Erik: { card: 'hold' },
        Dyvel: { ability: 'Potion@f1', healing: 8 },
      }).Arve[track]
    expect([heals('heal', 'bodyPoints'), heals('guard', 'guard')]).toEqual([20, 25])
  })

  test('healing raises one who is out, whose fight goes on from the present', () => {
    const setUp = { ...TWO_DUELS, Dyvel: having(POTION) }
    const down = [gmSets('Björn', 'bodyPoints', -2), { ...quiet, Dyvel: { ability: 'none' } }]
    const played = battle(setUp, ...down, { ...quiet, Dyvel: { ability: 'Potion@f2', healing: 5 } })
    expect(played.Björn).toMatchObject({ status: 'standing', bodyPoints: 3, round: 2 })
    expect(
      refusalOf(setUp, gm({ type: 'declare', fighter: 'Björn', status: 'dead' }), { Dyvel: { ability: 'Potion@f2' } }),
    ).toMatch(/must be one of/)
  })

  test('G46 healing does not reach one who has gone over an edge', () => {
    const setUp = { ...TWO_DUELS, behindHeroes: 'drop', Dyvel: having(POTION) }
    const cornered = [gmSets('Björn', 'ground', 0), gmSets('Björn', 'guard', 0)]
    const played = battle(setUp, ...cornered, { ...quiet, ...hits('Fredgar', 'Björn', 10), Dyvel: { ability: 'none' } })
    expect([played.Björn.status, optionsOf(played, 'f3')]).toEqual(['out', ['Potion@f3', 'Potion@f1', 'none']])
  })

  test('its roll takes the modifiers on every roll and no others, and one that fails does nothing', () => {
    const modify = (value, on) => ({ type: 'modify', fighter: 'Dyvel', value, on })
    const curses = (attempt) =>
      battle({ ...DUEL, Dyvel: having({ ...CURSE, roll: 10 }) }, gm(modify(2, 'all'), modify(5, 'attack')), {
        ...quiet,
        Dyvel: { ability: 'Curse@f3', attempt },
      }).all('affected').length
    expect([curses(12), curses(13)]).toEqual([1, 0])
  })

  test('a modifier counts from this round for as many as it lasts, and does not add to itself', () => {
    const setUp = { ...DUEL, Dyvel: having(CURSE) }
    const round = (ability) => ({ ...hits('Erik', 'Arve', 1), Dyvel: { ability } })
    const later = (ability) => ({
      Erik: { card: 'hold', action: 'attack', attack: 5, damage: 1 },
      Arve: { card: 'hold', reaction: 'defend', defence: 19 },
      Dyvel: { ability },
    })
    const played = battle(setUp, round('Curse@f3'), later('Curse@f3'), later('none'), later('none'))
    expect(played.all('exchanged').map(({ rolls }) => rolls[0].value)).toEqual([8, 8, 8, 12])
  })
})

describe('G45 uses', () => {
  const sheet = gard.schemas.sheet.parse(fighter('Dyvel', 'heroes', having(FIREBALL, POTION)))
  const spentOn = ({ abilities }) => abilities.map(({ spent }) => spent)
  const uses = (ability, more) => ({ ...quiet, Dyvel: { ability, ...more } })
  const after = gard.afterFight(
    stateOf(battle({ ...DUEL, Dyvel: sheet }, uses('Fire@all', { attempt: 20 }), uses('Potion@f1', { healing: 1 }))),
    'f2',
  )

  test('are written on the sheet, and come back with a day’s rest or never', () => {
    expect([after, gard.afterDays(after, 1), gard.unharmed(after)].map(spentOn)).toEqual([
      [1, 1],
      [undefined, 1],
      [undefined, undefined],
    ])
  })

  test('heal between fights, for as long as there are any', () => {
    const patient = { ...sheet, name: 'Arve', wounds: 5 }
    const { value } = gard.remedies.use('Potion', sheet, patient, () => 8)
    expect([value.healed, value.target.wounds, spentOn(value.user)]).toEqual([5, 0, [undefined, 1]])
    for (const asked of [
      ['Potion', value.user, patient],
      ['Fire', sheet, patient],
      ['Potion', { ...sheet, wounds: sheet.bodyPoints }, patient],
      ['Potion', sheet, value.target],
      ['Potion', sheet, { ...patient, dead: true }],
    ])
      expect(gard.remedies.use(...asked, () => 8).ok).toBe(false)
  })
})

test.each([
  ['dice', { dice: undefined }],
  ['value', { effect: 'modifier' }],
  ['spent', { spent: 3 }],
  ['reach', { reach: 'everyone' }],
  ['name', { name: 'Potion' }],
])('P15 an ability with a bad %s is refused by that name', (field, change) => {
  const { refusal } = validate(
    gard.schemas.sheet,
    fighter('Arve', 'heroes', having(POTION, { ...FIREBALL, ...change })),
  )
  expect(refusal.message).toContain(`abilities[1].${field}:`)
})

test('the odds are those of the roll and the dice, and against a veil of these alone', () => {
  const played = battle({ ...ONE_AGAINST_TWO, Dyvel: having(FIREBALL, POTION) }, gmSets('Arve', 'bodyPoints', 18))
  const odds = (ability, knows) => oddsOf(viewOf(played, knows), promptOf(played, 'f2'), { ability })
  expect(odds('Fire@all', () => true)).toEqual({ succeeds: 0.6, deals: expect.closeTo(2 * 0.6 * 10.5) })
  expect(odds('Fire@all', (id) => id === 'f2')).toEqual({ succeeds: 0.6, dice: expect.closeTo(10.5) })
  expect(odds('Potion@f1', () => true).heals).toBeCloseTo(1 / 8 + (7 / 8) * 2)
})

test('P12 a veil hides what a healing gave back, and the number that its roll needed', () => {
  const setUp = { ...DUEL, Ivar: having({ ...POTION, roll: 15 }) }
  const { events } = battle(setUp, gmSets('Erik', 'bodyPoints', 17), {
    ...quiet,
    Ivar: { ability: 'Potion@f2', attempt: 4, healing: 8 },
  })
  const told = (type) =>
    gard.redact(
      events.find((event) => event.type === type),
      (id) => id === 'f1',
    )
  expect([told('used').rolls[0].value, told('healed').gains]).toEqual([undefined, [{ fighter: 'f2' }]])
})

test('P12 a veil hides how large a modifier is, unless its user or its target is known', () => {
  const { events } = battle(
    { ...DUEL, Ivar: having({ ...CURSE, reach: 'ally' }) },
    { ...quiet, Ivar: { ability: 'Curse@f2' } },
  )
  const affected = events.find(({ type }) => type === 'affected')
  const seenBy = (known) => gard.redact(affected, (id) => id === known).modifier?.value
  expect(['f1', 'f2', 'f3'].map(seenBy)).toEqual([undefined, -4, -4])
})

describe('the autopilot', () => {
  const choiceIn = (setUp, id, ...steps) => {
    const played = battle(setUp, ...steps)
    return gard.pilot('steady', stateOf(played), promptOf(played, id), seededDraw(1)).ability
  }

  test('keeps a potion until someone is badly hurt', () => {
    const setUp = { ...DUEL, Dyvel: having(ABILITIES.potion) }
    expect([15, 10].map((left) => choiceIn(setUp, 'f2', gmSets('Arve', 'bodyPoints', left)))).toEqual([
      'none',
      'Healing potion@f1',
    ])
  })

  test('gives up its attack only for something better', () => {
    const spark = { ...FIREBALL, dice: '1d2' }
    expect([spark, FIREBALL].map((ability) => choiceIn({ ...ONE_AGAINST_TWO, Arve: having(ability) }, 'f1'))).toEqual([
      'none',
      'Fire@all',
    ])
  })
})
