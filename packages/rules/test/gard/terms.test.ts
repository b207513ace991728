import { describe, expect, test } from 'vitest'
import { cardOdds } from '../../src/gard/odds/cards'
import { DEFAULT_SETTINGS, PRESETS, presetOf } from '../../src/gard/settings'
import { WEAPONS } from '../../src/gard/sheet/weapon'
import { gard } from '../../src/gard/system'
import { attempt } from '../scene'
import { ARCHER, BOW, battle, gm, hits, joins, kills, lull, ONE_AGAINST_TWO, refusalOf } from './battle'
import { arveHits, arveLeads, cards, DAGGER, duel, duelScene, gmSets, SHIELD, SPEAR, SWORD, weapon } from './duel'

const fieldsOf = ({ fight }, id = 'f1') => fight.prompts.find(({ fighter }) => fighter === id).fields
const viewOf = ({ fight }, knows = () => true) => gard.view(fight.state, knows)

/** Out of reach, where a round is nothing but its cards. */
const APART = { at: 'free', movement: 'extended' }

describe('G10 a shield', () => {
  const skillBeside = (second, named) => {
    const arve = { weapons: [SWORD, second], skills: { oneHanded: 16, brawling: 9 } }
    const step = { Arve: { card: 'hold', weapon: named, action: 'attack', attack: 20 }, Erik: { card: 'hold' } }
    const at = named === SWORD.name ? 'sword' : 'shield'
    const [exchange] = duel({ at, arve, erik: { weapons: [] } }, step, { Erik: { defence: 20 } }).all('exchanged')
    return `${exchange.rolls[0].skill} ${exchange.rolls[0].value}`
  }

  test.each(['Knife', 'Shieldbreaker', 'Shield-length knife'])(
    'is not a %s of that length, which keeps its skill',
    (name) => {
      const knife = weapon(name, 'shield')
      expect([skillBeside(knife, name), skillBeside(knife, 'Sword')]).toEqual(['oneHanded 16', 'oneHanded 16'])
    },
  )

  test.each([
    weapon('Barn door', 'shield', 'oneHandedAndShield'),
    weapon('Round shield', 'shield'),
    weapon('Buckler', 'shield', 'brawling'),
    weapon('Rundsköld'.normalize('NFD'), 'shield'),
  ])('is a $name with $skill, and gives both hands its skill', (shield) => {
    expect(skillBeside(shield, 'Sword')).toBe('oneHandedAndShield 5')
  })

  test('is of Shield length, whatever it is called', () => {
    expect(skillBeside(weapon('Shield', 'dagger'), 'Sword')).toBe('oneHanded 16')
  })
})

describe('G37 first blood', () => {
  const FIRST_BLOOD = { ending: 'firstBlood' }
  const noGuard = [gmSets('Arve', 'guard', 0), gmSets('Erik', 'guard', 0)]
  const trade = (arve, erik) =>
    arveLeads({ action: 'attack', attack: arve, damage: 3 }, { reaction: 'counter', attack: erik, damage: 3 })

  test('a hit that takes the last of the Guard draws none, and one point more does', () => {
    const after = (damage) => duel(FIRST_BLOOD, gmSets('Erik', 'guard', 4), arveHits(damage)).Erik
    expect(after(4)).toMatchObject({ guard: 0, bodyPoints: 20, status: 'standing' })
    expect(after(5)).toMatchObject({ guard: 0, bodyPoints: 19, status: 'yielded' })
  })

  test('a perfect hit draws it through a full Guard, and the fight is won', () => {
    const fight = duel(FIRST_BLOOD, arveHits(1, 1))
    expect([fight.Erik.status, gard.outcome(fight.fight.state)]).toEqual(['yielded', { winner: 'heroes' }])
  })

  test('a hit that the armour stops draws none', () => {
    expect(duel({ ...FIRST_BLOOD, erik: { armour: 5 } }, ...noGuard, arveHits(5)).Erik.status).toBe('standing')
  })

  test('G19 blood drawn by a first hit stops the second', () => {
    const fight = duel(FIRST_BLOOD, ...noGuard, trade(2, 6))
    expect([fight.Arve.bodyPoints, fight.Erik.status]).toEqual([20, 'yielded'])
    expect(fight.all('forestalled')).toMatchObject([{ hit: { by: 'Erik' }, yielded: true }])
  })

  test('G19 two who are bloodied in the same step draw', () => {
    const fight = duel(FIRST_BLOOD, ...noGuard, trade(7, 2))
    expect([fight.Arve.status, fight.Erik.status, gard.outcome(fight.fight.state)]).toEqual(['yielded', 'yielded', {}])
  })

  test('one whom the blow fells is out, and does not yield', () => {
    expect(duel({ ...FIRST_BLOOD, erik: { bodyPoints: 5 } }, arveHits(5, 1)).Erik.status).toBe('out')
  })

  test.each([
    [9, 'yielded'],
    [10, 'out'],
  ])('G35 a wound of %i to the head finds its place first, and leaves the fighter %s', (damage, status) => {
    const setUp = { ...FIRST_BLOOD, bodyParts: 'on' }
    expect(duel(setUp, arveHits(damage, 1), { Arve: { location: 1 } }).Erik.status).toBe(status)
  })

  test('old wounds, and points that the GM takes off, are not blood drawn', () => {
    const fight = duel({ ...FIRST_BLOOD, arve: { wounds: 5 } }, gmSets('Erik', 'bodyPoints', 3), lull('Arve', 'Erik'))
    expect([fight.Arve.status, fight.Erik.status]).toEqual(['standing', 'standing'])
  })

  test('G30 an arrow draws it too, and the rest of a battle goes on', () => {
    const shot = { Björn: { target: 'Erik', attack: 1, damage: 2 } }
    const fight = battle(
      { ...FIRST_BLOOD, ...ONE_AGAINST_TWO, Björn: ARCHER },
      { ...lull('Erik', 'Fredgar'), ...shot, Arve: { card: 'hold', 'lead@Erik': 20, 'lead@Fredgar': 20 } },
    )
    expect([fight.Erik.status, fight.Fredgar.status, fight.Arve.round]).toEqual(['yielded', 'standing', 2])
  })
})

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
    expect(fieldsOf(duel({ ...RING, erik: { size: 'huge' } })).map(({ name }) => name)).toEqual(['weapon'])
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

