import { meleeSystem } from '../melee/system'
import { apply } from './apply'
import { armoury } from './armoury'
import { heal, healthOf, tracksOf, withPoints } from './body'
import { ORDERS, type Part, STYLES } from './choices'
import { eventSchema, type FrayEvent } from './events'
import { outfitOf } from './outfit'
import { distanceFor } from './pairs'
import { pilot } from './pilot'
import { STOCK } from './ready'
import { type Redacted, redact } from './redaction'
import { report } from './report'
import { roster } from './roster'
import { type Ruling, rule, rulingSchema } from './rule'
import { SETTINGS } from './settings'
import { type Sheet, sheetSchema } from './sheet'
import { start } from './start'
import { type Fray, fighterShape, isSound, stateShape } from './state'
import { english } from './telling/english'
import { tell } from './telling/tell'
import { pending } from './turn'
import { type FrayView, view, viewFighter } from './view'

export interface Veus {
  sheet: Sheet
  state: Fray
  event: FrayEvent
  redacted: Redacted
  ruling: Ruling
  view: FrayView
}

/** The draft melee rules of a home-made science-fiction game, in which weapons meet by offence and defence. */
export const veus = meleeSystem<Veus>({
  id: 'veus',
  settings: SETTINGS,
  stock: STOCK,
  armoury,
  schemas: { sheet: sheetSchema, fighter: fighterShape, state: stateShape, event: eventSchema, ruling: rulingSchema },
  isSound,
  roster,
  outfit: outfitOf,
  backdrop: 'wasteland',
  fields: [
    'card',
    'initiative',
    'blow',
    'aim',
    'target',
    'weapon',
    'attack',
    'defence',
    'location',
    'damage',
    'toughness',
  ],
  orders: ORDERS,
  idle: { card: 'hold', blow: 'normal' },
  styles: STYLES,
  teller: { english, tell },
  hurts: ['wounds'],
  tracks: { of: tracksOf, with: (sheet, part, to) => withPoints(sheet, part as Part, to), health: healthOf },
  afterDays: heal,
  fresh: () => ({}),
  start,
  pending,
  time: { unit: 'rounds', elapsed: ({ round }) => round },
  rule,
  apply,
  pilot,
  pressOnKey: distanceFor,
  view,
  viewFighter,
  redact,
  report,
})
