import { expect, test } from 'vitest'
import { chancesOf } from '../../src/got/odds'
import { BANDS } from '../../src/got/play/bands'
import { DEADLY, fight, rolls } from './kit'

const TO_THE_DEATH = { lethal: true, circumstances: [] }
const upTo = (most) => Array.from({ length: most }, (_, at) => at + 1)

test('T9 an even fight to the death kills one time in ten', () => {
  const { bands, death } = chancesOf(0, TO_THE_DEATH)
  expect(death).toBe(0.1)
  expect(BANDS.map((band) => bands[band])).toEqual([0, 0.1, 0.15, 0.15, 0.15, 0.15, 0.15, 0.1, 0.05, 0])
})

test('T9 no bonus is safe from a natural 1, and none is beyond a natural 20', () => {
  expect(chancesOf(99, TO_THE_DEATH)).toMatchObject({ bands: { catastrophe: 0.05, bizarre: 0.95 }, death: 0.025 })
  expect(chancesOf(-99, TO_THE_DEATH).bands).toMatchObject({ 'utter-catastrophe': 0.95, fantastic: 0.05 })
})

test('T8 there is no chance of death against the merciful, or from afar', () => {
  expect(chancesOf(-5, { lethal: false, circumstances: [] }).death).toBe(0)
  expect(chancesOf(-5, { lethal: true, circumstances: ['afar'] }).death).toBe(0)
})

test.each([-7, -1, 3])('T9 the chances at %i are those of playing out every face of both dice', (bonus) => {
  const ends = upTo(20).flatMap((roll) =>
    upTo(6).map((death) => fight(DEADLY, [rolls(roll, { modifiers: [bonus], death })]).Ada),
  )
  const share = (holds) => ends.filter(holds).length / ends.length
  expect(chancesOf(bonus, TO_THE_DEATH)).toEqual({
    bands: Object.fromEntries(BANDS.map((band) => [band, share(({ last }) => last.band === band)])),
    death: share(({ dead }) => dead),
  })
})