describe('G39 ground', () => {
  const groundAfter = (ground, ...played) =>
    duel(
      { ...APART, ground, arve: { weapons: [] }, erik: { weapons: [] } },
      ...played.map((card) => cards(card, 'hold')),
    ).Arve.ground

  test('a Retreat spends a step, although the end of the ladder swallows it', () => {
    expect([groundAfter(2), groundAfter(2, 'retreat'), groundAfter(2, 'retreat', 'retreat')]).toEqual([2, 1, 0])
  })

  test('an Advance wins one back, up to the starting number, and a Hold does nothing', () => {
    expect(groundAfter(2, 'retreat', 'retreat', 'advance', 'hold')).toBe(1)
    expect(groundAfter(2, 'retreat', 'advance', 'advance')).toBe(2)
    expect(groundAfter(0, 'advance')).toBe(0)
  })

  test('G11 it is spent by the card, whoever wins the footwork', () => {
    const lost = { Arve: { card: 'retreat', movement: 20 }, Erik: { card: 'advance', movement: 2 } }
    expect(duel({ at: 'free', ground: 1 }, lost).Arve).toMatchObject({ ground: 0, distance: { Erik: 'spear' } })
  })

  test('with none left, Retreat cannot be played', () => {
    const steps = [cards('retreat', 'hold'), cards('retreat', 'hold')]
    expect(attempt(duelScene({ ...APART, ground: 1 }, ...steps)).refusal).toBe(
      'step 2: Arve: card must be one of advance, hold, not "retreat"',
    )
  })

  test('open ground is not counted', () => {
    expect(groundAfter('open', ...Array(7).fill('retreat'))).toBeUndefined()
  })

  test.each([6, -1, 1.5, '1'])('%j is no ground', (ground) => {
    expect(attempt(duelScene({ ground })).refusal).toMatch(/^settings\.ground: .*"open"\|0\|1\|2\|3\|4\|5/)
  })

  test('the GM can put a wall behind one fighter, and take it away', () => {
    const wall = gm({ type: 'ground', fighter: 'Arve', ground: 0 })
    const walled = duel(APART, wall, cards('advance', 'retreat'))
    expect([fieldsOf(walled)[0].options, walled.Erik.ground]).toEqual([['advance', 'hold'], undefined])
    expect(duel({ ground: 3 }, wall, gm({ type: 'ground', fighter: 'Arve' })).Arve.ground).toBe(3)
    expect(duel({ ground: 0 }, gm({ type: 'ground', fighter: 'Arve', ground: 'open' })).Arve.ground).toBeUndefined()
  })

  test('the GM can change the steps that are left, within the starting number', () => {
    expect(duel({ ...APART, ground: 3 }, gmSets('Arve', 'ground', 0), cards('advance', 'retreat')).Arve.ground).toBe(1)
    expect(attempt(duelScene({ ground: 3 }, gmSets('Arve', 'ground', 4))).refusal).toContain('from 0 to 3')
    expect(attempt(duelScene({}, gmSets('Arve', 'ground', 1))).refusal).toContain('open ground')
  })

  test('a Retreat that is sealed is asked for again when the ground goes', () => {
    const fight = duel({ ground: 1 }, { Arve: { card: 'retreat' } }, gmSets('Arve', 'ground', 0))
    expect(fight.waiting).toContain('Arve: card')
  })

  describe('G25 a first man', () => {
    const THREE = { ...APART, ground: 2, pairs: ['Arve Erik', 'Arve Fredgar', 'Arve Gefjun'] }
    const plays = (erik, fredgar, gefjun) => ({
      Arve: { 'card@Erik': erik, 'card@Fredgar': fredgar, 'card@Gefjun': gefjun },
      ...Object.fromEntries(['Erik', 'Fredgar', 'Gefjun'].map((name) => [name, { card: 'retreat' }])),
    })

    test('spends one step, from however many he Retreats', () => {
      expect(battle(THREE, plays('retreat', 'retreat', 'hold')).Arve.ground).toBe(1)
    })

    test('spends none, and wins one back, in a round where he Advances on anyone', () => {
      const rounds = [plays('retreat', 'hold', 'hold'), plays('retreat', 'retreat', 'advance')]
      expect(battle(THREE, ...rounds).Arve.ground).toBe(2)
    })

    test('may Hold against all only when he has none left, and still has one Advance', () => {
      const cornered = gmSets('Arve', 'ground', 0)
      expect(refusalOf(THREE, plays('hold', 'hold', 'hold'))).toContain('at most 2')
      expect(refusalOf(THREE, cornered, plays('hold', 'hold', 'hold'))).toBeUndefined()
      expect(refusalOf(THREE, cornered, plays('advance', 'advance', 'hold'))).toContain('at most 1')
    })
  })

  test('P12 anyone can see it, and the odds leave out a Retreat that cannot come', () => {
    const view = viewOf(duel({ ground: 1 }, gmSets('Erik', 'ground', 0)), (id) => id === 'f1')
    expect(view.fighters.f2.ground).toEqual({ now: 0, full: 1 })
    expect(new Set(cardOdds(view, 'f1', 'f2').meetings.map(({ theirs }) => theirs))).toEqual(
      new Set(['advance', 'hold']),
    )
  })
})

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

