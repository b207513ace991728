import { type FighterId, type Named, systemNamed } from '@holmgang/rules'
import { type Audience, isVeiled, sightOf } from './audience'
import type { Aftermath, CurrentFight, Fate, TableState } from './state'

/** It tells of those who are in the fight's state, so of nobody in the reserve. */
export function aftermathOf(table: TableState, { system, fight, lineup, openedAt, passages }: CurrentFight): Aftermath {
  const rules = systemNamed(system)
  const fates = Object.entries(rules.statuses(fight.state)).map(([id, status]): [FighterId, Fate] => {
    const sheet = rules.afterFight(fight.state, id)
    const extra = lineup.extras?.[id] ? { sheet, veiled: isVeiled(table, id) } : undefined
    return [id, { side: sheet.side, status, extra }]
  })
  return {
    fight: fight.number,
    system,
    outcome: rules.outcome(fight.state),
    replay: (openedAt !== undefined && passages > 0) || undefined,
    fates: Object.fromEntries(fates),
    errands: [],
  }
}

/** Nothing for one who was not in the fight, or has since been removed or saved under other rules. */
export function sheetAfter({ aftermath, library }: TableState, fighter: FighterId): Named | undefined {
  const fate = aftermath?.fates[fighter]
  const entry = library[fighter]
  return fate && (fate.extra?.sheet ?? (entry?.system === aftermath.system ? entry.sheet : undefined))
}

export function isKnownAfter(table: TableState, audience: Audience, fighter: FighterId): boolean {
  const extra = table.aftermath?.fates[fighter]?.extra
  return extra ? audience.role === 'gm' || !extra.veiled : sightOf(table, audience)(fighter)
}
