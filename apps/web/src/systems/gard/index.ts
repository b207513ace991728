import type { BattleView, Redacted, Ruling, Sheet } from '@holmgang/rules/gard'
import { STYLES, tell, weaponTitle } from '@holmgang/rules/gard'
import type { OrderWords, SystemScreens } from '../../contract/screens'
import { rulesScreen } from '../../rules/rules'
import { Chance } from './coach'
import { choiceWords } from './hints'
import { Odds } from './odds'
import Phone from './play/phone'
import { momentOf, subFightOf } from './scene'
import { later, loadMenuWords, loadWords, t } from './words'

const screens: SystemScreens<{ scene: BattleView; event: Redacted; sheet: Sheet; ruling: Ruling }> = {
  loadWords,
  loadStock: async () => (await import('./stock')).stock,
  loadScript: async () => (await import('./stage/script')).script,
  loadMatches: async () => (await Promise.all([import('./matches'), loadWords(), loadMenuWords()]))[0].matchScreens(),
  loadTally: async () => (await import('./tally')).tally,
  tell: (event, nameOf) => tell(event, { t, nameOf }),
  wish: (ruling, nameOf) => (ruling.type === 'join' ? t('wish.join', { name: nameOf(ruling.opponent) }) : undefined),
  moment(scene, fighter) {
    const rounds = Object.values(scene.subFights).map(({ round }) => round)
    return momentOf(scene, subFightOf(scene, fighter)?.round ?? Math.max(1, ...rounds))
  },
  bout: ({ match }) => match && t('bout', { bout: match.bout }),
  rollTitle: (field) => t(`roll.${field as 'attack'}`),
  gearTitle: (name) => weaponTitle(t, name),
  rolls: 'under',
  choiceWords,
  Odds,
  hasArmoury: true,
  coach: {
    covers: ({ fighters }) => Object.keys(fighters).length === 2,
    Review: later(() => import('./coach/review')),
    Chance,
  },
  GmChoice: later(() => import('./gm/choice')),
  orders: (): OrderWords[] => [
    { field: 'action', title: t('orders.action'), options: { attack: t('orders.attack') } },
    {
      field: 'reaction',
      title: t('orders.reaction'),
      options: { defend: t('orders.defend'), counter: t('orders.counter') },
    },
  ],
  dealsCards: true,
  teaches: true,
  styles: () => Object.fromEntries(STYLES.map((style) => [style, t(`style.${style}`)])),
  Phone,
  Sheet: later(() => import('./play/sheet')),
  Watch: later(() => import('./watch/watch')),
  Board: later(() => import('./gm/board')),
  Overrides: later(() => import('./gm/overrides')),
  Rules: later(() => rulesScreen({ en: () => import('./rules/english'), sv: () => import('./rules/swedish') })),
  Settings: later(() => import('./gm/settings')),
  Terms: later(() => import('./gm/terms')),
  SheetEditor: later(() => import('./sheet/editor')),
  SheetFacts: later(() => import('./play/facts')),
  SheetSummary: later(() => import('./sheet/summary')),
}

export default screens
