import { describe, expect, test } from 'vitest'
import { KEPT_POSTS, MOST_HARMS, MOST_WAITING } from '../../src/got/options'
import { got } from '../../src/got/system'
import { ADA, askedOf, BOR, DEADLY, EVEN, enemy, fight, gm, hero, linesOf, refusalOf, rolls, totals } from './kit'

const DUEL = EVEN.slice(0, 2)
const outcomeOf = (played) => got.outcome(played.fight.state)
const tells = (answers) => ({ Ada: { telling: '', ...answers } })

describe('anyone, at any time', () => {
  test('T9 everyone who stands may roll, in any order and as often as they like', () => {
    const played = fight(EVEN, [{ Cas: { opponents: ['Dirk'], roll: 9 } }, rolls(10), rolls(11), rolls(12)])
    expect(played.all('rolled').map(({ roll }) => roll.fighter)).toEqual(['Cas', 'Ada', 'Ada', 'Ada'])
    expect(played.waiting.filter((one) => one.includes('opponents'))).toHaveLength(4)
  })

  test('T9 a die that is still to be thrown holds nobody else', () => {
    const played = fight(DEADLY, [
      totals(4),
      { Dirk: { opponents: ['Cas'] } },
      { Bor: { opponents: ['Ada'], roll: 9 } },
    ])
    expect([askedOf(played, 'Ada'), askedOf(played, 'Dirk'), played.Bor.last.total]).toEqual([['death'], ['roll'], 9])
  })

  test('T9 an attack goes on against those who still stand, and lapses with the last of them', () => {
    const against = (opponents) => fight(EVEN, [{ Dirk: { opponents } }, totals(18), { Dirk: { roll: 10 } }])
    expect(against(['Bor', 'Cas']).all('rolled')[1].roll).toMatchObject({ opponents: ['Cas'], total: 10 })
    expect(against(['Bor']).all('lapsed')).toEqual([{ type: 'lapsed', fighter: 'Dirk' }])
  })

  test('T9 an attack lapses when its roller falls', () => {
    expect(fight(EVEN, [{ Bor: { opponents: ['Dirk'] } }, totals(18)]).all('lapsed')).toMatchObject([
      { fighter: 'Bor' },
    ])
  })

  test('T9 the latest posts are kept, with each fighter’s last and any that waits for the GM', () => {
    const early = [{ Bor: { opponents: ['Ada'], roll: 9 } }, rolls(10, { inflicts: 'A scar' }), rolls(10)]
    const { posts } = fight(EVEN, [...early, ...Array(KEPT_POSTS).fill(rolls(10))]).fight.state
    expect(Object.keys(posts).slice(0, 3)).toEqual(['1', '2', '4'])
    expect(Object.keys(posts)).toHaveLength(KEPT_POSTS + 2)
  })
})

describe('the telling', () => {
  test('T9 the player’s own words go into the log as they were written', () => {
    const telling = 'Åsa’s blade sings.\n\n<b>{{name}}</b> $t(post)'
    const lines = linesOf(fight(EVEN, [rolls(13, { telling, outcome: 'trade' })]))
    expect(lines).toMatchObject([
      { reason: 'Ada takes on Bor with 13.', result: 'Good. Ada drives Bor back.' },
      { reason: 'Ada chooses:', result: 'A bad wound for a light one.', quote: telling },
    ])
  })

  test.each([
    [5, undefined],
    [6, ['hurt', 'trouble', 'other']],
    [9, ['neither', 'both', 'other']],
    [12, ['light', 'driven', 'trade', 'other']],
    [15, ['grave', 'broken', 'other']],
    [18, undefined],
  ])('T7 at %i the player’s choice is among %j', (total, options) => {
    const fields = fight(EVEN, [totals(total)]).fight.prompts.flatMap((prompt) => prompt.fields)
    expect(fields.find(({ name }) => name === 'outcome')?.options).toEqual(options)
  })

  test('T9 the telling waits for the d6, and the dead tell their own end', () => {
    expect(askedOf(fight(DEADLY, [totals(0)]), 'Ada')).toEqual(['death'])
    expect(askedOf(fight(DEADLY, [totals(0, { death: 1 })]), 'Ada')).toEqual(['telling'])
  })

  test('T9 the deciding roll gets its telling before the fight is over', () => {
    const decided = fight(DUEL, [totals(18)])
    expect([outcomeOf(decided), decided.waiting]).toEqual([undefined, ['Ada: telling, suffers, inflicts, victim']])
    expect(outcomeOf(fight(DUEL, [totals(18), tells()]))).toEqual({ winner: 'heroes' })
  })

  test('T9 a telling keeps its prompt through other people’s posts, even the one that ends the fight', () => {
    const promptIn = (played) => played.fight.prompts.find(({ decision }) => decision === 'telling 1')
    const later = fight(DUEL, [rolls(10), { Bor: { opponents: ['Ada'], roll: 19, telling: 'Yield.' } }])
    expect(promptIn(later)).toEqual({ ...promptIn(fight(DUEL, [rolls(10)])), fighter: ADA })
    expect(outcomeOf(later)).toBeUndefined()
  })

  test('P15 a telling of over 10,000 characters is refused', () => {
    expect(refusalOf(EVEN, [rolls(10, { telling: 'a'.repeat(10_000) })])).toBeUndefined()
    expect(refusalOf(EVEN, [rolls(10, { telling: 'a'.repeat(10_001) })])).toContain('at most 10000 characters')
  })
})

