import { describe, expect, test } from 'vitest'
import { DEFAULT_SETTINGS, PRESETS, presetOf } from '../../src/gard/settings'
import { gard } from '../../src/gard/system'
import { duel } from './duel'

describe('the presets', () => {
  test('to the fall is the author’s rules, and each preset is known by its settings', () => {
    expect({ ...DEFAULT_SETTINGS, ...PRESETS.fall }).toEqual(DEFAULT_SETTINGS)
    const known = Object.values(PRESETS).map((preset) => presetOf({ ...DEFAULT_SETTINGS, bodyParts: 'on', ...preset }))
    expect([...known, presetOf({ ...DEFAULT_SETTINGS, reads: 'on' })]).toEqual([
      'fall',
      'firstBlood',
      'holmgang',
      undefined,
    ])
  })

  test('P9 a fight that was stored before they existed plays, and is shown, as one to the fall', () => {
    const { state } = duel({ at: 'free' }).fight
    const { ending, ring, ground, reads, match, ...older } = state.settings
    const [now, before] = [state, { ...state, settings: older }]
    const answers = [{ 'card@f2': 'retreat' }, { 'card@f1': 'hold' }]
    expect(gard.pending(before)[0].decide(answers)).toEqual(gard.pending(now)[0].decide(answers))
    expect(gard.view(before, () => true)).toEqual(gard.view(now, () => true))
  })
})
