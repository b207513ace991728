import { expect, test } from 'vitest'
import { onceEach } from '../../src'
import { subFightWith } from '../../src/gard/battle/battle'
import { prospectsOf } from '../../src/gard/master/plan'
import { PRESETS } from '../../src/gard/settings'
import { DUELLISTS } from '../../src/gard/sheet/duellists'
import { FIRST_BLOOD_DUEL, READY } from '../../src/gard/sheet/ready'
import { gard } from '../../src/gard/system'
import { endsOf, heroesShare, onHolmgangTerms, started } from './bouts'

const SHEETS = Object.values(DUELLISTS)
const PAIRINGS = SHEETS.flatMap((hero, at) => SHEETS.slice(at + 1).map((enemy) => ({ hero, enemy })))

/** The master's own reckoning has no sampling error, so it catches a changed number that a few bouts would miss. */
function heroesChance(battle) {
  const subFight = subFightWith(battle, 'f1')
  return prospectsOf({ battle, subFight, pair: subFight.pairs[0] }, 'f1').chance
}

function expectWithin(figure, least, most) {
  expect(figure).toBeGreaterThanOrEqual(least)
  expect(figure).toBeLessThanOrEqual(most)
}

test('the duellists are the last of the ready fighters', () => {
  expect(Object.values(READY).slice(-SHEETS.length)).toEqual(SHEETS)
})

test.each(PAIRINGS)('$hero.name and $enemy.name are evenly matched', ({ hero, enemy }) => {
  expectWithin(heroesChance(onHolmgangTerms(hero, enemy)), 0.42, 0.58)
})

const boutsOf = onceEach(({ hero, enemy }) => endsOf(onHolmgangTerms(hero, enemy), 15))

test.each(SHEETS)('$name wins about half the bouts against the other five, and they are short', (sheet) => {
  const [asHero, asEnemy] = ['hero', 'enemy'].map((seat) =>
    PAIRINGS.filter((one) => one[seat] === sheet).flatMap(boutsOf),
  )
  const wins = (ends, side) => ends.filter((end) => gard.outcome(end).winner === side).length
  const rounds = [...asHero, ...asEnemy].map(gard.time.elapsed).sort((one, other) => one - other)
  // Three standard errors of 75 bouts.
  expectWithin((wins(asHero, 'heroes') + wins(asEnemy, 'enemies')) / rounds.length, 0.33, 0.67)
  expectWithin(rounds[Math.floor(rounds.length / 2)], 6, 10)
})

test.each(SHEETS)('in $name’s mirror the master wins seven bouts in ten against steady', (sheet) => {
  expect(heroesShare(endsOf(onHolmgangTerms(sheet), 40, { enemy: 'steady' }))).toBeGreaterThanOrEqual(0.7)
})

test('the sample duel is even at first blood', () => {
  const [arve, erik] = FIRST_BLOOD_DUEL.fighters
  expectWithin(heroesChance(started([arve], [erik], PRESETS.firstBlood)), 0.4, 0.6)
})
