import { expect, test } from 'vitest'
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

test.each(PAIRINGS)('$hero.name and $enemy.name are evenly matched, and their bouts are short', ({ hero, enemy }) => {
  const start = onHolmgangTerms(hero, enemy)
  expectWithin(heroesChance(start), 0.42, 0.58)
  const ends = endsOf(start, 41)
  // Three standard errors of so few bouts.
  expectWithin(heroesShare(ends), 0.25, 0.75)
  expectWithin(ends.map(gard.time.elapsed).sort((one, other) => one - other)[20], 6, 10)
})

test.each(SHEETS)('in $name’s mirror the master wins seven bouts in ten against steady', (sheet) => {
  expect(heroesShare(endsOf(onHolmgangTerms(sheet), 40, { enemy: 'steady' }))).toBeGreaterThanOrEqual(0.7)
})

test('the sample duel is even at first blood', () => {
  const [arve, erik] = FIRST_BLOOD_DUEL.fighters
  expectWithin(heroesChance(started([arve], [erik], PRESETS.firstBlood)), 0.4, 0.6)
})