describe('G41 a match', () => {
  const MATCH = { match: 'on', ending: 'firstBlood', pairs: ['Arve Erik'] }
  const wins = (name, other) => hits(name, other, 2, 1)
  const [ARVE_WINS, ERIK_WINS] = [wins('Arve', 'Erik'), wins('Erik', 'Arve')]
  const DRAWN = arveLeads({ action: 'attack', attack: 7, damage: 3 }, { reaction: 'counter', attack: 2, damage: 3 })
  const drawn = [{}, gmSets('Arve', 'guard', 0), gmSets('Erik', 'guard', 0), DRAWN]
  const outcomeOf = ({ fight }) => gard.outcome(fight.state)

  test('is not over after one bout, or at one each', () => {
    const [one, each] = [battle(MATCH, ARVE_WINS), battle(MATCH, ARVE_WINS, ERIK_WINS)]
    expect([one.Arve.bouts, one.Erik.bouts, outcomeOf(one), outcomeOf(each)]).toEqual([1, 0, undefined, undefined])
    expect(viewOf(each).match).toEqual({ bout: 2, score: { heroes: 1, enemies: 1 }, ended: { winner: 'enemies' } })
  })

  test.each([
    ['2–0', [ARVE_WINS, ARVE_WINS], 'heroes'],
    ['1–2', [ARVE_WINS, ERIK_WINS, ERIK_WINS], 'enemies'],
  ])('is won %s, and then nothing is asked', (_, bouts, winner) => {
    const fight = battle(MATCH, ...bouts, {})
    expect([outcomeOf(fight), fight.fight.prompts]).toEqual([{ winner }, []])
  })

  test('a drawn bout counts for nobody', () => {
    const fight = battle(MATCH, ARVE_WINS, ...drawn, ...drawn, {})
    expect(viewOf(fight).match).toEqual({ bout: 4, score: { heroes: 1, enemies: 0 } })
  })

  test('each bout begins from full strength, at round 1, as the first did', () => {
    const setUp = { ...MATCH, ground: 1, movement: 'extended', bodyParts: 'on', pairs: ['Arve Erik pole'] }
    const worn = gm(
      { type: 'disarm', fighter: 'Arve', weapon: 'Sword' },
      { type: 'adjust', fighter: 'Arve', track: 'head', to: 2 },
      { type: 'adjust', fighter: 'Arve', track: 'guard', to: 1 },
      { type: 'adjust', fighter: 'Erik', track: 'bodyPoints', to: 0 },
    )
    const [first, second] = [battle(setUp), battle(setUp, cards('retreat', 'hold'), worn, {})]
    expect([second.Arve, second.Erik]).toEqual([{ ...first.Arve, bouts: 1 }, first.Erik])
    expect(viewOf(second).fighters).toEqual(viewOf(first).fighters)
  })

  test('a modifier that the GM gave for the fight lasts into the next bout, and one for a round does not', () => {
    const modify = (value, lasts) => ({ type: 'modify', fighter: 'Arve', value, lasts })
    const yields = { type: 'declare', fighter: 'Erik', status: 'yielded' }
    const { match, fighters } = viewOf(battle(MATCH, gm(modify(1, 'fight'), modify(2, 'round'), yields), {}))
    expect([match.bout, fighters.f1.known.modifiers]).toMatchObject([2, [{ value: 1 }]])
  })

  test('the next bout needs no answer from anyone, and waits for a beat', () => {
    const { waiting, fight } = battle(MATCH, ARVE_WINS)
    expect([waiting, fight.prompts.map(({ opens }) => opens)]).toEqual([[], [true, true]])
  })

  test('it lasts as long as all its bouts', () => {
    const { fight } = battle(
      MATCH,
      lull('Arve', 'Erik'),
      ARVE_WINS,
      lull('Arve', 'Erik'),
      lull('Arve', 'Erik'),
      ARVE_WINS,
    )
    expect(gard.time.elapsed(fight.state)).toBe(5)
  })

  test('yielding loses a bout, and conceding loses the match, in a bout or between two', () => {
    const concedes = gm({ type: 'concede', fighter: 'Arve' })
    expect(outcomeOf(battle(MATCH, gm({ type: 'declare', fighter: 'Arve', status: 'yielded' })))).toBeUndefined()
    expect(outcomeOf(battle(MATCH, concedes))).toEqual({ winner: 'enemies' })
    expect(outcomeOf(battle(MATCH, ARVE_WINS, concedes))).toEqual({ winner: 'enemies' })
  })

  test.each(['dead', 'fled'])(
    'in a battle a bout lasts until a side is beaten, and the %s fight no other',
    (status) => {
      const leaves = gm({ type: 'declare', fighter: 'Erik', status })
      const setUp = { ...MATCH, ...ONE_AGAINST_TWO }
      expect(battle(setUp, leaves).Arve.bouts).toBe(0)
      const next = battle(setUp, leaves, wins('Arve', 'Fredgar'), {})
      expect([next.Arve.bouts, next.Arve.distance, next.Erik.status]).toEqual([1, { Fredgar: 'sword' }, status])
    },
  )

  test('a fight that the GM makes a match of counts as its first bout', () => {
    const fight = battle({ ...MATCH, match: 'off' }, ARVE_WINS, gm({ type: 'settle', settings: { match: 'on' } }))
    expect([fight.Arve.bouts, fight.Erik.status, fight.Arve.distance]).toEqual([1, 'standing', { Erik: 'free' }])
  })
})

describe('the presets', () => {
  test('to the fall is the author’s rules, and each preset is known by its settings', () => {
    expect({ ...DEFAULT_SETTINGS, ...PRESETS.fall }).toEqual(DEFAULT_SETTINGS)
    const known = Object.values(PRESETS).map((preset) => presetOf({ ...DEFAULT_SETTINGS, bodyParts: 'on', ...preset }))
    expect([...known, presetOf({ ...DEFAULT_SETTINGS, reads: 'on' })]).toEqual([
      'fall',
      'firstBlood',
      'holmgang',
      undefined,
    ])
  })

  test('P9 a fight that was stored before they existed plays, and is shown, as one to the fall', () => {
    const { state } = duel({ at: 'free' }).fight
    const { ending, ring, ground, reads, match, ...older } = state.settings
    const [now, before] = [state, { ...state, settings: older }]
    const answers = [{ 'card@f2': 'retreat' }, { 'card@f1': 'hold' }]
    expect(gard.pending(before)[0].decide(answers)).toEqual(gard.pending(now)[0].decide(answers))
    expect(gard.view(before, () => true)).toEqual(gard.view(now, () => true))
  })
})
