import { describe, expect, test } from 'vitest'
import { FOLK, rollBodyPoints } from '../../src/gard/sheet/body'
import { ARMOURS, WEAPONS } from '../../src/gard/sheet/weapon'
import { gard } from '../../src/gard/system'
import { attempt } from '../scene'
import { arveHits, arveLeads, cards, duel, duelScene, gmSets, SWORD, weapon } from './duel'

describe('G1 skills', () => {
  const NINE = 'brawling oneHanded oneHandedAndShield polearms thrown sling archery crossbow combatExperience'

  test('a sheet takes the nine skills, and no tenth', () => {
    const skills = Object.fromEntries(NINE.split(' ').map((skill) => [skill, 7]))
    expect(duel({ arve: { skills } }).Arve.guard).toBe(27)
    expect(attempt(duelScene({ arve: { skills: { juggling: 7 } } })).refusal).toMatch(/juggling/)
  })

  test('a two-handed sword uses Polearms, and a broadsword One-handed', () => {
    expect([WEAPONS.greatsword.skill, WEAPONS.broadsword.skill]).toEqual(['polearms', 'oneHanded'])
  })
})

describe('G2 Guard', () => {
  test('is Agility + Intelligence + Combat Experience', () => {
    expect(duel({ arve: { agility: 13, intelligence: 7, skills: { combatExperience: 11 } } }).Arve.guard).toBe(31)
  })

  test('a skill that the sheet leaves out is 5', () => {
    expect(duel({ arve: { skills: { combatExperience: undefined } } }).Arve.guard).toBe(25)
    const [{ rolls }] = duel({ arve: { skills: { oneHanded: undefined } } }, arveHits(1)).all('exchanged')
    expect(rolls[0].value).toBe(5)
  })
})

test.each([
  ['humanWoman', 21],
  ['humanMan', 24],
  ['elfWoman', 18],
  ['elfMan', 22],
  ['halfTrollWoman', 22],
  ['halfTrollMan', 26],
  ['buratja', 23],
  ['borjornikka', 25],
  ['zvorda', 29],
])('G3 the body points of a %s are %i + 1d6', (folk, base) => {
  expect(Object.keys(FOLK)).toContain(folk)
  expect([rollBodyPoints(folk, () => 1), rollBodyPoints(folk, (sides) => sides)]).toEqual([base + 1, base + 6])
})

describe('G4 weapons', () => {
  test('a fighter with none has bare hands: length Body, Brawling, 1d3', () => {
    const round = {
      Arve: { card: 'hold', action: 'attack', attack: 4, damage: 3 },
      Erik: { card: 'hold', reaction: 'defend', defence: 19 },
    }
    const fight = duel({ at: 'body', arve: { weapons: [], skills: { brawling: 9 } } }, round)
    expect(fight.all('exchanged')[0].rolls[0]).toMatchObject({ skill: 'brawling', value: 9 })
    expect(fight.all('struck')).toMatchObject([{ dice: '1d3', guard: 3 }])
  })

  test('bare hands may be listed as a second weapon', () => {
    const round = { Arve: { card: 'hold', weapon: 'Bare hands' }, Erik: { card: 'hold' } }
    expect(duel({ at: 'body', arve: { weapons: [SWORD, WEAPONS.bareHands] } }, round).waiting).toEqual(['Arve: action'])
  })

  test('the sample gear is light, medium and heavy, with four armours', () => {
    const damages = [WEAPONS.dagger, WEAPONS.broadsword, WEAPONS.longAxe, WEAPONS.shield].map(({ damage }) => damage)
    expect(damages).toEqual(['1d10!', '1d10!>=9', '1d10!>=8', '1d4'])
    expect(ARMOURS).toMatchObject({ leather: 2, hardenedLeather: 3, mail: 5, plate: 10 })
  })

  test('damage that is no dice expression is refused, with its place', () => {
    const weapons = [weapon('Club', 'sword', 'oneHanded', '2d6+')]
    expect(attempt(duelScene({ arve: { weapons } })).refusal).toMatch(/^fighters\[0\]\.weapons\[0\]\.damage: /)
  })
})

describe('G5 falling and healing', () => {
  const felled = [gmSets('Erik', 'guard', 0), gmSets('Erik', 'bodyPoints', 6), arveHits(6)]

  test('a fighter is out at 0 body points, and stands at 1', () => {
    expect(duel({}, ...felled)).toMatchObject({ Erik: { bodyPoints: 0, out: true, dead: false }, waiting: [] })
    expect(duel({}, ...felled.slice(0, 2), arveHits(5)).Erik).toMatchObject({ bodyPoints: 1, out: false })
  })

  test('only the GM says that someone is dead, and the sheet remembers it', () => {
    const { Erik, fight } = duel({}, ...felled, { $gm: { type: 'declare', fighter: 'Erik', status: 'dead' } })
    expect(Erik.dead).toBe(true)
    expect(attempt(duelScene({ erik: gard.afterFight(fight.state, 'f2') })).refusal).toMatch(/Erik is out/)
  })

  test('body points carry over to the next fight, and Guard does not', () => {
    const { fight } = duel({}, gmSets('Erik', 'guard', 2), arveHits(9))
    const sheet = gard.afterFight(fight.state, 'f2')
    expect(duel({ erik: sheet }, cards('hold', 'hold')).Erik).toMatchObject({ guard: 30, bodyPoints: 13 })
  })

  test('wounds heal by the day, at 1 unless the sheet says otherwise', () => {
    expect(gard.afterDays({ wounds: 7 }, 3).wounds).toBe(4)
    expect(gard.afterDays({ wounds: 7, healing: 2 }, 3).wounds).toBe(1)
    expect(gard.afterDays({ wounds: 7, healing: 2 }, 30).wounds).toBe(0)
    expect(gard.afterDays({ wounds: 27, dead: true }, 30).wounds).toBe(27)
  })

  test('one whom the GM raises fights on', () => {
    expect(duel({}, ...felled, gmSets('Erik', 'bodyPoints', 4), arveLeads()).waiting).toEqual(['Arve: action'])
  })
})
