import { describe, expect, test } from 'vitest'
import { forecastOf } from '../../src/got/odds'
import { HELPLESS, suggestedScore } from '../../src/got/options'
import { got } from '../../src/got/system'
import { forumPost } from '../../src/got/telling/post'
import {
  ADA,
  all,
  armed,
  askedOf,
  BOR,
  DEADLY,
  EVEN,
  enemy,
  fight,
  gm,
  hero,
  linesOf,
  refusalOf,
  rolls,
  totals,
  voiceFor,
} from './kit'

const bonusIn = (fighters, answers, settings) => fight(fighters, [rolls(10, answers)], settings).Ada.last.total - 10

describe('the score', () => {
  test.each([
    ['wizard', 3, 4, 5],
    ['thief', 4, 5, 6],
    ['priest', 5, 6, 7],
    ['druid', 6, 7, 8],
    ['paladin', 7, 8, 9],
    ['fighter', 8, 9, 10],
  ])('T1 a weak, an ordinary and a strong %s have %i, %i and %i', (calling, ...scores) => {
    expect(['weak', 'ordinary', 'strong'].map((build) => suggestedScore(calling, build))).toEqual(scores)
  })

  test('T1 a small child has 1, and a child 2', () => {
    expect(HELPLESS).toEqual({ smallChild: 1, child: 2 })
  })

  test('T1 a score goes from 1 to 10', () => {
    const refusals = [0, 1, 10, 11].map((score) => refusalOf([hero('Ada', { score }), enemy('Bor')], []))
    expect(refusals).toEqual([expect.stringContaining('score'), undefined, undefined, expect.stringContaining('score')])
  })
})

describe('the bonus', () => {
  const band = ['Bor', 'Cas', 'Eef', 'Fos']

  test.each([
    [1, 0],
    [2, -2],
    [4, -6],
  ])('T2 %i opponents are %i, in one roll', (count, bonus) => {
    const played = fight(
      [hero('Ada'), ...band.map((name) => enemy(name))],
      [rolls(10, { opponents: band.slice(0, count) })],
    )
    expect(played.all('rolled').map(({ roll }) => roll.total)).toEqual([10 + bonus])
  })

  test.each([[[]], [['Dirk']], [['Ada']]])('T2 the opponents cannot be %j', (opponents) => {
    expect(refusalOf(EVEN, [{ Ada: { opponents } }])).toContain('opponents must be 1 or more of Bor, Cas')
  })

  test.each([
    [9, 5, 4],
    [1, 10, -9],
  ])('T3 a score of %i against %i is %i', (score, theirs, bonus) => {
    expect(bonusIn([hero('Ada', { score }), enemy('Bor', { score: theirs })])).toBe(bonus)
  })

  const mixed = [hero('Ada'), enemy('Bor', { score: 2, ...armed('specialised') }), enemy('Cas', { score: 7 })]

  test('T3 against several, the highest score and the best weapon count, whoever has them', () => {
    expect(bonusIn(mixed, { opponents: ['Bor', 'Cas'] })).toBe(5 - 7 - 2 - 2)
  })

  test('T3 with `several: average` their score is the mean, rounded up', () => {
    expect(bonusIn(mixed, { opponents: ['Bor', 'Cas'] }, { several: 'average' })).toBe(5 - 5 - 2 - 2)
  })

  test.each([
    [[4, 4, 4], 4],
    [[4, 4, 5], 5],
  ])('T3 the mean of %j counts as %i, however little it is over', (scores, mean) => {
    const opponents = band.slice(0, 3)
    const fighters = [hero('Ada'), ...opponents.map((name, at) => enemy(name, { score: scores[at] }))]
    expect(bonusIn(fighters, { opponents }, { several: 'average' })).toBe(5 - mean - 4)
  })

  test('T3 a specialised weapon is better than a proficient one', () => {
    const fighters = [hero('Ada'), enemy('Bor', armed('proficient')), enemy('Cas', armed('specialised'))]
    expect(bonusIn(fighters, { opponents: ['Bor', 'Cas'] })).toBe(-2 - 2)
  })

  test('T3 it is to the death if any of the chosen means it, and not for one who was not chosen', () => {
    expect(askedOf(fight(DEADLY, [totals(5, { opponents: ['Cas', 'Bor'] })]), 'Ada')).toEqual(['death'])
    expect(askedOf(fight(DEADLY, [totals(5, { opponents: ['Cas'] })]), 'Ada')).not.toContain('death')
  })

  test.each([
    [['asleep'], 20],
    [['agony'], 10],
    [['behind'], 5],
    [['engaged'], 2],
    [['afar'], 0],
    [['engaged', 'behind'], 7],
  ])('T4 %j is worth %i', (circumstances, bonus) => {
    expect(bonusIn(EVEN, { circumstances })).toBe(bonus)
  })

  test.each([
    ['specialised', 2, -2],
    ['proficient', 1, -1],
    ['ordinary', 0, 0],
    ['poor', -2, 0],
  ])('T4 being %s with a weapon is %i for the roller, and %i against them', (skill, own, theirs) => {
    expect(bonusIn([hero('Ada', armed(skill)), enemy('Bor')])).toBe(own)
    expect(bonusIn([hero('Ada'), enemy('Bor', armed(skill))])).toBe(theirs)
  })

  test('T4 one who takes up another weapon says how well they know it', () => {
    expect(bonusIn([hero('Ada', armed('specialised')), enemy('Bor')], { skill: 'poor' })).toBe(-2)
  })

  test('T4 other modifiers are added, each with its line of the reasons', () => {
    const [{ roll }] = fight(EVEN, [rolls(10, { modifiers: [-3, 1, 4], reasons: 'long range\n\n the sun ' })]).all(
      'rolled',
    )
    expect(roll.total).toBe(12)
    expect(roll.own.extras).toEqual([{ value: -3, label: 'long range' }, { value: 1 }, { value: 4, label: 'the sun' }])
  })

  test('T4 a modifier is a whole number from −99 to 99', () => {
    const refused = [-100, -99, 99, 100, 0.5].map((value) => !!refusalOf(EVEN, [rolls(10, { modifiers: [value] })]))
    expect(refused).toEqual([true, false, false, true, true])
  })

  test('T4 the GM’s modifiers help a roller on attack, and an opponent on defence', () => {
    const given = [
      gm('modify', { value: 3, on: 'attack' }),
      gm('modify', { value: 50, on: 'defence' }),
      gm('modify', { fighter: 'Bor', value: 1 }),
      gm('modify', { fighter: 'Bor', value: 50, on: 'attack' }),
    ]
    expect(fight(EVEN, [...given, rolls(10)]).Ada.last.total).toBe(12)
  })
})

