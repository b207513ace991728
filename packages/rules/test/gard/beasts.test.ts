import { describe, expect, test } from 'vitest'
import { ladderBetween, stanceAt } from '../../src/gard/round/ladder'
import { battle, gm, lull, refusalOf } from './battle'
import { cards, DAGGER, duel, SPEAR, weapon } from './duel'

const NATURAL = [
  weapon('Claw', 'claw', 'brawling'),
  weapon('Bite', 'bite', 'brawling'),
  weapon('Tail', 'tail', 'brawling'),
]
const beast = (size) => ({ size, weapons: NATURAL })

describe('G32 a natural weapon', () => {
  test.each([
    ['man', 'claw', 'body shield'],
    ['man', 'bite', 'shield dagger'],
    ['man', 'tail', 'dagger sword'],
    ['giant', 'claw', 'shield dagger sword'],
    ['giant', 'bite', 'sword pole spear'],
    ['giant', 'tail', 'spear tail'],
    ['longReach', 'claw', 'claw'],
    ['longReach', 'bite', 'bite'],
    ['longReach', 'tail', 'tail'],
  ])('of size %s: a %s is optimal at %s, too close inside that and too far outside', (size, length, band) => {
    const ladder = ladderBetween(size)
    const stances = ladder.map((rung) => stanceAt(rung, length, size))
    expect(ladder.filter((_, at) => stances[at] === 'optimal').join(' ')).toBe(band)
    expect(stances.join(' ')).toMatch(/^(tooClose )*(optimal )+(tooFar ?)+$/)
  })

  test('is named on the card like a second weapon', () => {
    const names = (named) => ({ Arve: { card: 'advance' }, Erik: { card: 'advance', weapon: named } })
    const setUp = { at: 'free', arve: { weapons: [SPEAR] }, erik: beast('giant') }
    expect(duel(setUp, names('Tail'))).toMatchObject({
      Arve: { distance: { Erik: 'tail' } },
      waiting: ['Erik: action'],
    })
    expect(duel(setUp, names('Bite')).all('led')).toMatchObject([{ how: 'nobody' }])
  })

  test.each([
    ['man', 'free free free free'],
    ['giant', 'tail free free free'],
    ['longReach', 'claw bite tail free'],
  ])('of size %s: backing out from Spear leads to %s', (size, rungs) => {
    const fight = duel({ at: 'spear', erik: { size } }, ...Array(4).fill(cards('retreat', 'retreat')))
    expect(fight.all('moved').map(({ to }) => to)).toEqual(rungs.split(' '))
  })

  test('adds rungs only to that beast’s pairs', () => {
    const setUp = {
      pairs: ['Arve Erik', 'Arve Fredgar'],
      at: 'spear',
      movement: 'extended',
      Erik: { size: 'longReach' },
    }
    const fight = battle(setUp, { Arve: { card: 'retreat' }, ...lull('Erik', 'Fredgar') })
    expect(fight.Arve.distance).toEqual({ Erik: 'claw', Fredgar: 'free' })
    expect(refusalOf({ ...setUp, at: 'claw' })).toMatch(/Fredgar.* must be one of/)
  })
})

describe('G33 a huge beast', () => {
  const setUp = { at: 'free', arve: { weapons: [DAGGER] }, erik: beast('huge') }
  const named = { Arve: { weapon: 'Dagger' }, Erik: { weapon: 'Tail' } }

  test('has only weapons named against it, so nobody can back out', () => {
    expect(duel(setUp).waiting).toEqual(['Arve: weapon', 'Erik: weapon'])
  })

  test('and its opponent both count as optimal', () => {
    const fight = duel(setUp, named, { Arve: { lead: 19 }, Erik: { lead: 2, action: 'attack' } })
    expect(fight.waiting).toEqual(['Arve: reaction'])
  })

  test('is left on the GM’s word', () => {
    expect(duel(setUp, gm({ type: 'free', fighter: 'Arve' })).waiting).toEqual([])
  })

  test('takes no card from a first man, who plays the others as usual', () => {
    const { fight } = battle({ pairs: ['Arve Erik', 'Arve Fredgar'], Erik: beast('huge') })
    expect(fight.prompts[0].fields).toMatchObject([
      { name: 'weapon', toward: 'f2' },
      { name: 'card', toward: 'f3' },
    ])
  })
})
