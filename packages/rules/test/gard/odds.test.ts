import { describe, expect, test } from 'vitest'
import { oddsOf } from '../../src/gard/odds/blows'
import { cardOdds } from '../../src/gard/odds/cards'
import { CARDS } from '../../src/gard/round/choices'
import { LADDER } from '../../src/gard/round/ladder'
import { SETTINGS } from '../../src/gard/settings'
import { gard } from '../../src/gard/system'
import { pick, seededDraw } from '../chance'
import { about, futuresOf, oddsSeen, questionTo, seeds } from '../futures'
import { play } from '../scene'
import { reloaded } from '../table'
import { arveLeads, DAGGER, duel, fighter, gmSets, SHIELD, SPEAR, SWORD, weapon } from './duel'

const [ARVE, ERIK] = ['f1', 'f2']
const all = () => true
const arveOnly = (id) => id === ARVE
const stateOf = ({ fight }) => fight.state
const odds = (state, id, wishes, knows) => oddsSeen(gard, oddsOf, state, id, wishes, knows)
const cardsSeen = (state, knows, named) => cardOdds(reloaded(gard.view(state, knows)), ARVE, ERIK, named)
const anySettings = (draw) =>
  Object.fromEntries(Object.entries(SETTINGS).map(([name, { options }]) => [name, pick(draw, options)]))
const modified = (draw, name) => ({
  $gm: {
    type: 'modify',
    fighter: name,
    value: pick(draw, [-3, 2]),
    on: pick(draw, ['all', 'attack', 'defence', 'combatExperience']),
    lasts: 'fight',
  },
})

function anyArmed(draw) {
  const blade = { ...SWORD, damage: pick(draw, ['1d4', '1d3+3']), bodyDamage: pick(draw, ['1d3+1', undefined]) }
  return {
    bodyPoints: 1 + draw(8),
    armour: draw(3) - 1,
    bodyArmour: draw(5) - 1,
    skills: { oneHanded: draw(22), oneHandedAndShield: draw(22) },
    weapons: pick(draw, [[blade], [blade, SHIELD]]),
    levels: { Bärsärk: draw(2), Precisionsattack: 1 },
  }
}

/** Arve has the lead at Sword, both are worn, and both may strike. */
function anyExchange(seed) {
  const draw = seededDraw(seed)
  const setUp = { arve: anyArmed(draw), erik: anyArmed(draw), ...anySettings(draw), surprise: 'none' }
  const worn = ['Arve', 'Erik'].flatMap((name) => [
    gmSets(name, 'guard', pick(draw, [0, 0, 1, 4])),
    modified(draw, name),
  ])
  return (...steps) => stateOf(duel(setUp, ...worn, arveLeads(), ...steps))
}

/** Once the last hit has landed, where it fell changes no figure. */
function untilLanded(state) {
  const [{ stage, hits }] = Object.values(state.subFights)
  return stage === 'damage' && hits.length === 0 ? [] : gard.pending(state)
}

/** What the real rules make of the rest of the round, for one fighter. */
function played(state, wishes, self, other) {
  const futures = futuresOf({ ...gard, pending: untilLanded }, state, {
    wishes: () => wishes,
    ends: ({ type }) => type === 'roundEnded',
    factOf: (event) =>
      event.type === 'struck'
        ? { on: event.hit.on, points: event.guard + event.bodyPoints }
        : event.hits?.map(({ by }) => ({ by })),
  })
  const [hits, isHit] = [self, other].map((id) => futures.chance(({ by }) => by === id))
  const [deals, takes] = [other, self].map((id) => futures.points(({ on }) => on === id))
  if (hits + isHit === 0) return undefined
  return { ...(hits ? { hits, deals } : { stops: 1 - isHit }), ...(isHit && { takes }) }
}

