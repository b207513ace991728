import type { Outfit } from '../engine/look'
import type { Sheet } from './sheet'

export function outfitOf({ look, weapon }: Sheet): Outfit {
  return { look, weapon: weapon?.name }
}
