// What one audience may see of sheets while no fight is on the table.
import { type AftermathView, type Condition, LIMITS, type TableView, type Veteran } from '@holmgang/protocol'
import { type FighterId, isAlike, type Named, type RuleSystem, systemNamed } from '@holmgang/rules'
import { isKnownAfter, sheetAfter } from '../aftermath'
import { ANYONE, type Audience, plays } from '../audience'
import type { TableState } from '../state'

export function aftermathFor(table: TableState, audience: Audience): AftermathView | undefined {
  if (!table.aftermath) return undefined
  const { fight, system, outcome, replay, fates, errands } = table.aftermath
  const rules = systemNamed(system)
  const fighters: Record<FighterId, Veteran> = {}
  for (const [id, { side, status, extra }] of Object.entries(fates)) {
    const sheet = sheetAfter(table, id)
    if (!sheet) continue
    fighters[id] = {
      ...{ id, name: sheet.name, side, status },
      outfit: rules.outfit(sheet, isKnownAfter(table, ANYONE, id)),
      extra: extra && true,
      condition: isKnownAfter(table, audience, id) ? conditionOf(rules, sheet) : undefined,
    }
  }
  // A gift is on its taker's sheet for all to see, whoever had it. A veiled healer's remedies are not.
  const isKnown = (id: FighterId) => !!fighters[id]?.condition
  const seen = errands.filter((one) => isKnown(one.to) && (one.type === 'handed' || isKnown(one.from)))
  return { fight, system, outcome, replay, fighters, errands: seen }
}

/** In a fight, a player's sheet is in the scene. */
export function ownSheets(table: TableState, audience: Audience): TableView['sheets'] {
  if (table.current || audience.role !== 'player') return undefined
  const own = Object.keys(table.seats).flatMap((id) => {
    const entry = table.library[id]
    if (!entry || !plays(table, audience, id)) return []
    return [[id, { system: entry.system, ...conditionOf(systemNamed(entry.system), entry.sheet) }]]
  })
  return own.length > 0 ? Object.fromEntries(own) : undefined
}

/** Every audience asks for every sheet at each commit, and few sheets change. */
const conditions = new WeakMap<Named, Condition>()

function conditionOf(rules: RuleSystem, sheet: Named): Condition {
  const condition = conditions.get(sheet) ?? {
    sheet,
    health: rules.healthOf(sheet),
    rest: restFor(rules, sheet),
    uses: rules.remedies?.usesOf(sheet) ?? [],
    gear: rules.gear?.carriedBy(sheet).map(({ kind, name }) => ({ kind, name })) ?? [],
  }
  conditions.set(sheet, condition)
  return condition
}

/** It is found by halving, so a system need only say what some days do. */
function restFor({ afterDays }: RuleSystem, sheet: Named): number | undefined {
  const rested = afterDays(sheet, LIMITS.days)
  if (isAlike(sheet, rested)) return undefined
  let [tooFew, enough] = [0, LIMITS.days as number]
  while (enough - tooFew > 1) {
    const days = Math.floor((tooFew + enough) / 2)
    if (isAlike(afterDays(sheet, days), rested)) enough = days
    else tooFew = days
  }
  return enough
}
