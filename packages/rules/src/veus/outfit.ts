import type { Outfit } from '../engine/look'
import type { Sheet } from './sheet'

export function outfitOf({ look, weapons }: Sheet): Outfit {
  return { look, weapon: weapons[0]?.name, wasteland: true }
}
