import { describe, expect, test } from 'vitest'
import { gard } from '../../src/gard/system'
import { lossOf } from '../../src/gard/views/redaction'
import { happenedAt, move, reloaded, tableFor } from '../table'
import { battle, gm, ONE_AGAINST_TWO } from './battle'
import { arveHits, arveLeads, cards, duel, gmSets } from './duel'
import { forAllPlay } from './random-battle'

describe('P12 a veiled fighter', () => {
  const onlyArve = (id) => id === 'f1'
  const onlyErik = (id) => id === 'f2'
  const toldTo = (sight, { events }, type) =>
    events.flatMap((event) => gard.redact(event, sight) ?? []).filter((event) => !type || event.type === type)

  test.each([
    [30, 5],
    [25, 5],
    [24, 4],
    [1, 1],
    [0, 0],
  ])('with %i of 30 Guard shows %i fifths, and no sheet', (guard, now) => {
    const { f2 } = gard.view(duel({}, gmSets('Erik', 'guard', guard)).fight.state, onlyArve).fighters
    expect(f2.guard).toEqual({ now, full: 5 })
    expect(f2.known).toBeUndefined()
  })

  test('shows faces, outcomes and the damage dealt, but neither target number nor armour', () => {
    const fight = duel({ erik: { armour: 3 } }, arveHits(7))
    const [{ rolls }] = toldTo(onlyArve, fight, 'exchanged')
    expect(rolls[0].value).toBe(12)
    expect(rolls[1]).toEqual({ fighter: 'f2', skill: 'oneHanded', faces: [19], grade: 'failure' })
    expect(toldTo(onlyArve, fight, 'hurt')).toEqual([
      { type: 'hurt', hit: expect.anything(), dice: '1d10', damage: { total: 7, faces: [7] }, lost: 'guard' },
    ])
  })

  test('is said to rest even at full Guard', () => {
    expect(toldTo(onlyArve, duel({ at: 'free' }, cards('hold', 'hold')), 'recovered')).toHaveLength(1)
  })

  test('does not show what was spent on precision', () => {
    const round = arveLeads(
      { action: 'attack', precision: '3', attack: 1, damage: 4, location: 4, part: 'head' },
      { reaction: 'defend', defence: 19 },
    )
    const fight = duel({ bodyParts: 'on', arve: { levels: { Precisionsattack: 1 } } }, round)
    expect(toldTo(onlyArve, fight, 'located')).toMatchObject([{ hit: { precision: 3 } }])
    expect(JSON.stringify(toldTo(onlyErik, fight))).not.toContain('precision')
  })

  test('does not show what was spent on rallying another', () => {
    const rally = gm({ type: 'rally', fighter: 'Erik', ally: 'Fredgar', points: 4 })
    const fight = battle({ ...ONE_AGAINST_TWO, Erik: { levels: { Ledare: 1 } } }, rally)
    expect(toldTo(onlyArve, fight)).toEqual([{ type: 'urged', fighter: 'f2', ally: 'f3' }])
  })
})

const NUMBERS = ['value', 'modifiers', 'armour', 'bodyArmour', 'guard', 'bodyPoints', 'injured']

/** What came of a move, with no fighter's numbers in it. */
function outcomesAt(table) {
  const outcomes = happenedAt(table).map((event) => {
    if (event.type === 'adjusted') return { ...event, from: 0 }
    return event.type === 'struck' ? { ...event, lost: lossOf(event) } : event
  })
  const refused = !!table.refusal
  return JSON.stringify([refused, outcomes], (key, value) => (NUMBERS.includes(key) ? undefined : value))
}

function otherwise(sheet) {
  const { agility, bodyPoints, armour, skills, levels } = sheet
  return {
    ...sheet,
    agility: agility + 1,
    bodyPoints: bodyPoints + 1,
    armour: armour + 1,
    skills: { ...skills, brawling: 6, combatExperience: (skills.combatExperience ?? 5) + 1 },
    levels: { ...levels, Bärsärk: (levels.Bärsärk ?? 0) + 1 },
  }
}

test('P12 battles that differ only in veiled numbers look alike, bars aside, for as long as their outcomes agree', () => {
  forAllPlay((turns, { encounter, controls }) => {
    const veiled = encounter.fighters.at(-1).id
    const sight = (id) => id !== veiled
    const seenAt = (table) => {
      const view = reloaded(gard.view(table.fight.state, sight))
      for (const bar of [view.fighters[veiled].guard, view.fighters[veiled].bodyPoints]) {
        if (Number.isInteger(bar.now) && bar.now >= 0 && bar.now <= 5) bar.now = 'some fifths'
      }
      const { status, lostParts } = view.fighters[veiled]
      const shown = JSON.stringify([view, happenedAt(table).map((event) => gard.redact(event, sight))])
      return { shown, outcomes: `${outcomesAt(table)} ${status} ${lostParts}` }
    }
    const fighters = encounter.fighters.map(({ id, sheet }) => ({ id, sheet: sight(id) ? sheet : otherwise(sheet) }))
    let twin = tableFor({ ...encounter, fighters }, controls)
    expect(seenAt(twin).shown).toBe(seenAt(turns[0].before).shown)
    for (const { made, after } of turns) {
      twin = move(twin, made)
      const [one, other] = [twin, after].map(seenAt)
      if (one.outcomes !== other.outcomes) return
      expect(one.shown).toBe(other.shown)
    }
  })
})
