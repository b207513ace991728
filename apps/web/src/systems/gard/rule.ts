import type { Ruling } from '@holmgang/rules/gard/ruling'
import { send } from '../../table/store'
import type { Fight } from './scene'

export function rule(fight: Fight, ruling: Ruling): void {
  send({ type: 'rule', fight: fight.number, ruling })
}
