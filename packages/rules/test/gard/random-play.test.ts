import { expect, test } from 'vitest'
import { fightersOf, fightingPairs, liveSubFights } from '../../src/gard/battle/battle'
import { fullGuard } from '../../src/gard/battle/fighter'
import { forAllPlay } from './random-battle'

test('random play keeps values in range, and G27 one fighter alone on a side of each sub-fight', () => {
  forAllPlay((turns) => {
    for (const { state } of turns.map(({ after }) => after.fight)) {
      const outOfRange = Object.values(state.fighters).filter(
        ({ sheet, guard, bodyPoints }) => !(guard >= 0 && guard <= fullGuard(sheet) && bodyPoints <= sheet.bodyPoints),
      )
      expect(outOfRange).toEqual([])
      for (const subFight of liveSubFights(state)) {
        const pairs = fightingPairs(state, subFight)
        const sides = [0, 1].map((at) => new Set(pairs.map(({ between }) => between[at])).size)
        expect(Math.min(...sides)).toBe(Math.min(1, pairs.length))
        expect(fightersOf(pairs).filter((id) => state.fighters[id].clock >= subFight.round)).toEqual([])
      }
    }
  })
})
