import type { FighterView } from '@holmgang/rules/got/view'
import type { Kit } from '../../figures/kit'

export function kitOf({ id, weapon }: FighterView): Kit {
  return { wearer: id, weapon: { name: weapon } }
}
