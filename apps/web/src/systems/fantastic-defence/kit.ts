import type { FighterView } from '@holmgang/rules/fantastic-defence/view'
import type { Kit } from '../../figures/kit'

export function kitOf({ id, weapon }: FighterView): Kit {
  return { wearer: id, weapon: { name: weapon } }
}