describe('lasting harm', () => {
  const wounding = rolls(10, { suffers: 'A split lip', inflicts: 'A lost ear' })
  const approve = (more) => gm('approve', { fighter: 'Bor', ...more })
  const harms = (count) => ({ harms: Array(count).fill({ text: 'A scar' }) })

  test('T9 harm to one’s own fighter is written at once, and harm to another waits for the GM', () => {
    const { Ada, Bor } = fight(EVEN, [wounding])
    expect([Ada.harms, Bor.harms]).toEqual([['A split lip'], undefined])
  })

  test('T9 the GM approves or refuses it, once', () => {
    expect(fight(EVEN, [wounding, approve()]).Bor.harms).toEqual(['A lost ear'])
    expect(fight(EVEN, [wounding, approve({ granted: false })]).Bor.harms).toBeUndefined()
    expect(refusalOf(EVEN, [wounding, approve(), approve()])).toContain('no such harm to Bor is waiting')
  })

  test('T9 the harm that has waited longest is judged, unless a post is named', () => {
    const two = [wounding, rolls(10), tells({ inflicts: 'A limp' })]
    expect(fight(EVEN, [...two, approve()]).Bor.harms).toEqual(['A lost ear'])
    expect(fight(EVEN, [...two, approve({ post: 2 })]).Bor.harms).toEqual(['A limp'])
  })

  test('T9 with `approval: heroes` only harm to a hero waits', () => {
    const reply = { Bor: { opponents: ['Dirk'], roll: 16, inflicts: 'A broken arm' } }
    const { Bor, Dirk } = fight(EVEN, [wounding, reply], { approval: 'heroes' })
    expect([Bor.harms, Dirk.harms]).toEqual([['A lost ear'], undefined])
  })

  test('T9 harm can be approved after the last blow, and lasts until the GM strikes it out', () => {
    const steps = [totals(18, { inflicts: 'A lost ear' }), approve(), gm('harm', { fighter: 'Bor', text: 'A limp' })]
    const sheet = got.afterDays(got.afterFight(fight(DUEL, steps).fight.state, BOR), 365)
    expect([sheet.harms, got.unharmed(sheet).harms]).toEqual([[{ text: 'A lost ear' }, { text: 'A limp' }], undefined])
    expect(fight(DUEL, [...steps, gm('heal', { fighter: 'Bor', index: 0 })]).Bor.harms).toEqual(['A limp'])
    expect(refusalOf(DUEL, [gm('heal', { index: 0 })])).toContain('there is no such harm')
  })

  test('T9 a full sheet takes no more harm', () => {
    const scarred = (count) => [hero('Ada', harms(count)), enemy('Bor', harms(count))]
    expect(fight(scarred(MOST_HARMS - 1), [wounding, approve()]).Bor.harms).toHaveLength(MOST_HARMS)
    expect(fight(scarred(MOST_HARMS), [wounding]).Ada.harms).toHaveLength(MOST_HARMS)
    expect(refusalOf(scarred(MOST_HARMS), [wounding, approve()])).toContain('at most 20 harms')
    expect(refusalOf(scarred(MOST_HARMS), [gm('harm', { text: 'One more' })])).toContain('at most 20 harms')
  })

  test('T9 only so much of one fighter’s harm can wait for the GM', () => {
    const steps = Array(MOST_WAITING + 1).fill(rolls(10, { telling: 'Again.', inflicts: 'A cut' }))
    expect(fight(EVEN, steps).all('inflicted')).toHaveLength(MOST_WAITING)
  })
})
