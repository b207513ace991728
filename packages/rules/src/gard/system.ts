import type { RuleSystem } from '../engine/system'
import { apply } from './apply/apply'
import { type Battle, fighterIn, freeFighters } from './battle/battle'
import type { GardEvent } from './battle/events'
import { statusOf } from './battle/fighter'
import { outcome, scoreOf } from './battle/outcome'
import { involved, participantsOf, pressOnKey } from './battle/participants'
import { enter, start } from './battle/start'
import { roundsFought } from './battle/time'
import { gardRoster } from './files/roster'
import { battleSchema, eventSchema } from './files/stored'
import { habitPilot, isHabit } from './gauntlet/habits'
import { GAUNTLET } from './gauntlet/opponents'
import { adept, master, novice } from './master/master'
import { pilot } from './pilot'
import { ACTIONS, REACTIONS } from './round/choices'
import { pending } from './round/round'
import { makerOf, rule } from './rulings/rule'
import { type Ruling, rulingSchema, settingsSchema } from './rulings/ruling'
import { PRESETS, type Settings } from './settings'
import { DUELLISTS } from './sheet/duellists'
import { gear, remedies } from './sheet/gear'
import { outfitOf } from './sheet/outfit'
import { armoury, FIRST_BLOOD_DUEL, named, SAMPLES } from './sheet/ready'
import { carryWounds, heal, type Sheet, sheetSchema, unharmed } from './sheet/sheet'
import { STRENGTHS, STYLES } from './styles'
import { english } from './telling/english'
import { tell } from './telling/tell'
import { COMMON_WORDS } from './views/common-words'
import { type Redacted, redact } from './views/redaction'
import { report } from './views/report'
import { type BattleView, view } from './views/view'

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
    'ability',
    'attempt',
    'healing',
    'nerve',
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
    gauntlet: GAUNTLET,
    score: ({ match }) => scoreOf(match?.finished ?? []),
    concession: (fighter) => ({ type: 'concede', fighter }),
  },
  armoury,
  gear,
  remedies,
  named,
  teller: { english, tell },
  commonWords: COMMON_WORDS,
  start,
  enter,
  pending,
  rule,
  harm: (_, fighter, points) => ({ type: 'harm', fighter, points }),
  makerOf,
  apply,
  outcome,
  time: { unit: 'rounds', elapsed: roundsFought },
  nudge: (battle) => (freeFighters(battle).length > 0 ? { type: 'pairAll' } : undefined),
  settings: (battle) => battle.settings,
  statuses: ({ fighters }) => Object.fromEntries(Object.values(fighters).map((one) => [one.id, statusOf(one)])),
  participantsOf,
  involved,
  pilot: (style, ...asked) =>
    isHabit(style) ? habitPilot(style, ...asked) : (STRENGTH_PILOTS.get(style)?.(...asked) ?? pilot(style, ...asked)),
  pressOnKey,
  view,
  redact,
  report,
  sheetOf: (battle, id) => fighterIn(battle, id).sheet,
  afterFight: (battle, id) => carryWounds(fighterIn(battle, id)),
  healthOf: ({ bodyPoints, wounds = 0 }) => ({ now: bodyPoints - wounds, full: bodyPoints }),
  unharmed,
  afterDays: heal,
}
