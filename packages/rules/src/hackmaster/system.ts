import { ok } from '../engine/data/result'
import { facing, fighterIn } from '../melee/melee'
import { meleeSystem } from '../melee/system'
import { apply } from './fight/apply'
import { makerOf, type Ruling, rule, rulingSchema } from './fight/rule'
import { type Combat, type CombatEvent, eventSchema, type Fighter, fighterShape, stateShape } from './fight/schemas'
import { roster } from './files/roster'
import { SETTINGS, STYLES } from './options'
import { pilot } from './pilot'
import { isUnderway, pending } from './play/clock'
import { outfitOf } from './sheet/looks'
import { armoury, STOCK } from './sheet/ready'
import { type Sheet, sheetSchema } from './sheet/sheet'
import { heal, healsInDays, hitPointsLeft, tracksOf, withHitPoints } from './sheet/wounds'
import { english } from './telling/english'
import { tell } from './telling/tell'
import { type Redacted, redact } from './views/redaction'
import { type CombatView, view, viewFighter } from './views/view'

export interface HackMaster {
  sheet: Sheet
  state: Combat
  event: CombatEvent
  redacted: Redacted
  ruling: Ruling
  view: CombatView
}

/** HackMaster melee as a Norwegian game master describes it, with his house rule for shields. */
export const hackmaster = meleeSystem<HackMaster>({
  id: 'hackmaster',
  settings: SETTINGS,
  stock: STOCK,
  armoury,
  schemas: { sheet: sheetSchema, fighter: fighterShape, state: stateShape, event: eventSchema, ruling: rulingSchema },
  namedIn: ({ blow, together }) => [blow?.by, blow?.on, ...together],
  isSound: ({ fighters, second }) =>
    Object.values(fighters).every(({ nextBlow, target }) => nextBlow === undefined || (nextBlow >= second && !!target)),
  roster,
  outfit: outfitOf,
  backdrop: 'ford',
  fields: ['initiative', 'attack', 'defence', 'damage', 'action', 'target', 'weapon'],
  // Nothing is chosen before a blow, and an order would answer the stop that its own player called.
  orders: {},
  idle: {},
  styles: STYLES,
  teller: { english, tell },
  hurts: ['wounds'],
  tracks: { of: tracksOf, with: (sheet, _, to) => withHitPoints(sheet, to) },
  afterDays: heal,
  fresh: () => ({ brokenOff: false }),
  start: (melee, pairs) => ok({ ...facing(melee, pairs), second: 0, together: [] }),
  pending,
  time: { unit: 'seconds', elapsed: ({ second }) => second },
  isUnderway,
  rule,
  makerOf,
  apply,
  pilot,
  view,
  viewFighter,
  redact,
  report,
})

function report(fighter: Fighter, combat: Combat) {
  const { sheet } = fighter
  const { nextBlow, target, weapon, brokenOff } = viewFighter(fighter, combat)
  return {
    hitPoints: hitPointsLeft(sheet),
    wounds: (sheet.wounds ?? []).map(({ points }) => points),
    healsInDays: healsInDays(sheet),
    ...(nextBlow !== undefined && target && { nextBlow, target: fighterIn(combat, target).sheet.name }),
    weapon,
    brokenOff,
  }
}
