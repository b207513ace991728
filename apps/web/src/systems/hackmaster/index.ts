import type { CombatView, Redacted, Ruling, Sheet } from '@holmgang/rules/hackmaster'
import { SETTINGS, STYLES, tell } from '@holmgang/rules/hackmaster'
import { meleeScreens } from '../../melee/screens'
import { oddsFrom } from '../../odds/load'
import { choiceWords, notesOf } from './hints'
import { Idle } from './idle'
import { Time } from './time'
import { later, loadWords, t } from './words'

export default meleeScreens<{ scene: CombatView; event: Redacted; sheet: Sheet; ruling: Ruling }>({
  words: { t, loadWords, later },
  rulebooks: { en: () => import('./rules/english'), sv: () => import('./rules/swedish') },
  loadStock: async () => (await import('./stock')).stock,
  loadTally: async () => (await import('./tally')).tally,
  settings: SETTINGS,
  styles: STYLES,
  orders: {},
  neverRepeats: true,
  rolls: 'over',
  tell,
  moment: ({ second }) => (second > 0 ? t('second', { second }) : t('closing')),
  choiceWords,
  Odds: oddsFrom(() => import('@holmgang/rules/hackmaster/odds')),
  loadStaging: () => import('./staging'),
  notesOf,
  Time,
  Idle,
  Tools: later(() => import('./tools')),
  Overrides: later(() => import('./overrides')),
  SheetFacts: later(() => import('./sheet/facts')),
  SheetEditor: later(() => import('./sheet/editor')),
  SheetSummary: later(() => import('./sheet/summary')),
})