describe('the die', () => {
  test.each([
    [1, 30, 1],
    [1, -2, -1],
    [2, 30, 32],
    [19, -30, -11],
    [20, -30, 20],
    [20, 1, 21],
  ])('T6 a natural %i with %i is %i', (face, bonus, total) => {
    expect(fight(EVEN, [rolls(face, { modifiers: [bonus] })]).Ada.last.total).toBe(total)
  })

  test.each([
    ['utter-catastrophe', -40, -1],
    ['catastrophe', 0, 2],
    ['very-bad', 3, 5],
    ['bad', 6, 8],
    ['even', 9, 11],
    ['good', 12, 14],
    ['very-good', 15, 17],
    ['excellent', 18, 19],
    ['fantastic', 20, 20],
    ['bizarre', 21, 60],
  ])('T7 it is %s from %i to %i', (band, ...ends) => {
    expect(ends.map((total) => fight(EVEN, [totals(total)]).Ada.last)).toEqual(ends.map((total) => ({ total, band })))
  })

  test.each([
    [-1, 4, 'dead'],
    [-1, 5, 'spared'],
    [0, 3, 'dead'],
    [2, 4, 'spared'],
    [3, 2, 'dead'],
    [5, 3, 'worse'],
    [5, 4, 'spared'],
  ])('T7 at a total of %i, a %i on the d6 is "%s"', (total, death, doom) => {
    const played = fight(DEADLY, [totals(total, { death })])
    expect([played.all('doomed')[0].roll.doom, played.Ada.dead]).toEqual([doom, doom === 'dead'])
  })

  test('T7 at 6 there is no d6', () => {
    expect(askedOf(fight(DEADLY, [totals(6)]), 'Ada')).toEqual(['telling', 'opponents'])
  })

  test('T8 one who does not mean to kill knocks out, with no d6', () => {
    const played = fight(EVEN, [totals(-1, { death: 1 })])
    expect([played.all('doomed'), played.Ada]).toMatchObject([[], { out: true, dead: false }])
  })

  test('T8 it is the opponent’s intent that counts, and it can change', () => {
    const own = [gm('intend', { lethal: true }), totals(4, { death: 1 })]
    expect(fight(EVEN, own).Ada.dead).toBe(false)
    expect(fight(EVEN, [gm('intend', { fighter: 'Bor', lethal: true }), ...own]).Ada.dead).toBe(true)
  })

  test.each([-1, 2, 5])('T8 a shot from afar at %i hits a friend, with no d6 and no harm to the shooter', (total) => {
    const played = fight(DEADLY, [totals(total, { circumstances: ['afar'], death: 1, inflicts: 'An arrow' })])
    expect(played.Ada).toMatchObject({ out: false, dead: false })
    expect(played.all('inflicted')).toMatchObject([{ fighter: 'Dirk', verdict: 'waiting' }])
  })

  test('T8 a shot from afar at 6 only misses', () => {
    const played = fight(DEADLY, [totals(6, { circumstances: ['afar'], inflicts: 'A fright' })])
    expect(played.all('inflicted')).toMatchObject([{ fighter: 'Bor' }])
  })
})

