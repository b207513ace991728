import { expect, test } from 'vitest'
import { forecastOf } from '../../src/got/odds'
import { BANDS } from '../../src/got/play/bands'
import { bonusOf } from '../../src/got/play/terms'
import { got } from '../../src/got/system'
import { about, futuresOf, questionTo, seeds } from '../futures'
import { reloaded } from '../table'
import { ADA, all, armed, enemy, fight, gm, hero, rolls } from './kit'

const FOES = [
  enemy('Bor', { score: 9, ...armed('poor') }),
  enemy('Cas', { score: 2, lethal: true, ...armed('specialised') }),
  enemy('Eef', { score: 6, ...armed('proficient') }),
  enemy('Fos', { score: 7 }),
]
const DECLARED = { circumstances: ['behind'], skill: 'poor' }
const adaOnly = (id) => id === ADA
const against = (foes, steps = [], settings = {}) => fight([hero('Ada'), ...foes], steps, settings).fight.state
const forecast = (state, opponents, knows) =>
  forecastOf(reloaded(got.view(state, knows)), ADA, { ...DECLARED, opponents, extras: [{ value: 3 }] })

test.each(['highest', 'average'])(
  'T9 against any of four, by the %s score, the chances are those of every face',
  (several) => {
    const modified = [gm('modify', { value: 2 }), gm('modify', { fighter: 'Fos', value: 4, on: 'defence' })]
    const before = against(FOES, modified, { several })
    for (const bits of seeds(15)) {
      const chosen = [0, 1, 2, 3].filter((at) => bits & (1 << at))
      const { chances, reckoning, supposed } = forecast(
        before,
        chosen.map((at) => `f${at + 2}`),
        all,
      )
      const declared = { ...DECLARED, opponents: chosen.map((at) => FOES[at].name), modifiers: [3] }
      const after = (step) => fight([hero('Ada'), ...FOES], [...modified, step], { several })
      expect([supposed, bonusOf(reckoning)]).toEqual([false, after(rolls(10, declared)).Ada.last.total - 10])

      // The others may post at any time, so only Ada's dice are followed.
      const hers = (state) => got.pending(state).filter(({ questions: [first] }) => first?.fields[0].kind === 'roll')
      const futures = futuresOf({ ...got, pending: hers }, after({ Ada: declared }).fight.state, {
        ends: ({ type }) => type === 'doomed',
        factOf: ({ roll }) => roll && (roll.doom ?? roll.band),
      })
      const chanceOf = (wanted) => futures.chance((fact) => fact === wanted)
      const bands = Object.fromEntries(BANDS.map((band) => [band, chanceOf(band)]))
      expect(chances).toEqual(about({ bands, death: chanceOf('dead') }))
    }
  },
)

test('P12 neither the prompt nor the chances tell veiled foes apart by score or weapon', () => {
  const equals = FOES.map(({ name, lethal }) => enemy(name, { lethal }))
  const [varied, even] = [against(FOES), against(equals)]
  expect(reloaded(questionTo(got, varied, ADA))).toEqual(reloaded(questionTo(got, even, ADA)))
  for (const opponents of [['f2'], ['f3'], ['f2', 'f3', 'f4']]) {
    const seen = forecast(varied, opponents, adaOnly)
    expect(seen).toEqual(forecast(even, opponents, adaOnly))
    expect(seen).toMatchObject({ supposed: true, chances: forecast(even, opponents, all).chances })
    expect(seen.reckoning.theirs).toBeUndefined()
    expect(seen.chances).not.toEqual(forecast(varied, opponents, all).chances)
  }
})
