import { meleeSystem } from '../melee/system'
import { apply } from './fight/apply'
import { distanceFor } from './fight/pairs'
import { type Ruling, rule, rulingSchema } from './fight/rule'
import { eventSchema, type Fray, type FrayEvent, fighterShape, stateShape } from './fight/schemas'
import { roster } from './files/roster'
import { ORDERS, type Part, SETTINGS, STYLES } from './options'
import { pilot } from './pilot'
import { pending, start } from './play/turn'
import { heal, healthOf, tracksOf, withPoints } from './sheet/body'
import { outfitOf } from './sheet/looks'
import { armoury, STOCK } from './sheet/ready'
import { type Sheet, sheetSchema } from './sheet/sheet'
import { english } from './telling/english'
import { tell } from './telling/tell'
import { type Redacted, redact } from './views/redaction'
import { type FrayView, report, view, viewFighter } from './views/view'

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
  namedIn: ({ blow }) => [blow?.by, blow?.on],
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
  tracks: {
    of: tracksOf,
    with: (sheet, part, to) => withPoints(sheet, part as Part, to),
    health: healthOf,
    struck: 'chest',
  },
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
