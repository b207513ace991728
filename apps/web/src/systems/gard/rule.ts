import type { Ruling } from '@holmgang/rules/gard/ruling'
import { send } from '../../table/store'
import type { Fight } from './scene'

export function rule(fight: Fight, ruling: Ruling): Promise<boolean> {
  return send({ type: 'rule', fight: fight.number, ruling })
}
