import type { Ruling } from '@holmgang/rules/gard'
import { rule as anyRule, type Rule } from '../../table/rule'

export const rule: Rule<Ruling> = anyRule
