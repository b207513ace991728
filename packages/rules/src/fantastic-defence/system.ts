import { ok } from '../engine/data/result'
import { facing } from '../melee/melee'
import { meleeSystem } from '../melee/system'
import { apply } from './fight/apply'
import { type Ruling, rule, rulingSchema } from './fight/rule'
import { type Combat, type CombatEvent, eventSchema, fighterShape, stateShape } from './fight/schemas'
import { roster } from './files/roster'
import { ORDERS, SETTINGS, STYLES } from './options'
import { pilot } from './pilot'
import { pending } from './play/turn'
import { outfitOf } from './sheet/looks'
import { heal, hitPointsLeft, tracksOf, withHitPoints } from './sheet/numbers'
import { STOCK } from './sheet/ready'
import { type Sheet, sheetSchema } from './sheet/sheet'
import { english } from './telling/english'
import { tell } from './telling/tell'
import { type Redacted, redact } from './views/redaction'
import { ailmentsOf, type CombatView, view, viewFighter } from './views/view'

export interface FantasticDefence {
  sheet: Sheet
  state: Combat
  event: CombatEvent
  redacted: Redacted
  ruling: Ruling
  view: CombatView
}

/** A Norwegian house rule for the 3.5 edition d20 rules, in which the defender rolls. */
export const fantasticDefence = meleeSystem<FantasticDefence>({
  id: 'fantastic-defence',
  settings: SETTINGS,
  stock: STOCK,
  schemas: { sheet: sheetSchema, fighter: fighterShape, state: stateShape, event: eventSchema, ruling: rulingSchema },
  namedIn: ({ turn, blow, opening }) => [turn?.fighter, blow?.by, blow?.on, opening?.defender, opening?.attacker],
  roster,
  outfit: outfitOf,
  backdrop: 'forest',
  fields: [
    'initiative',
    'action',
    'target',
    'weapon',
    'attack',
    'defence',
    'confirm',
    'critical',
    'benefit',
    'intimidate',
    'diplomacy',
    'stabilise',
    'damage',
  ],
  orders: ORDERS,
  idle: { action: 'other' },
  styles: STYLES,
  teller: { english, tell },
  hurts: ['wounds'],
  tracks: { of: tracksOf, with: (sheet, _, to) => withHitPoints(sheet, to) },
  afterDays: heal,
  fresh: () => ({ turns: 0, lastRound: 0, conditions: {} }),
  start: (melee, pairs) => ok({ ...facing(melee, pairs), round: 0, moves: 0 }),
  pending,
  time: { unit: 'rounds', elapsed: ({ round }) => round },
  rule,
  apply,
  pilot,
  view,
  viewFighter,
  redact,
  report: (fighter) => ({
    hitPoints: hitPointsLeft(fighter.sheet),
    ...(fighter.rank && { initiative: fighter.rank[0] }),
    ...Object.fromEntries(ailmentsOf(fighter).map((ailment) => [ailment, true])),
  }),
})
