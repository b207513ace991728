import type { Redacted, Ruling, Sheet, ThreadView } from '@holmgang/rules/got'
import { awaitsApproval, SETTINGS, STYLES, tell, untoldIn } from '@holmgang/rules/got'
import { meleeScreens } from '../../melee/screens'
import { Choice } from './choice'
import { choiceWords, notesOf } from './hints'
import { Posts } from './posts/posts'
import { later, loadWords, t } from './words'

export default meleeScreens<{ scene: ThreadView; event: Redacted; sheet: Sheet; ruling: Ruling }>({
  words: { t, loadWords, later },
  rulebooks: { en: () => import('./rules/english'), sv: () => import('./rules/swedish') },
  loadStock: async () => (await import('./stock')).stock,
  loadTally: async () => (await import('./tally')).tally,
  settings: SETTINGS,
  styles: STYLES,
  orders: {},
  standsAlone: true,
  rolls: 'over',
  tell,
  moment: ({ posted }) => (posted > 0 ? t('post', { number: posted }) : t('noPosts')),
  choiceWords,
  loadStaging: () => import('./staging'),
  notesOf,
  Time: Posts,
  Choice,
  GmChoice: later(() => import('./gm/choice')),
  unfinished: {
    isIn: (scene) => untoldIn(scene).length > 0 || Object.values(scene.posts).some(awaitsApproval),
    List: later(() => import('./gm/unfinished')),
  },
  Tools: later(() => import('./gm/approvals')),
  Overrides: later(() => import('./gm/overrides')),
  SheetTools: later(() => import('./sheet/intent')),
  SheetFacts: later(() => import('./sheet/facts')),
  SheetEditor: later(() => import('./sheet/editor')),
  SheetSummary: later(() => import('./sheet/summary')),
})
