import { ok } from '../engine/data/result'
import { everyone, facing, oppositeOf } from '../melee/melee'
import { meleeSystem } from '../melee/system'
import { apply } from './fight/apply'
import { isUnderway, latestOf } from './fight/posts'
import { harm, type Ruling, rule, rulingSchema } from './fight/rule'
import { eventSchema, fighterShape, isSound, namedIn, stateShape, type Thread, type ThreadEvent } from './fight/schemas'
import { roster } from './files/roster'
import { SETTINGS, STYLES } from './options'
import { pilot } from './pilot'
import { pending } from './play/attempt'
import { outfitOf } from './sheet/looks'
import { STOCK } from './sheet/ready'
import { type Sheet, sheetSchema } from './sheet/sheet'
import { english } from './telling/english'
import { tell } from './telling/tell'
import { type Redacted, redact } from './views/redaction'
import { type ThreadView, view, viewFighter } from './views/view'

export interface Got {
  sheet: Sheet
  state: Thread
  event: ThreadEvent
  redacted: Redacted
  ruling: Ruling
  view: ThreadView
}

/** The Dutch combat rules of a play-by-post forum game: one roll, and then the player tells the story. */
export const got = meleeSystem<Got>({
  id: 'got',
  settings: SETTINGS,
  stock: STOCK,
  schemas: { sheet: sheetSchema, fighter: fighterShape, state: stateShape, event: eventSchema, ruling: rulingSchema },
  namedIn,
  isSound,
  roster,
  outfit: outfitOf,
  backdrop: 'hall',
  fields: [
    ...['opponents', 'circumstances', 'skill', 'modifiers', 'reasons'],
    ...['roll', 'risk', 'death'],
    ...['telling', 'outcome', 'felled', 'suffers', 'inflicts', 'victim'],
  ],
  orders: {},
  idle: {},
  styles: STYLES,
  teller: { english, tell },
  hurts: ['harms'],
  // Words do not heal by the day. The GM strikes them out.
  afterDays: (sheet) => sheet,
  fresh: () => ({ round: 0 }),
  start(melee, pairs) {
    // Those whom the GM has not paired are offered different foes, so that not all fall on the first.
    const spread = everyone(melee).map((one) => [one.id, { ...one, target: oppositeOf(melee, one.id) }])
    return ok({ ...facing({ ...melee, fighters: Object.fromEntries(spread) }, pairs), posted: 0, posts: {} })
  },
  pending,
  time: { unit: 'posts', elapsed: ({ posted }) => posted },
  isUnderway,
  rule,
  harm,
  makerOf: ({ type, fighter }) => (type === 'intend' ? fighter : undefined),
  // One player's request to the GM must not hold a fight that runs for days.
  participantsOf: (_, fighter) => [fighter],
  apply,
  pilot,
  view,
  viewFighter,
  redact,
  report(fighter, thread) {
    const roll = latestOf(thread, fighter)?.roll
    const { harms } = fighter.sheet
    return {
      ...(roll && { last: { total: roll.total, band: roll.band } }),
      ...(harms && { harms: harms.map(({ text }) => text) }),
    }
  },
})
