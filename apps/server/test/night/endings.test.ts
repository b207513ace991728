import { drawnIn, matchOn, NIGHT_FORMATS, podiumOf, rankingOf, resultsOf } from '@holmgang/protocol/night'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyAll } from '../../src/table/apply'
import { firstDue } from '../../src/table/clock'
import { decide } from '../../src/table/commands/decide'
import { furnish } from '../../src/table/commands/new-table'
import { beat } from '../../src/table/commands/tempo'
import { emptyTable, outcomeOf } from '../../src/table/state'
import { pick, seededDraw } from '../harness'

/** A night with no store and no sockets, so that hundreds can be played. Its events go through JSON, as stored ones do. */
function nightOf(size, draw) {
  const situation = { draw, now: 0, isAwake: () => true }
  const empty = emptyTable({ name: 'Club night', code: 'BCDFG', gmKeyHash: 'host', watchPass: 'pass' })
  let table = furnish({ ...situation, table: empty }, { kind: 'night' }).value.state
  function adopt(decided) {
    if (decided.ok) table = applyAll(table, JSON.parse(JSON.stringify(decided.value)))
    return decided.ok
  }
  const give = (audience, command) => adopt(decide({ ...situation, table, audience }, command))
  let phones = 0
  const night = {
    get table() {
      return table
    },
    host: (command) => give({ role: 'gm', proof: 'host' }, command),
    phone: (proof, command) => give({ role: 'player', proof, code: 'BCDFG' }, command),
    arrive: () => night.phone(`phone ${++phones}`, { type: 'enter', name: `Name ${phones}`, duellist: 'orm' }),
    /** One of the two gives up, and the table moves on by itself. */
    finishMatch() {
      const fighter = pick(draw, ['f1', 'f2'])
      const fight = table.current.fight.number
      if (!outcomeOf(table.current))
        expect(night.phone(table.seats[fighter], { type: 'yield', fight, fighter })).toBe(true)
      situation.now = firstDue(table.current).at
      expect(adopt(beat({ ...situation, table }, 0))).toBe(true)
    },
  }
  while (phones < size) night.arrive()
  return night
}

const MISHAPS = {
  dropOut: (night, anyone) => night.host({ type: 'withdraw', entrant: anyone }),
  comeBack: (night, anyone) => night.host({ type: 'admitEntrant', entrant: anyone }),
  comeLate: (night) =>
    night.arrive() && night.host({ type: 'admitEntrant', entrant: `e${night.table.night.entrantsMade}` }),
  correct(night, _, draw) {
    const results = resultsOf(night.table.night)
    if (results.length === 0) return
    const { number, between } = pick(draw, results)
    night.host({ type: 'correctResult', fight: number, winner: pick(draw, between) })
  },
}

const nights = fc.record({
  size: fc.integer({ min: 3, max: 32 }),
  format: fc.constantFrom(...NIGHT_FORMATS),
  lives: fc.integer({ min: 1, max: 3 }),
  seed: fc.nat(),
})

function playedOut({ size, format, lives, seed }, mishapsBefore) {
  const draw = seededDraw(seed)
  const night = nightOf(size, draw)
  expect(night.host({ type: 'startNight', format, lives })).toBe(true)
  for (let match = 0; night.table.current; match += 1) {
    expect(match).toBeLessThan(300)
    for (const mishap of mishapsBefore[match] ?? [])
      MISHAPS[mishap](night, pick(draw, drawnIn(night.table.night)), draw)
    if (!night.table.current) break
    const { between } = matchOn(night.table.night)
    expect(between.map((id) => night.table.night.phones[id])).toEqual([night.table.seats.f1, night.table.seats.f2])
    night.finishMatch()
  }
  return night.table
}

test('a night of any size is won by one, after as many matches as there are lives to lose', () => {
  fc.assert(
    fc.property(nights, (how) => {
      const { night } = playedOut(how, [])
      const [left, ...others] = rankingOf(night).filter(({ isIn }) => isIn)
      const lives = how.format === 'knockout' ? 1 : how.lives
      expect(others).toEqual([])
      expect(resultsOf(night)).toHaveLength((how.size - 1) * lives + left.losses)
      const mostWins = Math.max(...rankingOf(night).map(({ wins }) => wins))
      if (how.format === 'knockout') expect(podiumOf(night)[0]).toEqual([left.id])
      else expect(rankingOf(night)[0].wins).toBe(mostWins)
    }),
    { numRuns: 25 },
  )
})

test('a night ends with one winner, whoever drops out, comes late or has a result changed', () => {
  const mishap = fc.constantFrom('dropOut', 'dropOut', 'dropOut', 'comeBack', 'comeLate', 'correct')
  fc.assert(
    fc.property(nights, fc.array(fc.array(mishap, { maxLength: 6 }), { maxLength: 30 }), (how, mishaps) => {
      const { night, seats } = playedOut(how, mishaps)
      const ranking = rankingOf(night)
      expect([matchOn(night), seats]).toEqual([undefined, {}])
      expect(ranking.map(({ id }) => id).sort()).toEqual([...new Set(drawnIn(night))].sort())
      expect(podiumOf(night)[0]).toEqual([ranking[0].id])

      const left = ranking.filter(({ isIn }) => isIn)
      expect(left.length).toBeLessThanOrEqual(1)
      if (how.format === 'knockout' && left[0]) expect(ranking[0]).toBe(left[0])
    }),
    { numRuns: 80 },
  )
})
