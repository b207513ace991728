import type { FrayView, Redacted, Ruling, Sheet } from '@holmgang/rules/veus'
import { ORDERS, SETTINGS, STYLES, tell } from '@holmgang/rules/veus'
import { meleeScreens } from '../../melee/screens'
import { oddsFrom } from '../../odds/load'
import { choiceWords, notesOf } from './hints'
import { Order } from './order'
import { Choice } from './play/choice'
import { Idle } from './play/idle'
import { later, loadWords, t } from './words'

export default meleeScreens<{ scene: FrayView; event: Redacted; sheet: Sheet; ruling: Ruling }>({
  words: { t, loadWords, later },
  rulebooks: { en: () => import('./rules/english'), sv: () => import('./rules/swedish') },
  loadStock: async () => (await import('./stock')).stock,
  loadTally: async () => (await import('./tally')).tally,
  settings: SETTINGS,
  styles: STYLES,
  orders: ORDERS,
  rolls: 'under',
  tell,
  moment: ({ round }) => (round > 0 ? t('round', { round }) : t('roll.initiative')),
  dealsCards: true,
  choiceWords,
  Odds: oddsFrom(() => import('@holmgang/rules/veus/odds')),
  modifierWays: () => ({ usual: -10, helps: t('gm.easier'), hinders: t('gm.harder') }),
  loadStaging: () => import('./staging'),
  notesOf,
  Time: Order,
  Choice,
  Idle,
  GmChoice: later(() => import('./gm/choice')),
  Tools: later(() => import('./gm/tools')),
  Overrides: later(() => import('./gm/overrides')),
  Terms: later(() => import('./gm/terms')),
  SheetFacts: later(() => import('./sheet/facts')),
  SheetEditor: later(() => import('./sheet/editor')),
  SheetSummary: later(() => import('./sheet/summary')),
})
