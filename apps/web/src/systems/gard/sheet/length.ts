import type { Length } from '@holmgang/rules/gard'
import { t } from '../words'

export function lengthTitle(length: Length): string {
  return t(length === 'ranged' ? 'ranged' : `rung.${length}`)
}