describe('the odds of a blow are those of playing out every face', () => {
  test.each(seeds(12))('G17 to G23: for the one who leads, in fight %i', (seed) => {
    const state = anyExchange(seed)()
    for (const action of ['attack', 'pass']) {
      const [defended, countered] = ['defend', 'counter'].map((reaction) =>
        played(state, { action, reaction }, ARVE, ERIK),
      )
      expect(odds(state, ARVE, { action })).toEqual(about({ ...defended, countered }))
    }
  })

  test.each(seeds(6))('G17 to G23: for the one who answers, in fight %i', (seed) => {
    for (const action of ['attack', 'pass']) {
      const state = anyExchange(100 + seed)({ Arve: { action } })
      for (const reaction of ['defend', 'counter']) {
        const real = played(state, { reaction }, ERIK, ARVE)
        expect(odds(state, ERIK, { reaction })).toEqual(real && about(real))
      }
    }
  })

  test('G36 precision counts for the attacker, and for a defender who may know of it', () => {
    const setUp = { bodyParts: 'on', arve: { levels: { Precisionsattack: 1 } } }
    const wishes = { action: 'attack', precision: '4', reaction: 'defend' }
    const leading = stateOf(duel(setUp, arveLeads()))
    const real = played(leading, wishes, ARVE, ERIK)
    expect(odds(leading, ARVE, wishes)).toMatchObject(about(real))
    const answering = stateOf(duel(setUp, arveLeads({ action: 'attack', precision: '4' })))
    expect(odds(answering, ERIK, wishes)).toEqual(about({ stops: 1 - real.hits, takes: real.deals }))
    expect(JSON.stringify(gard.view(answering, (id) => id === ERIK))).not.toContain('precision')
  })

  test('G17 one who is too far cannot counter, so there are no odds of it', () => {
    const state = stateOf(
      duel({ at: 'spear', arve: { weapons: [SPEAR] } }, { Arve: { card: 'hold' }, Erik: { card: 'hold' } }),
    )
    expect(odds(state, ARVE, { action: 'attack' })).toEqual(about(played(state, { action: 'attack' }, ARVE, ERIK)))
  })

  test('G26 against several, each blow has the penalty', () => {
    const fighters = [
      fighter('Arve', 'heroes', { weapons: [SPEAR] }),
      fighter('Erik', 'enemies'),
      fighter('Finn', 'enemies'),
    ]
    const pairs = [{ between: ['Arve', 'Erik'], distance: 'spear' }, { between: ['Arve', 'Finn'] }]
    const steps = [{ Arve: { card: 'hold' }, Erik: { card: 'hold' }, Finn: { card: 'hold' } }]
    const state = stateOf(play({ system: 'gard', settings: { outnumbered: 'realistic' }, fighters, pairs, steps }))
    expect(odds(state, ARVE, { action: 'attack' })).toEqual(about(played(state, { action: 'attack' }, ARVE, ERIK)))
    expect(odds(state, ARVE, { action: 'attack' }, arveOnly)).toEqual({ succeeds: 0.5 })
  })

  test.each(['pole', 'free'])('G30 for a third man at %s', (distance) => {
    const bow = weapon('Bow', 'ranged', 'archery', '1d10!')
    const archer = fighter('Dyvel', 'heroes', { weapons: [bow], skills: { archery: 14 } })
    const fighters = [fighter('Arve', 'heroes'), fighter('Erik', 'enemies', { armour: 3 }), archer]
    const steps = [{ $gm: { type: 'post', fighter: 'Dyvel', near: 'Arve', distance } }]
    const state = stateOf(play({ system: 'gard', fighters, pairs: [{ between: ['Arve', 'Erik'] }], steps }))
    const real = played(state, { card: 'hold', target: ERIK }, 'f3', ERIK)
    expect(odds(state, 'f3', { target: ERIK })).toEqual(about(real))
    expect(odds(state, 'f3', { target: 'hold' })).toBeUndefined()
  })
})

function expectCardsAsPlayed(state, named) {
  const { meetings, landings } = cardsSeen(state, all, named)
  const optionsOf = (id) => questionTo(gard, state, id).fields[0].options
  expect(meetings.map(({ own, theirs }) => [own, theirs])).toEqual(
    optionsOf(ARVE).flatMap((own) => optionsOf(ERIK).map((theirs) => [own, theirs])),
  )
  for (const { own, theirs, steps } of meetings) {
    const futures = futuresOf(gard, state, {
      wishes: (id) => (id === ARVE ? { card: own, weapon: named } : { card: theirs }),
      ends: ({ type }) => type === 'led',
      factOf: ({ type, to, lead }) => (type === 'moved' ? to : type === 'led' ? (lead ?? 'nobody') : undefined),
    })
    const chanceOf = (wanted) => futures.chance((fact) => fact === wanted)
    expect(steps.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9)
    for (const { rung, chance } of steps) expect(chance).toBeCloseTo(chanceOf(rung), 9)
    for (const [winner, id] of Object.entries({ self: ARVE, other: ERIK, nobody: 'nobody' })) {
      const leads = steps.reduce((sum, { rung, chance }) => {
        const { lead, chances } = landings.find((landing) => landing.rung === rung)
        return sum + chance * (chances?.[winner] ?? Number(lead === winner))
      }, 0)
      expect(leads).toBeCloseTo(chanceOf(id), 9)
    }
  }
}