describe('life and death', () => {
  const KILLER = [hero('Ada', { lethal: true }), ...EVEN.slice(1)]
  const OFFERED = { deathRoll: 'offered' }
  const resultOf = (played) => linesOf(played).find(({ rules }) => rules?.includes('T8')).result

  test.each([
    [-1, true],
    [0, false],
    [5, false],
  ])('T8 at %i, one who means to kill dies by a foe who does not: %s', (total, dead) => {
    expect(fight(KILLER, [totals(total, { death: 1 })]).Ada.dead).toBe(dead)
  })

  test('T9 that death is among the chances that are shown', () => {
    const view = got.view(fight(KILLER, []).fight.state, all)
    const attempt = { opponents: [BOR], circumstances: [], skill: 'ordinary', extras: [{ value: -5 }] }
    expect(forecastOf(view, ADA, attempt).chances.death).toBeCloseTo((4 / 20) * (4 / 6))
  })

  test('T8 with `deathRoll: offered` the player is asked first, and only where a d6 is due', () => {
    expect(askedOf(fight(DEADLY, [totals(5)], OFFERED), 'Ada')).toEqual(['risk'])
    expect(askedOf(fight(DEADLY, [totals(6)], OFFERED), 'Ada')).toEqual(['telling', 'opponents'])
    expect(fight(DEADLY, [totals(5, { risk: 'take', death: 2 })], OFFERED).Ada.dead).toBe(true)
  })

  test('T8 one who declines the d6 lives, is still at their mercy, and tells it', () => {
    const played = fight(DEADLY, [totals(2, { risk: 'decline', death: 1 })], OFFERED)
    expect([played.Ada, askedOf(played, 'Ada')]).toMatchObject([{ out: true, dead: false }, ['telling']])
    expect(forumPost(voiceFor(played), played.fight.state.posts[1])).toContain('Ada leaves the d6 unrolled. Ada lives.')
  })

  test('T5 a correction does not offer a declined d6 again', () => {
    const steps = [totals(5, { risk: 'decline' }), gm('correct', { extras: [{ value: -20 }] })]
    expect(askedOf(fight(DEADLY, steps, OFFERED), 'Ada')).toEqual(['telling'])
  })

  test('T8 a survivor under 0 is said to be helpless, and can be finished when the fight is decided', () => {
    const [duel, survives] = [DEADLY.slice(0, 2), totals(-1, { death: 5, telling: 'All goes dark.' })]
    expect(resultOf(fight(duel, [survives]))).toBe('Ada lives, but can be finished off.')
    expect(resultOf(fight(duel, [totals(0, { death: 5 })]))).toBe('Ada lives.')
    expect(fight(duel, [survives, gm('declare', { status: 'dead' })]).Ada.dead).toBe(true)
  })
})

describe('who is out', () => {
  test.each([
    [2, true, false],
    [3, false, false],
    [17, false, false],
    [18, false, true],
  ])('T10 at %i the roller is out: %s, and the opponent: %s', (total, ...out) => {
    const { Ada, Bor } = fight(EVEN, [totals(total)])
    expect([Ada.out, Bor.out]).toEqual(out)
  })

  test('T10 of several, only the first that was chosen is out', () => {
    const { Bor, Cas } = fight(EVEN, [totals(30, { opponents: ['Cas', 'Bor'] })])
    expect([Cas.out, Bor.out]).toEqual([true, false])
  })

  test('T7 over 20 the telling may fell the others, but not at 20', () => {
    const felling = (total) => totals(total + 2, { opponents: ['Bor', 'Cas'], telling: 'One sweep.', felled: ['Cas'] })
    expect([20, 21].map((total) => fight(EVEN, [felling(total)]).Cas.out)).toEqual([false, true])
  })

  test('T10 one who is out neither rolls nor is rolled against, until the GM says otherwise', () => {
    expect(askedOf(fight(EVEN, [totals(18)]), 'Bor')).toEqual([])
    expect(refusalOf(EVEN, [totals(18), rolls(10)])).toContain('opponents must be')
    const back = gm('declare', { fighter: 'Bor', status: 'standing' })
    expect(fight(EVEN, [totals(18), back, { Ada: { telling: 'I let him up.' } }, rolls(10)]).Bor.out).toBe(false)
  })

  test('T10 with `mercy: stays` only death takes anyone out', () => {
    const after = (step) => fight(DEADLY, [step], { mercy: 'stays' })
    expect([after(totals(21)).Bor.out, after(totals(0, { death: 4 })).Ada.out]).toEqual([false, false])
    expect(after(totals(0, { death: 3 })).Ada.dead).toBe(true)
  })
})
