import { makeKey } from '@holmgang/client'
import { DEFAULT_SETTINGS, PRESETS, READY } from '@holmgang/rules/gard'
import { describe, expect, test } from 'vitest'
import { storedTable } from '../src/table/state'
import { openServer } from './harness'

describe('a new table', () => {
  async function madeWith(wanted) {
    const server = await openServer()
    const key = makeKey()
    const made = await server.post('/api/tables', { key, name: 'The holm', ...wanted })
    return made.refusal ? made : (await server.connect({ role: 'gm', table: made.table, key })).view
  }

  test('has the long duel under the author’s rules, unless it is asked for terms', async () => {
    const [plain, onTerms] = [
      await madeWith({ sample: 'gard' }),
      await madeWith({ sample: 'gard', terms: 'firstBlood' }),
    ]
    expect([plain.fight.scene.settings, plain.gm.library.f1.sheet]).toEqual([DEFAULT_SETTINGS, READY.arve])
    expect(onTerms.fight.scene.settings).toEqual({ ...DEFAULT_SETTINGS, ...PRESETS.firstBlood })
  })

  test('can be empty, under any rules', async () => {
    expect(await madeWith({ system: 'veus' })).toMatchObject({ system: 'veus', roster: {} })
  })

  test.each([
    [{ sample: 'gard', terms: 'constructor' }, 'the terms must be one of fall, firstBlood, holmgang'],
    [{ sample: 'veus', terms: 'holmgang' }, 'veus has no terms'],
    [{ sample: 'got', kind: 'challenge' }, 'got has no duellists'],
    [{ kind: 'challenge', pick: { duellist: '__proto__' } }, 'the duellist must be one of ylva, orm'],
    [{ kind: 'challenge', pick: { duellist: 'ylva', name: ' ' } }, 'a name is needed'],
    [{ kind: 'challenge', opponent: {} }, 'only in practice'],
    [{ kind: 'practice', opponent: { strength: 'wary' } }, 'the strength must be one of novice, adept, master'],
    [{ sample: 'gard', pick: { duellist: 'ylva' } }, 'only for practice or a challenge'],
  ])('P15 is refused for %j', async (wanted, message) => {
    expect(await madeWith(wanted)).toMatchObject({
      status: 400,
      refusal: { message: expect.stringContaining(message) },
    })
  })

  test('P9 the first release’s practice table is still one', () => {
    expect(storedTable('{"name":"Practice","practice":true}')).toEqual({ name: 'Practice', kind: 'practice' })
  })
})
