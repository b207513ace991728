import type { CombatView, Redacted, Ruling, Sheet } from '@holmgang/rules/fantastic-defence'
import { ORDERS, SETTINGS, STYLES, tell } from '@holmgang/rules/fantastic-defence'
import { meleeScreens } from '../../melee/screens'
import { oddsFrom } from '../../odds/load'
import { choiceWords } from './hints'
import { Order } from './order'
import { later, loadWords, t } from './words'

export default meleeScreens<{ scene: CombatView; event: Redacted; sheet: Sheet; ruling: Ruling }>({
  words: { t, loadWords, later },
  rulebooks: { en: () => import('./rules/english'), sv: () => import('./rules/swedish') },
  loadStock: async () => (await import('./stock')).stock,
  loadTally: async () => (await import('./tally')).tally,
  settings: SETTINGS,
  styles: STYLES,
  orders: ORDERS,
  rolls: 'over',
  tell,
  moment: ({ round }) => (round > 0 ? t('round', { round }) : t('roll.initiative')),
  choiceWords,
  Odds: oddsFrom(() => import('@holmgang/rules/fantastic-defence/odds')),
  loadStaging: () => import('./staging'),
  notesOf: ({ ailments }) => ailments.map((ailment) => t(`ailment.${ailment}`)),
  Time: Order,
  Overrides: later(() => import('./overrides')),
  SheetFacts: later(() => import('./sheet/facts')),
  SheetEditor: later(() => import('./sheet/editor')),
  SheetSummary: later(() => import('./sheet/summary')),
})
