import type { RuleSystem } from '../engine/system'
import { apply } from './apply'
import { type Battle, fighterIn } from './battle'
import { ACTIONS, REACTIONS } from './choices'
import type { GardEvent } from './events'
import { outcome } from './outcome'
import { report } from './report'
import { pending } from './round'
import { rule } from './rule'
import { type Ruling, rulingSchema, settingsSchema } from './ruling'
import { SAMPLE_DUEL } from './sample'
import type { Settings } from './settings'
import { type Sheet, sheetSchema } from './sheet'
import { start } from './start'
import { gardTeller } from './telling/teller'
import { type BattleView, isTold, view } from './view'
import { carryWounds, heal } from './wounds'

export interface Gard {
  sheet: Sheet
  settings: Settings
  state: Battle
  event: GardEvent
  ruling: Ruling
  view: BattleView
}

/** Krister Sundelin's system of distance, initiative and Guard. */
export const gard: RuleSystem<Gard> = {
  id: 'gard',
  schemas: { sheet: sheetSchema, settings: settingsSchema, ruling: rulingSchema },
  fields: ['card', 'weapon', 'movement', 'lead', 'action', 'reaction', 'attack', 'defence', 'damage'],
  orders: { action: ACTIONS, reaction: REACTIONS },
  sample: SAMPLE_DUEL,
  teller: gardTeller,
  start,
  pending,
  rule,
  apply,
  outcome,
  settings: (battle) => battle.settings,
  view,
  isTold,
  report,
  afterFight: (battle, id, sheet) => carryWounds(fighterIn(battle, id), sheet),
  afterDays: heal,
}