describe('where each meeting of cards ends, and who leads there, is as every face has it', () => {
  test.each(seeds(14))('G11 to G15, G32: in fight %i', (seed) => {
    const draw = seededDraw(seed)
    const anyone = () => ({
      skills: { combatExperience: draw(22) },
      weapons: [pick(draw, [SWORD, SWORD, SPEAR]), DAGGER],
    })
    const erik = { ...anyone(), size: pick(draw, ['man', 'giant', 'longReach']) }
    const setUp = { at: pick(draw, LADDER), arve: anyone(), erik, ...anySettings(draw) }
    expectCardsAsPlayed(stateOf(duel(setUp, modified(draw, 'Erik'))), pick(draw, [undefined, 'Dagger']))
  })

  test('G16 a lead that is held stays only where the distance does', () => {
    const state = stateOf(duel({}, arveLeads({ action: 'pass' }, { reaction: 'defend' })))
    expect(cardsSeen(state, all).landings.map(({ lead }) => lead)).toEqual(['nobody', 'self', 'roll'])
    expectCardsAsPlayed(state)
  })

  test.each(['Arve', 'Erik'])('G35 with a leg gone, %s has only Hold', (name) => {
    const state = stateOf(duel({ bodyParts: 'on' }, gmSets(name, 'leftLeg', 0)))
    expect(cardsSeen(state, arveOnly).meetings).toHaveLength(CARDS.length)
    expectCardsAsPlayed(state)
  })
})

describe('P12 against a veiled fighter', () => {
  const STRONG = {
    skills: { combatExperience: 16, oneHanded: 19 },
    armour: 5,
    bodyPoints: 40,
    weapons: [{ ...SWORD, damage: '3d6' }],
  }
  const seen = (erik, knows) => {
    const after = (...steps) => stateOf(duel({ erik }, ...steps))
    const attacked = after({ Arve: { card: 'hold', lead: 19 }, Erik: { card: 'hold', lead: 2, action: 'attack' } })
    return {
      cards: cardsSeen(after(), knows),
      attack: odds(after(arveLeads({}, { lead: 20 })), ARVE, { action: 'attack' }, knows),
      defend: odds(attacked, ARVE, { reaction: 'defend' }, knows),
      counter: odds(attacked, ARVE, { reaction: 'counter' }, knows),
    }
  }

  test('the odds are the same whatever their numbers, though the true ones are not', () => {
    expect(seen(STRONG, arveOnly)).toEqual(seen({}, arveOnly))
    for (const [choice, known] of Object.entries(seen({}, all))) expect(seen(STRONG, all)[choice]).not.toEqual(known)
  })

  test('they give only the own roll, and where a card can lead', () => {
    const { cards, ...blows } = seen(STRONG, arveOnly)
    expect(blows).toEqual({ attack: { succeeds: 0.6 }, defend: { succeeds: 0.6 }, counter: { succeeds: 0.35 } })
    expect(cards.succeeds).toBe(0.5)
    expect(cards.meetings.find(({ own, theirs }) => own === 'advance' && theirs === 'hold').steps).toEqual([
      { rung: 'dagger', winners: ['self'] },
      { rung: 'sword', winners: ['other'] },
      { rung: 'pole', winners: ['nobody'] },
    ])
    expect(cards.landings.filter(({ chances }) => chances)).toEqual([])
  })
})

test('a weapon with too many totals keeps its chance to hit, and has no damage to expect', () => {
  const state = stateOf(duel({ arve: { weapons: [{ ...SWORD, damage: '100d1000!' }] } }, arveLeads()))
  const { hits } = odds(stateOf(duel({}, arveLeads())), ARVE, { action: 'attack' })
  expect(odds(state, ARVE, { action: 'attack' })).toMatchObject({ hits, deals: undefined })
})
