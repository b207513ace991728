import type { RuleSystem } from '../engine/system'
import { apply } from './apply/apply'
import { armoury } from './armoury'
import { type Battle, fighterIn, freeFighters } from './battle'
import { ACTIONS, REACTIONS } from './choices'
import { COMMON_WORDS } from './common-words'
import { DUELLISTS } from './duellists'
import type { GardEvent } from './events'
import { statusOf } from './fighter'
import { adept, master } from './master/master'
import { novice } from './master/novice'
import { outcome } from './outcome'
import { outfitOf } from './outfit'
import { circumstances, involved, participantsOf } from './participants'
import { pilot } from './pilot'
import { FIRST_BLOOD_DUEL, named, SAMPLES } from './ready'
import { type Redacted, redact } from './redaction'
import { report } from './report'
import { gardRoster } from './roster'
import { pending } from './round'
import { makerOf, rule } from './rule'
import { type Ruling, rulingSchema, settingsSchema } from './ruling'
import { PRESETS, type Settings } from './settings'
import { type Sheet, sheetSchema } from './sheet'
import { enter, start } from './start'
import { battleSchema, eventSchema } from './stored'
import { STRENGTHS, STYLES } from './styles'
import { english } from './telling/english'
import { tell } from './telling/tell'
import { roundsFought } from './time'
import { type BattleView, view } from './view'
import { carryWounds, heal } from './wounds'

export interface Gard {
  sheet: Sheet
  settings: Settings
  state: Battle
  event: GardEvent
  redacted: Redacted
  ruling: Ruling
  view: BattleView
}

const STRENGTH_PILOTS = new Map(Object.entries({ novice, adept, master }))

/** Krister Sundelin's system of distance, initiative and Guard. */
export const gard: RuleSystem<Gard> = {
  id: 'gard',
  schemas: {
    sheet: sheetSchema,
    settings: settingsSchema,
    ruling: rulingSchema,
    state: battleSchema,
    event: eventSchema,
  },
  roster: gardRoster,
  outfit: outfitOf,
  backdrop: 'islet',
  fields: [
    'card',
    'weapon',
    'target',
    'movement',
    'lead',
    'action',
    'precision',
    'reaction',
    'attack',
    'defence',
    'damage',
    'location',
    'part',
    'bout',
  ],
  orders: { action: ACTIONS, reaction: REACTIONS },
  idle: { card: 'hold', action: 'attack' },
  styles: STYLES,
  samples: SAMPLES,
  presets: {
    fall: { settings: PRESETS.fall },
    firstBlood: { settings: PRESETS.firstBlood, duel: FIRST_BLOOD_DUEL },
    holmgang: { settings: PRESETS.holmgang },
  },
  matches: {
    duellists: DUELLISTS,
    usualTerms: 'holmgang',
    settings: { match: 'on' },
    orders: { action: 'attack', reaction: 'defend' },
    strengths: STRENGTHS,
    concession: (fighter) => ({ type: 'concede', fighter }),
  },
  armoury,
  named,
  teller: { english, tell },
  commonWords: COMMON_WORDS,
  start,
  enter,
  pending,
  rule,
  makerOf,
  apply,
  outcome,
  time: { unit: 'rounds', elapsed: roundsFought },
  nudge: (battle) => (freeFighters(battle).length > 0 ? { type: 'pairAll' } : undefined),
  settings: (battle) => battle.settings,
  statuses: ({ fighters }) => Object.fromEntries(Object.values(fighters).map((one) => [one.id, statusOf(one)])),
  participantsOf,
  involved,
  pilot: (style, ...asked) => STRENGTH_PILOTS.get(style)?.(...asked) ?? pilot(style, ...asked),
  circumstances,
  view,
  redact,
  report,
  sheetOf: (battle, id) => fighterIn(battle, id).sheet,
  afterFight: (battle, id) => carryWounds(fighterIn(battle, id)),
  unharmed: ({ wounds: _, dead: __, ...sheet }) => sheet,
  afterDays: heal,
}
