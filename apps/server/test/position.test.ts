import { makeKey } from '@holmgang/client'
import { playOut, systemNamed } from '@holmgang/rules'
import { DUELLISTS, PRESETS } from '@holmgang/rules/gard'
import { expect, test } from 'vitest'
import { asked, fighterOf, openMatch, openServer, roundOf, seededDraw } from './harness'

const gard = systemNamed('gard')

/** A duel from a GM's table, where ids are any, with Orm's Guard nearly spent. */
function position(sheets = [DUELLISTS.ylva, { ...DUELLISTS.orm, side: 'enemies' }]) {
  const fighters = sheets.map((sheet, at) => ({ id: `f${at + 7}`, sheet }))
  const { value: state } = gard.start({ settings: gard.schemas.settings.parse(PRESETS.holmgang), fighters })
  return { state: { ...state, fighters: { ...state.fighters, f8: { ...state.fighters.f8, guard: 2 } } }, fighter: 'f8' }
}

test('practice goes on from a position, against the master, and a rematch comes back to it', async () => {
  const { maker } = await openMatch({ kind: 'practice', position: position() })
  const standing = () => [asked(maker), roundOf(maker, 'f8'), fighterOf(maker, 'f8').guard.now]
  expect(standing()).toEqual([['f8 card'], 1, 2])
  expect(maker.view.roster).toMatchObject({ f7: { name: 'Ylva', pilot: 'master' }, f8: { name: 'Orm', player: 'you' } })
  expect(fighterOf(maker, 'f7').known).toBeDefined()

  await maker.answer({ card: 'retreat' })
  await maker.must({ type: 'rematch', fight: 1, now: true })
  expect([maker.view.fight.number, ...standing()]).toEqual([2, ['f8 card'], 1, 2])
})

const { state } = position()
const crowd = position([DUELLISTS.ylva, { ...DUELLISTS.orm, side: 'enemies' }, DUELLISTS.tove])
const fallen = playOut(gard, state, { styleOf: () => gard.styles[0], draw: seededDraw(1), mostBeats: 500 })

test.each([
  ['a broken state', { position: { state: { ...state, fighters: 3 }, fighter: 'f8' } }, /^position\.state\.fighters/],
  ['a fighter who is not in it', { position: { state, fighter: 'f1' } }, /a duel between f1 and one other/],
  ['three fighters', { position: crowd }, /a duel between f8 and one other/],
  ['a fight that is over', { position: { state: fallen, fighter: 'f8' } }, /the fight is over/],
  ['a challenge', { position: position(), kind: 'challenge' }, /only in practice/],
  ['terms of its own', { position: position(), terms: 'fall' }, /brings its own fighters and terms/],
])('a position is refused with %s', async (_, wanted, message) => {
  const server = await openServer()
  const made = await server.post('/api/tables', { key: makeKey(), name: 'Again', kind: 'practice', ...wanted })
  expect(made).toMatchObject({ status: 400, refusal: { code: 'invalid', message: expect.stringMatching(message) } })
})
