import { SIDES } from '../engine/side'
import type { Outcome } from '../engine/system'
import type { Battle } from './battle'
import { isOut } from './fighter'

export function outcome({ fighters, subFights }: Battle): Outcome | undefined {
  if (Object.values(subFights).some(({ stage }) => stage !== 'cards')) return undefined
  const standing = Object.values(fighters).filter((fighter) => !isOut(fighter))
  const [winner, other] = SIDES.filter((side) => standing.some(({ sheet }) => sheet.side === side))
  if (other) return undefined
  return winner ? { winner } : {}
}
